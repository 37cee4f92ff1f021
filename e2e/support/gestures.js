// What games' drivers are made of: taps, drags and key presses, steered by what a screen reader is told.

/** @typedef {import("./app.js").App} App */
/** @typedef {import("./app.js").Point} Point */
/** @typedef {[number, number]} Pair */
/** @typedef {{ byTouch: boolean, tap: (at: Point) => Promise<void>, drag: (from: Point, to: Point) => Promise<void> }} Hand */

/**
 * How a game's written moves are made: the default export of games/NAME/e2e/driver.js.
 * @typedef {object} GameDriver
 * @property {(app: App, move: string, hand: Hand) => Promise<void>} byPointer
 * @property {(app: App, move: string) => Promise<void>} byKeys
 * @property {Record<string, (pad: import("./gamepad.js").Gamepad) => Promise<void>>} [gamepad] What stands in for each letter or digit that `byKeys` types.
 * @property {[words: RegExp, move: (...parts: string[]) => string][]} hints Each spoken hint, and its written move.
 */

/** @type {(app: App) => Hand} */
export const finger = (app) => ({ byTouch: true, tap: (at) => app.tap(at), drag: (from, to) => app.swipe(from, to) });

/** @type {(app: App) => Hand} */
export const mouse = ({ page }) => ({
  byTouch: false,
  tap: ({ x, y }) => page.mouse.click(x, y),
  async drag(from, to) {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 2 });
    await page.mouse.up();
  },
});

/**
 * The column and row of a cell such as `c4`, from 0.
 * @param {string} name
 * @returns {Pair}
 */
export function squareOf(name) {
  return [name.charCodeAt(0) - "a".charCodeAt(0), Number(name.slice(1)) - 1];
}

/**
 * The last thing that a screen reader was given to say.
 * @param {App} app
 */
export function speech(app) {
  return app.page.locator('.unseen[role="status"]');
}

/** @type {(app: App, move: string, hand: Hand) => Promise<void>} */
export async function swapOrTap(app, move, hand) {
  const [from, to] = await Promise.all(move.split("-").map((name) => app.cell(name)));
  await (to ? hand.drag(from, to) : hand.tap(from));
}

/** @type {(app: App, place: number, hand: Hand) => Promise<void>} */
export async function pressTool(app, place, hand) {
  const tool = app.page.locator(".tools button").nth(place);
  await (hand.byTouch ? tool.tap() : tool.click());
}

/** @type {(app: App, ...keys: string[]) => Promise<void>} */
export async function type(app, ...keys) {
  for (const key of keys) await app.keyboard.press(key);
}

/** @type {(app: App, cell: string) => Promise<void>} */
export async function actOn(app, cell) {
  await type(app, "ArrowUp");
  await steerTo(app, cell);
  await type(app, "Space");
}

/**
 * Arrows to a cell from the one that a screen reader has just heard.
 * @type {(app: App, cell: string) => Promise<void>}
 */
export async function steerTo(app, cell) {
  const heard = /\b([a-z]\d+), /.exec((await speech(app).textContent()) ?? "");
  if (!heard) throw new Error(`no cell was announced on the way to ${cell}`);
  const [[col, row], [toCol, toRow]] = [squareOf(heard[1]), squareOf(cell)];
  await type(app, ...arrows(toCol - col, "ArrowLeft", "ArrowRight"), ...arrows(toRow - row, "ArrowUp", "ArrowDown"));
}

/** @type {(steps: number, back: string, on: string) => string[]} */
export const arrows = (steps, back, on) => Array(Math.abs(steps)).fill(steps < 0 ? back : on);
