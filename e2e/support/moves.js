// Written moves, made as a player makes them: with a finger, a mouse or the keys.
import { expect } from "@playwright/test";

import { holdingPoint, sightOf, slotCentre, squareOf } from "./places.js";

/** @typedef {import("./app.js").App} App */
/** @typedef {import("./app.js").Point} Point */
/** @typedef {"stars" | "fruit" | "blocks" | "bubbles" | "snow"} GameName */
/** @typedef {{ byTouch: boolean, tap: (at: Point) => Promise<void>, drag: (from: Point, to: Point) => Promise<void> }} Hand */

/** @type {GameName[]} */
export const GAMES = ["stars", "fruit", "blocks", "bubbles", "snow"];

/** Stars' power-ups, in the order of their buttons and number keys. */
const POWER_UPS = ["bomb", "shuffle", "colour"];

/** @type {(app: App) => Hand} */
const finger = (app) => ({ byTouch: true, tap: (at) => app.tap(at), drag: (from, to) => app.swipe(from, to) });

/** @type {(app: App) => Hand} */
const mouse = ({ page }) => ({
  byTouch: false,
  tap: ({ x, y }) => page.mouse.click(x, y),
  async drag(from, to) {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 2 });
    await page.mouse.up();
  },
});

/** @type {Record<GameName, (app: App, move: string, hand: Hand) => Promise<void>>} */
const BY_POINTER = {
  async stars(app, move, hand) {
    const [first, cell] = move.split(":");
    if (POWER_UPS.includes(first)) await pressTool(app, POWER_UPS.indexOf(first), hand);
    if (first !== "shuffle") await hand.tap(await app.cell(cell ?? first));
  },
  fruit: swapOrTap,
  async blocks(app, move, hand) {
    const [slot, corner] = move.split(":");
    const sideways = await app.page.evaluate(() => innerWidth > innerHeight);
    const from = await app.at(...slotCentre(Number(slot), sideways));
    await hand.tap(from);
    const held = holdingPoint(squareOf(corner), await heardSize(app, slot), hand.byTouch, sideways);
    await hand.drag(from, await app.at(...held));
  },
  async bubbles(app, move, hand) {
    if (move === "swap") return pressTool(app, 0, hand);
    await hand.drag(...(await sightOf(app, halfDegrees(move) / 2)));
  },
  snow: swapOrTap,
};

/** @type {Record<GameName, (app: App, move: string) => Promise<void>>} */
const BY_KEYS = {
  async stars(app, move) {
    const [first, cell] = move.split(":");
    if (POWER_UPS.includes(first)) await type(app, String(POWER_UPS.indexOf(first) + 1));
    if (first !== "shuffle") await actOn(app, cell ?? first);
  },
  async fruit(app, move) {
    const [from, to] = move.split("-");
    for (const cell of [from, to ?? from]) await actOn(app, cell);
  },
  async blocks(app, move) {
    const [slot, corner] = move.split(":");
    await type(app, slot);
    await steerTo(app, corner);
    await type(app, "Enter");
  },
  async bubbles(app, move) {
    if (move === "swap") return type(app, "s");
    await type(app, "ArrowUp");
    await turnTo(app, halfDegrees(move));
    await type(app, "Space");
  },
  async snow(app, move) {
    for (const cell of move.split("-")) await actOn(app, cell);
  },
};

/**
 * Makes a move. It does not wait for the move to be shown: `app.rest()` does.
 * @param {App} app
 * @param {GameName} game
 * @param {string} move As `tilefair play` reads it, in lower case.
 * @param {"touch" | "mouse" | "keys"} [by]
 */
export function makeMove(app, game, move, by = "touch") {
  return by === "keys" ? BY_KEYS[game](app, move) : BY_POINTER[game](app, move, (by === "touch" ? finger : mouse)(app));
}

/**
 * The last thing that a screen reader was given to say.
 * @param {App} app
 */
export function speech(app) {
  return app.page.locator('.unseen[role="status"]');
}

/** @type {(app: App, move: string, hand: Hand) => Promise<void>} */
async function swapOrTap(app, move, hand) {
  const [from, to] = await Promise.all(move.split("-").map((name) => app.cell(name)));
  await (to ? hand.drag(from, to) : hand.tap(from));
}

/** @type {(app: App, place: number, hand: Hand) => Promise<void>} */
async function pressTool(app, place, hand) {
  const tool = app.page.locator(".tools button").nth(place);
  await (hand.byTouch ? tool.tap() : tool.click());
}

/** @type {(app: App, slot: string) => Promise<[number, number]>} */
async function heardSize(app, slot) {
  const described = new RegExp(`^Piece ${slot}: [^,]+, (\\d) wide, (\\d) tall`);
  await expect(speech(app)).toHaveText(described);
  const [, width, height] = described.exec((await speech(app).textContent()) ?? "") ?? [];
  return [Number(width), Number(height)];
}

/** @type {(app: App, ...keys: string[]) => Promise<void>} */
async function type(app, ...keys) {
  for (const key of keys) await app.page.keyboard.press(key);
}

/** @type {(app: App, cell: string) => Promise<void>} */
async function actOn(app, cell) {
  await type(app, "ArrowUp");
  await steerTo(app, cell);
  await type(app, "Space");
}

/**
 * Arrows to a cell from the one that a screen reader has just heard.
 * @type {(app: App, cell: string) => Promise<void>}
 */
async function steerTo(app, cell) {
  const heard = /\b([a-z]\d+), /.exec((await speech(app).textContent()) ?? "");
  if (!heard) throw new Error(`no cell was announced on the way to ${cell}`);
  const [[col, row], [toCol, toRow]] = [squareOf(heard[1]), squareOf(cell)];
  await type(app, ...arrows(toCol - col, "ArrowLeft", "ArrowRight"), ...arrows(toRow - row, "ArrowUp", "ArrowDown"));
}

/**
 * Turns the launcher from upright by fine steps. A key that a busy machine holds too long turns it further, so the
 * angle that a screen reader hears is what counts.
 * @type {(app: App, wanted: number) => Promise<void>}
 */
async function turnTo(app, wanted) {
  for (let angle = 0; angle !== wanted; angle = await heardAngle(app)) {
    await type(app, ...arrows(wanted - angle, "a", "d"));
  }
}

/** @param {App} app */
async function heardAngle(app) {
  const [, degrees = 0, side] = /([\d.]+) degrees? (left|right)/.exec((await speech(app).textContent()) ?? "") ?? [];
  return Number(degrees) * (side === "left" ? -2 : 2);
}

/** @type {(steps: number, back: string, on: string) => string[]} */
const arrows = (steps, back, on) => Array(Math.abs(steps)).fill(steps < 0 ? back : on);

/** @param {string} shot */
const halfDegrees = (shot) => (shot === "up" ? 0 : Number(shot.slice(1)) * (shot.startsWith("l") ? -2 : 2));
