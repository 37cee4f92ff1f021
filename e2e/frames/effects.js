// Each game's heaviest effect on a slow phone, with particles, shake and sound on, beside the plain loop.
import { level } from "../support/levels.js";
import { makeMove } from "../support/moves.js";
import { paintOnThePage, still } from "../support/picture.js";
import { plainLoop } from "./plain-loop.js";
import { figure, heading, row } from "./report.js";
import { MEASUREMENTS } from "./subjects.js";
import { framesDuring, throttle } from "./trace.js";

/** @typedef {import("../support/app.js").App} App */
/** @typedef {import("./main.js").Visit} Visit */
/** @typedef {{ game: string, name: string, keys: string[], move: string }} Effect */

const [THROTTLE, RATIO, ROUNDS] = [4, 2, 3];
const [LEAST_SHARE, MOST_COST, LONGEST_TASK] = [90, 1.5, 50];

/** @type {Effect[]} */
const HEAVIEST = MEASUREMENTS.map(([game, { heaviestEffect }]) => ({ game, ...heaviestEffect }));

/** @param {Visit} visit */
export async function effects(visit) {
  console.log(`390×844 at pixel ratio ${RATIO}, CPU throttled ${THROTTLE}×. Each figure is the best of ${ROUNDS} first visits.`);
  console.log("The throttle slows the page's thread alone. Frames that the painter's worker skips are not counted.");
  console.log(`Targets: ${LEAST_SHARE}% of the plain loop's frames, ${MOST_COST} times its time, no task over ${LONGEST_TASK} ms.\n`);
  heading("effect", "frames a second", "plain loop", "%", "main thread ms a frame", "plain loop", "times", "longest task ms");
  for (const effect of HEAVIEST) {
    const [real, plain] = await inTurn(
      () => play(visit, effect, THROTTLE),
      () => yardstick(visit, THROTTLE),
    );
    const share = (100 * real.rate) / plain.rate;
    row(
      `${effect.game}: ${effect.name}`,
      ...[real.rate, plain.rate].map((rate) => rate.toFixed(0)),
      `${share.toFixed(0)}${share < LEAST_SHARE ? " (missed)" : ""}`,
      ...[real.cost, plain.cost].map((cost) => figure(cost)),
      figure(real.cost / plain.cost, MOST_COST),
      figure(real.longest, LONGEST_TASK),
    );
  }
}

/** @param {Visit} visit */
export async function work(visit) {
  console.log("The same effects unthrottled, with every 60th of a second drawn, in milliseconds of processor time a frame.");
  console.log("These figures change least on a busy machine.\n");
  heading("effect", "frames", "main thread", "its longest task", "painter's worker", "main thread if it paints", "plain loop");
  for (const effect of HEAVIEST) {
    const byFrames = (/** @type {App} */ app) => app.page.addInitScript(timeByFrames);
    const { frames, cost, longest, painter } = await play(visit, effect, 1, byFrames);
    const alone = await play(visit, effect, 1, (app) => Promise.all([byFrames(app), paintOnThePage(app)]));
    const times = [cost, longest, painter, alone.cost, (await yardstick(visit, 1)).cost];
    row(`${effect.game}: ${effect.name}`, frames, ...times.map((time) => figure(time)));
  }
}

/**
 * The best figures of each measurement. They take turns, so that a busy spell spoils neither more than the other.
 * @param {...() => Promise<import("./trace.js").Run>} measurements
 */
async function inTurn(...measurements) {
  const best = measurements.map(() => ({ rate: 0, cost: Infinity, longest: Infinity }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [place, measure] of measurements.entries()) {
      const [run, { rate, cost, longest }] = [await measure(), best[place]];
      best[place] = { rate: Math.max(rate, run.rate), cost: Math.min(cost, run.cost), longest: Math.min(longest, run.longest) };
    }
  }
  return best;
}

/** @type {(visit: Visit, slowdown: number) => Promise<import("./trace.js").Run>} */
const yardstick = (visit, slowdown) => visit(RATIO, {}, ({ page }) => plainLoop(page, slowdown));

/**
 * From the press that makes the move until the board asks for no more frames.
 * @param {Visit} visit
 * @param {Effect} effect
 * @param {number} slowdown
 * @param {(app: App) => Promise<unknown>} [prepare]
 */
function play(visit, { game, keys, move }, slowdown, prepare) {
  return visit(RATIO, { nudges: false }, async (app) => {
    await prepare?.(app);
    await app.go();
    // Any key starts the sound.
    await app.page.keyboard.press("Shift");
    await app.paste(level(game, ...keys));
    await still(app);
    await app.page.waitForTimeout(1000);
    const watch = await app.page.evaluateHandle(watchMove);
    await throttle(app.page, slowdown);
    return framesDuring(app.page, async () => {
      await makeMove(app, game, move);
      await watch.evaluate(({ ended }) => ended);
    });
  });
}

/**
 * Runs in the page. It marks the input that makes the move, since a finger on its way asks for frames only as it moves.
 * Playwright's own waiting would poll, and be counted as the app's work.
 */
function watchMove() {
  const field = /** @type {HTMLElement} */ (document.querySelector(".field"));
  let hasMoved = false;
  const ended = new Promise((done) => {
    const follow = () => {
      if (!hasMoved && field.dataset.state === "moving") console.timeStamp("begin");
      hasMoved ||= field.dataset.state === "moving";
      if (hasMoved && field.dataset.state === "still") done(undefined);
    };
    new MutationObserver(follow).observe(field, { attributeFilter: ["data-state"] });
  });
  return { ended };
}

/** Runs in the page: time passes by a 60th of a second with each frame, however long that took. */
function timeByFrames() {
  const request = window.requestAnimationFrame;
  let now = 0;
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => request(() => callback((now += 1000 / 60)));
}
