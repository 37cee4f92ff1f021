// Each game's heaviest effect on a slow phone, with particles, shake and sound on.
import { stillTheAir } from "../support/clock.js";
import { level } from "../support/levels.js";
import { makeMove } from "../support/moves.js";
import { density, still } from "../support/picture.js";
import { figure, heading, quantile, row, sum } from "./report.js";
import { MEASUREMENTS } from "./subjects.js";
import { framesDuring } from "./trace.js";

/** @typedef {import("../support/app.js").App} App */
/** @typedef {{ game: string, name: string, keys: string[], move: string }} Effect */

const [THROTTLE, RATIO, VISITS, SCRIPT_TARGET] = [4, 3, 3, 8];

/** @type {Effect[]} */
const HEAVIEST = MEASUREMENTS.map(([game, { heaviestEffect }]) => ({ game, ...heaviestEffect }));

/** @param {import("./main.js").Visit} visit */
export async function effects(visit) {
  console.log(`390×844 at pixel ratio ${RATIO}, CPU throttled ${THROTTLE}×, ${VISITS} first visits each.`);
  console.log(`Target: ${SCRIPT_TARGET} ms of script a frame at the 95th percentile, and input shown by frame 1.\n`);
  heading(
    "effect",
    "canvas ratio",
    "frames",
    "script ms: median",
    "95th",
    "most",
    "frames a second",
    "input shown by frame",
  );
  for (const effect of HEAVIEST) {
    /** @type {Awaited<ReturnType<typeof twice>>} */
    const runs = [];
    for (let visits = 0; visits < VISITS; visits++) {
      runs.push(...(await visit(RATIO, { nudges: false }, (app) => twice(app, effect))));
    }
    for (const ratio of new Set(runs.map((run) => run.ratio))) {
      const alike = runs.filter((run) => run.ratio === ratio);
      const frames = alike.flatMap((run) => run.frames);
      const script = (/** @type {number} */ share) =>
        quantile(
          frames.map((frame) => frame.script),
          share,
        );
      const times = [figure(script(0.5)), figure(script(0.95), SCRIPT_TARGET), figure(script(1))];
      const rate = (1000 * frames.length) / sum(frames.map((frame) => frame.length));
      row(
        `${effect.game}: ${effect.name}`,
        ratio,
        frames.length,
        ...times,
        rate.toFixed(0),
        Math.max(...alike.map((run) => run.lag)),
      );
    }
  }
}

/** @param {import("./main.js").Visit} visit */
export async function work(visit) {
  console.log(`The same effects unthrottled, in the main thread's processor time, every 60th of a second drawn.\n`);
  heading("effect", "frames", "script ms: median", "95th", "most", "whole thread ms: mean");
  for (const { game, name, keys, move } of HEAVIEST) {
    const frames = await visit(RATIO, { nudges: false }, async (app) => {
      await stillTheAir(app);
      await app.page.addInitScript(timeByFrames);
      await app.go();
      await app.page.keyboard.press("Shift");
      await app.paste(level(game, ...keys));
      await app.page.waitForTimeout(2000);
      await still(app);
      const play = () => makeMove(app, game, move).then(() => app.page.evaluate(untilStill));
      return framesDuring(app.page, play, "processor");
    });
    const scripts = frames.map((frame) => frame.script);
    const times = [0.5, 0.95, 1].map((share) => figure(quantile(scripts, share)));
    row(`${game}: ${name}`, frames.length, ...times, figure(sum(frames.map((frame) => frame.length)) / frames.length));
  }
}

/** Runs in the page: time passes by a 60th of a second with each frame, however long that took. */
function timeByFrames() {
  const request = window.requestAnimationFrame;
  let now = 0;
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => request(() => callback((now += 1000 / 60)));
}

/**
 * The second time, the app may have found the device slow and dropped to a lower ratio.
 * @param {App} app
 * @param {Effect} effect
 */
async function twice(app, { game, keys, move }) {
  const devtools = await app.page.context().newCDPSession(app.page);
  const runs = [];
  await app.page.addInitScript(watchInput);
  await app.go();
  await app.page.keyboard.press("Shift");
  for (let time = 0; time < 2; time++) {
    await app.paste(level(game, ...keys));
    await app.page.waitForTimeout(2000);
    await still(app);
    const ratio = Math.round(await density(app));
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: THROTTLE });
    const frames = await framesDuring(app.page, async () => {
      await makeMove(app, game, move);
      await app.page.evaluate(untilStill);
    });
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    runs.push({ ratio, frames, lag: await app.page.evaluate(() => Reflect.get(window, "inputLag")) });
  }
  return runs;
}

/** Runs in the page. Playwright's own waiting would poll, and be counted as the app's script. */
function untilStill() {
  const field = /** @type {HTMLElement} */ (document.querySelector(".field"));
  return new Promise((done) => {
    const check = () => field.dataset.state === "still" && done(undefined);
    new MutationObserver(check).observe(field, { attributeFilter: ["data-state"] });
    check();
  });
}

/** Runs in the page: notes in `inputLag` the most frames that a press on the board has waited to be painted. */
function watchInput() {
  const [request, { clearRect }] = [window.requestAnimationFrame, CanvasRenderingContext2D.prototype];
  let [frame, pressedAt, worst] = [0, -1, 0];
  window.requestAnimationFrame = (callback) => request((time) => (frame++, callback(time)));
  addEventListener("pointerdown", () => (pressedAt = frame), true);
  CanvasRenderingContext2D.prototype.clearRect = function (/** @type {Parameters<typeof clearRect>} */ ...area) {
    if (pressedAt >= 0) Reflect.set(window, "inputLag", (worst = Math.max(worst, frame - pressedAt)));
    pressedAt = -1;
    clearRect.apply(this, area);
  };
}
