// The wait for a hint, through the first moves of fresh games.
import { askForHint } from "../support/hints.js";
import { BRISK, level } from "../support/levels.js";
import { makeMove } from "../support/moves.js";
import { figure, heading, lostFrames, quantile, row } from "./report.js";
import { MEASUREMENTS } from "./subjects.js";

const [SEEDS, MOVES, TARGET] = [3, 10, 300];

const LEVELS = MEASUREMENTS.flatMap(([game, { hintLevels }]) => hintLevels.map((row) => [game, ...row]));

/** @param {import("./main.js").Visit} visit */
export async function hints(visit) {
  console.log(
    `From the key to the hint, unthrottled, for up to ${MOVES} moves of ${SEEDS} boards. Target: ${TARGET} ms.\n`,
  );
  heading("level", "hints", "wait ms: median", "most", "frames during the waits", "of which lost");
  for (const [game, name, ...keys] of LEVELS) {
    /** @type {Wait[]} */
    const waits = await visit(1, { ...BRISK, look: { ...BRISK.look, effects: true } }, async (app) => {
      await app.page.addInitScript(watchHints);
      for (let seed = 0; seed < SEEDS; seed++) {
        await app.open(level(game, `seed = ${seed}`, ...keys));
        for (let made = 0; made < MOVES && (await app.page.evaluate(isPlaying, game)); made++) {
          await makeMove(app, game, await askForHint(app), "mouse");
          await app.rest();
        }
      }
      return app.page.evaluate(() => Reflect.get(window, "waits"));
    });
    const [millis, gaps] = [waits.map((wait) => wait.millis), waits.flatMap((wait) => wait.gaps)];
    const lost = lostFrames(gaps);
    row(
      `${game}: ${name}`,
      waits.length,
      figure(quantile(millis, 0.5)),
      figure(quantile(millis, 1), TARGET),
      gaps.length + lost,
      lost,
    );
  }
}

/** @typedef {{ millis: number, gaps: number[] }} Wait The gaps are those between its frames. */

/** @param {string} game */
export function isPlaying(game) {
  const key = Object.keys(localStorage).find((key) => key.endsWith(`save/${game}/opened`));
  return !JSON.parse(localStorage.getItem(key ?? "") ?? "{}").ended;
}

/** Runs in the page: lists in `waits` each time from the hint key to the worker's answer. */
function watchHints() {
  /** @type {Wait[]} */
  const waits = Object.assign(window, { waits: [] }).waits;
  addEventListener(
    "keydown",
    ({ key, timeStamp }) => {
      const speech = document.querySelector('.unseen[role="status"]');
      if (key !== "h" || !speech) return;
      const wait = { millis: 0, gaps: /** @type {number[]} */ ([]) };
      const observer = new MutationObserver(() => {
        waits.push(Object.assign(wait, { millis: performance.now() - timeStamp }));
        observer.disconnect();
      });
      observer.observe(speech, { subtree: true, childList: true, characterData: true });
      const follow = (/** @type {number} */ last) =>
        requestAnimationFrame((time) => wait.millis || (wait.gaps.push(time - last), follow(time)));
      requestAnimationFrame(follow);
    },
    true,
  );
}
