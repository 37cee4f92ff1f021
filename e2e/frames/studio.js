// The studio on 8×8 Fruit levels: the wait for its figures after a stroke, and its frames while a maker paints.
import { DESKTOP } from "../support/browser.js";
import { BRISK, level, overlay } from "../support/levels.js";
import { Studio } from "../support/studio.js";
import { figure, heading, quantile, row, sum } from "./report.js";

const [FIRST_TARGET, ALL_TARGET, FRAME] = [1000, 5000, 1000 / 60];
const EDITS = ["a8", "c8", "e8", "g8", "h7"];

/** @type {(key: string, symbol: string, cells: string, usual: string) => string} */
const drawn = (key, symbol, cells, usual) =>
  overlay(key, Object.fromEntries(cells.split(" ").map((cell) => [cell, symbol])), () => usual);
const OBSTACLES = [drawn("board", "2", "b6 c6 d6 e6 f6 g6", "?"), drawn("floor", "2", "c3 d3 e3 f3 c4 d4 e4 f4", ".")];

/** @type {[name: string, text: string][]} */
const LEVELS = [
  ["shells and syrup, 20 moves", level("fruit", "moves = 20", ...OBSTACLES, 'goals.clear = ["shell", "syrup"]')],
  ["six fruit, 40 moves, seldom won", level("fruit", "moves = 40", "colours = 6", ...OBSTACLES, "goals.collect.R = 90")],
];

/** @param {import("./main.js").Visit} visit */
export async function studio(visit) {
  console.log(`From the end of each of ${EDITS.length} strokes, unthrottled. Targets: ${FIRST_TARGET} and ${ALL_TARGET} ms.\n`);
  heading("level", "first estimate ms: median", "most", "1,000 games ms: median", "most");
  for (const [name, text] of LEVELS) {
    const waits = await inStudio(visit, text, waitForFigures);
    const [first, all] = [waits.map((wait) => wait.first), waits.map((wait) => wait.all)];
    row(name, figure(quantile(first, 0.5)), figure(quantile(first, 1), FIRST_TARGET), figure(quantile(all, 0.5)), figure(quantile(all, 1), ALL_TARGET));
  }

  console.log("\nPainting the whole board in short strokes, each of which starts the bots afresh.\n");
  heading("cells painted", "script ms a cell: median", "most", "frames", "of which lost");
  const { costs, gaps } = await inStudio(visit, LEVELS[0][1], paintAll);
  const lost = sum(gaps.map((gap) => Math.max(0, Math.round(gap / FRAME) - 1)));
  row(costs.length, figure(quantile(costs, 0.5)), figure(quantile(costs, 1), FRAME), gaps.length + lost, lost);
}

/** @type {<T>(visit: import("./main.js").Visit, text: string, work: (studio: Studio) => Promise<T>) => Promise<T>} */
const inStudio = (visit, text, work) =>
  visit(1, BRISK, async (app) => {
    await app.page.setViewportSize(DESKTOP);
    const maker = new Studio(app);
    await maker.edit(text);
    await maker.pick("thin syrup");
    await app.page.locator('.outlook[data-games="1000"]').waitFor();
    return work(maker);
  });

/**
 * Each stroke comes while the bots are still at work on the one before.
 * @param {Studio} maker
 */
async function waitForFigures(maker) {
  const waits = [];
  for (const cell of EDITS) {
    const watch = await maker.outlook.evaluateHandle(watchOutlook);
    await maker.stroke(cell);
    waits.push(await watch.evaluate(({ wait }) => wait));
  }
  return waits;
}

/**
 * Runs in the page: the times from the next stroke's end until the figures of 30 games, and of all, are on show.
 * @param {Element} outlook
 */
function watchOutlook(outlook) {
  /** @type {Promise<{ first: number, all: number }>} */
  const wait = new Promise((resolve) => {
    /** @type {(began: number, first: number) => void} */
    const follow = (began, first) => {
      const passed = performance.now() - began;
      const games = Number(outlook.getAttribute("data-games"));
      first ||= games >= 30 ? passed : 0;
      if (games === 1000) resolve({ first, all: passed });
      else requestAnimationFrame(() => follow(began, first));
    };
    addEventListener("pointerup", ({ timeStamp }) => follow(timeStamp, 0), { once: true });
  });
  return { wait };
}

/** @param {Studio} maker */
async function paintAll(maker) {
  const { mouse } = maker.page;
  const places = [];
  for (const number of "12345678") for (const letter of "abcdefgh") places.push(await maker.cell(letter + number));
  const watch = await maker.page.evaluateHandle(watchPainting);
  for (const [count, { x, y }] of places.entries()) {
    await mouse.move(x, y);
    if (count % 4 === 0) await mouse.down();
    if (count % 4 === 3) await mouse.up();
    await maker.page.waitForTimeout(50);
  }
  return watch.jsonValue();
}

/** Runs in the page: the gaps between frames, and the time in the handlers of each pointer event that paints. */
function watchPainting() {
  const seen = { costs: /** @type {number[]} */ ([]), gaps: /** @type {number[]} */ ([]) };
  let began = 0;
  for (const name of /** @type {const} */ (["pointerdown", "pointermove"])) {
    addEventListener(name, () => (began = performance.now()), true);
    addEventListener(name, ({ buttons }) => buttons && seen.costs.push(performance.now() - began));
  }
  /** @type {(last: number) => number} */
  const follow = (last) => requestAnimationFrame((time) => (seen.gaps.push(time - last), follow(time)));
  requestAnimationFrame(follow);
  return seen;
}
