// The page round a board: how long its dialogs take to open, and how many elements it has.
import { campaign } from "../support/campaigns.js";
import { SHORT_GAMES } from "../support/games.js";
import { BRISK } from "../support/levels.js";
import { GAMES, makeMove } from "../support/moves.js";
import { still } from "../support/picture.js";
import { figure, heading, quantile, row, sum } from "./report.js";
import { stamp, taskTimes, traced } from "./trace.js";

/** @typedef {import("../support/app.js").App} App */

const [RATIO, DIALOG_TARGET, MOST_ELEMENTS] = [2, 10, 600];

/** @param {import("./main.js").Visit} visit */
export async function dialogs(visit) {
  console.log("The main thread's processor time from a click until the dialog's first frame is done, unthrottled,");
  console.log(`on a first visit to each game. Target: ${DIALOG_TARGET} ms.\n`);
  /** @type {Record<string, number[]>} */
  const times = {};
  for (const game of GAMES) {
    await visit(RATIO, BRISK, async (app) => {
      const open = async (/** @type {string} */ button, name = button) => (times[name] ??= []).push(await timeDialog(app, button));
      await app.open(SHORT_GAMES[game].text);
      await still(app);
      // A player looks at a board for a while before pausing it.
      await app.page.waitForTimeout(2000);
      await open("Pause", "Pause, the page's first dialog");
      await app.press("Resume");
      await open("Pause", "Pause again");
      await open("Options");
      await app.press("Close");
      await app.press("Resume");
      for (const move of SHORT_GAMES[game].moves) await makeMove(app, game, move, "keys").then(() => app.rest());
      await app.arrived();
      await app.press("See the board");
      await open("Result", "Result again");
    });
  }
  heading("dialog", "ms: median", "most");
  for (const [name, all] of Object.entries(times)) row(name, ...[0.5, 1].map((share) => figure(quantile(all, share), DIALOG_TARGET)));
}

/**
 * @param {App} app
 * @param {string} name That of the button that opens it.
 */
async function timeDialog(app, name) {
  const button = await app.page.getByRole("button", { name, exact: true }).last().elementHandle();
  if (!button) throw new Error(`there is no button "${name}"`);
  await app.page.waitForTimeout(400);
  const { main } = await traced(app.page, () => button.evaluate(pressAndDraw));
  await app.arrived();
  return sum(taskTimes(main, stamp(main, "drawn")));
}

/**
 * Runs in the page.
 * @param {Element} button
 */
async function pressAndDraw(button) {
  // A task of its own leaves out Playwright's script.
  await new Promise((later) => setTimeout(later));
  console.timeStamp("begin");
  /** @type {HTMLElement} */ (button).click();
  await new Promise(requestAnimationFrame);
  console.timeStamp("drawn");
}

/** @param {import("./main.js").Visit} visit */
export async function elements(visit) {
  console.log(`During the first level, reached from Home through the map. Target: ${MOST_ELEMENTS}.\n`);
  heading("game", "elements");
  for (const game of GAMES) {
    const count = await visit(1, BRISK, async (app) => {
      await app.go(game);
      await app.press("Play level 1");
      await app.rest();
      await makeMove(app, game, campaign(game)[0].solution[0]);
      return app.page.evaluate(() => document.querySelectorAll("*").length);
    });
    row(game, `${count}${count > MOST_ELEMENTS ? " (missed)" : ""}`);
  }
}
