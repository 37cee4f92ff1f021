// Input and timings that several games' effects share.

/** @typedef {import("../support/app.js").App} App */

/**
 * Six evenly spaced times.
 * @param {number} first
 * @param {number} gap
 */
export const every = (first, gap) => [0, 1, 2, 3, 4, 5].map((step) => first + step * gap);

/**
 * A finger that comes down at the first place, moves through the rest, and stays down.
 * @param {...[number, number]} places In cells.
 */
export function holding(...places) {
  return async (/** @type {App} */ app) => {
    for (const [step, place] of places.entries())
      await app.touch(step ? "touchMove" : "touchStart", await app.at(...place));
  };
}

/** @param {...string} keys */
export function typing(...keys) {
  return async (/** @type {App} */ app) => {
    for (const key of keys) await app.page.keyboard.press(key);
  };
}
