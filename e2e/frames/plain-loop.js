// The yardstick for frames: 64 sprites that bob about one canvas, on a page with nothing else.
import { framesDuring, throttle } from "./trace.js";

const FRAMES = 90;

/**
 * @param {import("@playwright/test").Page} page A blank one.
 * @param {number} slowdown
 */
export async function plainLoop(page, slowdown) {
  await page.setContent('<body style="margin: 0"><canvas style="width: 100%"></canvas>');
  const loop = await page.evaluateHandle(prepare);
  await loop.evaluate((run) => run(20));
  await throttle(page, slowdown);
  return framesDuring(page, () => loop.evaluate((run, frames) => run(frames), FRAMES));
}

/**
 * Runs in the page. The canvas is a square as wide as the screen, and the sprites fill its 8 by 8 cells. They keep to
 * whole pixels and their own size, which is the cheapest way to draw them.
 */
function prepare() {
  const [canvas, atlas] = [document.getElementsByTagName("canvas")[0], document.createElement("canvas")];
  const cell = Math.floor((innerWidth * devicePixelRatio) / 8);
  [canvas.width, canvas.height, atlas.width, atlas.height] = [8 * cell, 8 * cell, 6 * cell, cell];
  const [pen, brush] = [canvas, atlas].map((it) => /** @type {CanvasRenderingContext2D} */ (it.getContext("2d")));
  for (let kind = 0; kind < 6; kind++) {
    brush.fillStyle = `hsl(${60 * kind} 90% 55%)`;
    brush.beginPath();
    brush.arc((kind + 0.5) * cell, cell / 2, 0.46 * cell, 0, 2 * Math.PI);
    brush.fill();
  }
  const paint = (/** @type {number} */ time) => {
    pen.clearRect(0, 0, canvas.width, canvas.height);
    for (let place = 0; place < 64; place++) {
      const x = (place % 8) * cell + Math.round(4 * Math.sin(time / 200 + place));
      const y = Math.floor(place / 8) * cell + Math.round(4 * Math.cos(time / 200 + place));
      pen.drawImage(atlas, (place % 6) * cell, 0, cell, cell, x, y, cell, cell);
    }
  };
  return async (/** @type {number} */ frames) => {
    console.timeStamp("begin");
    for (let frame = 0; frame < frames; frame++) paint(await new Promise(requestAnimationFrame));
  };
}
