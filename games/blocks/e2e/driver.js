// How browser tests make the moves of Blocks.
import { expect } from "@playwright/test";

import { speech, squareOf, steerTo, type } from "../../../e2e/support/gestures.js";

/** @typedef {import("../../../e2e/support/app.js").App} App */
/** @typedef {import("../../../e2e/support/gestures.js").Pair} Pair */

/** @type {import("../../../e2e/support/gestures.js").GameDriver} */
export default {
  async byPointer(app, move, hand) {
    const [slot, corner] = move.split(":");
    const sideways = await app.page.evaluate(() => innerWidth > innerHeight);
    const from = await app.at(...slotCentre(Number(slot), sideways));
    await hand.tap(from);
    const held = holdingPoint(squareOf(corner), await heardSize(app, slot), hand.byTouch, sideways);
    await hand.drag(from, await app.at(...held));
  },
  async byKeys(app, move) {
    const [slot, corner] = move.split(":");
    await type(app, slot);
    await steerTo(app, corner);
    await type(app, "Enter");
  },
  gamepad: Object.fromEntries(
    [..."123"].map((slot) => [
      slot,
      async (pad) => {
        const heard = () => pad.press("x").then(() => speech(pad.app).textContent());
        await expect.poll(heard, { intervals: [0] }).toMatch(`Piece ${slot}:`);
      },
    ]),
  ),
  hints: [
    [/^Place piece (\d) at (\w+)$/, (slot, corner) => `${slot}:${corner}`],
  ],
};

/**
 * The middle of a slot of the tray, counted from 1.
 * @param {number} slot
 * @param {boolean} [sideways] Whether the tray is beside the board.
 * @returns {Pair}
 */
export function slotCentre(slot, sideways = false) {
  const along = 4 + 2.8 * (slot - 2);
  return sideways ? [10, along] : [along, 10];
}

/**
 * Where a pointer that took a piece by its middle holds it at a corner. A finger's piece rides one cell clear of it.
 * @param {Pair} corner
 * @param {Pair} size
 * @param {boolean} byTouch
 * @param {boolean} [sideways]
 * @returns {Pair}
 */
export function holdingPoint([left, top], [width, height], byTouch, sideways = false) {
  if (!byTouch) return [left + width / 2, top + height / 2];
  return sideways ? [left + width + 1, top + height / 2] : [left + width / 2, top + height + 1];
}

/** @type {(app: App, slot: string) => Promise<[number, number]>} */
async function heardSize(app, slot) {
  const described = new RegExp(`^Piece ${slot}: [^,]+, (\\d) wide, (\\d) tall`);
  await expect(speech(app)).toHaveText(described);
  const [, width, height] = described.exec((await speech(app).textContent()) ?? "") ?? [];
  return [Number(width), Number(height)];
}
