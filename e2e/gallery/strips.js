// Effects as strips of frames at fixed times.
import { goFrozen, openFrozen, pass, runToRest } from "../support/clock.js";
import { level, presetSettings } from "../support/levels.js";
import { GAMES, makeMove } from "../support/moves.js";
import { GALLERIES } from "./subjects.js";

/** @typedef {import("../support/app.js").App} App */

const FRAME_WIDTH = 300;

/** @param {App} app */
export async function prepareStudio(app) {
  await presetSettings(app, { muted: true, nudges: false, knows_about_help: true });
  await goFrozen(app);
  // Only the board's own canvases are pictured, and the world behind them is slow to paint.
  await app.page.locator(".world").evaluate((world) => (world.style.display = "none"));
}

/** @type {import("./main.js").Subject[]} */
export const stripSubjects = GAMES.flatMap((game) =>
  GALLERIES[game].effects.map((effect) => ({
    name: `${game}/${effect.name}`,
    views: [""],
    setUp: prepareStudio,
    take: async (app) => [await film(app, game, effect)],
  })),
);

/** @type {(app: App, game: string, effect: import("./subjects.js").Effect) => Promise<Buffer>} */
async function film(app, game, { keys, after = [], act, times }) {
  await openFrozen(app, level(game, ...keys));
  if (act) await runToRest(app);
  for (const move of after) {
    await makeMove(app, game, move);
    await runToRest(app);
  }
  await (typeof act === "string" ? makeMove(app, game, act) : act?.(app));
  const strip = await app.page.evaluateHandle(() => document.createElement("canvas"));
  for (const [place, time] of times.entries()) {
    await pass(app, time - (times[place - 1] ?? 0));
    await strip.evaluate(addFrame, { place, time, count: times.length, width: FRAME_WIDTH });
  }
  await app.touch("touchCancel").catch(() => undefined);
  const address = await strip.evaluate((strip) => strip.toDataURL("image/jpeg", 0.9));
  return Buffer.from(address.split(",")[1], "base64");
}

/**
 * Runs in the page.
 * @param {HTMLCanvasElement} strip
 * @param {{ place: number, time: number, count: number, width: number }} frame
 */
function addFrame(strip, { place, time, count, width }) {
  const layers = [...document.querySelectorAll(".field canvas")].filter((layer) => layer instanceof HTMLCanvasElement);
  if (place === 0) [strip.width, strip.height] = [count * (width + 4), (width * layers[0].height) / layers[0].width];
  const [pen, left] = [strip.getContext("2d"), place * (width + 4)];
  if (!pen) throw new Error("no canvas");
  pen.fillStyle = getComputedStyle(document.querySelector(".world") ?? document.body).backgroundColor;
  pen.fillRect(left, 0, width, strip.height);
  pen.imageSmoothingQuality = "high";
  for (const layer of layers) pen.drawImage(layer, left, 0, width, strip.height);
  [pen.fillStyle, pen.font] = ["white", "600 16px Fredoka, sans-serif"];
  pen.fillText(`${time} ms`, left + 8, 18);
}
