// The wait for a review, and the frames drawn during it.
import { askForHint } from "../support/hints.js";
import { BRISK, level } from "../support/levels.js";
import { makeMove } from "../support/moves.js";
import { isPlaying } from "./hints.js";
import { figure, heading, lostFrames, quantile, row, sum } from "./report.js";
import { MEASUREMENTS } from "./subjects.js";

const [SEEDS, MOVES, TARGET_SECONDS] = [3, 25, 3];

/** @param {import("./main.js").Visit} visit */
export async function review(visit) {
  console.log(`From the press on Review to the last verdict, unthrottled, for ${SEEDS} games of up to ${MOVES} moves.`);
  console.log(`Frames are counted from the review's first. Target for Fruit: ${TARGET_SECONDS} s, and no frame lost.\n`);
  heading("game", "moves", "wait s: median", "most", "frames during the waits", "of which lost");
  for (const [game, { hintLevels, reviewKeys = hintLevels[0].slice(1) }] of MEASUREMENTS) {
    /** @type {{ moves: number, millis: number, gaps: number[] }[]} */
    const waits = [];
    for (let seed = 0; seed < SEEDS; seed++) {
      await visit(2, { ...BRISK, look: { ...BRISK.look, effects: true } }, async (app) => {
        await app.open(level(game, `seed = ${seed}`, ...reviewKeys));
        let moves = 0;
        for (; moves < MOVES && (await app.page.evaluate(isPlaying, game)); moves++) {
          await makeMove(app, game, await askForHint(app), "mouse");
          await app.rest();
        }
        if (await app.page.evaluate(isPlaying, game)) await app.press("Pause");
        const button = (await app.arrived()).getByRole("button", { name: "Review", exact: true });
        // A result's confetti has fallen by the time that a player has read it.
        await app.page.waitForTimeout(3000);
        waits.push({ moves, ...(await button.evaluate(pressAndWatch)) });
      });
    }
    const [seconds, gaps] = [waits.map((wait) => wait.millis / 1000), waits.flatMap((wait) => wait.gaps)];
    const most = figure(quantile(seconds, 1), TARGET_SECONDS);
    const moves = Math.round(sum(waits.map((wait) => wait.moves)) / SEEDS);
    row(game, moves, figure(quantile(seconds, 0.5)), most, gaps.length + lostFrames(gaps), lostFrames(gaps));
  }
}

/**
 * Runs in the page.
 * @param {HTMLElement} button
 */
async function pressAndWatch(button) {
  const [began, times] = [performance.now(), /** @type {number[]} */ ([])];
  button.click();
  while (!document.querySelector('.review[aria-busy="false"]')) {
    const time = await new Promise(requestAnimationFrame);
    if (document.querySelector(".review .field[data-rows]")) times.push(time);
  }
  return { millis: performance.now() - began, gaps: times.slice(1).map((time, place) => time - times[place]) };
}
