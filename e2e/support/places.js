// Where things are on the boards, in cells from a board's top left corner.

/** @typedef {import("./app.js").Point} Point */
/** @typedef {[number, number]} Pair */

/** The depth of Bubbles' launcher, level with row 14. */
export const LAUNCHER_DEPTH = 0.5 + 13 * 0.866;

/**
 * The column and row of a cell such as `c4`, from 0.
 * @param {string} name
 * @returns {Pair}
 */
export function squareOf(name) {
  return [name.charCodeAt(0) - "a".charCodeAt(0), Number(name.slice(1)) - 1];
}

/**
 * The middle of a slot of Blocks' tray, counted from 1.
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

/**
 * A drag on the screen that aims Bubbles' launcher so many degrees clockwise. It ends on the whole pixel that is
 * truest to the angle, as some browsers give no fractions of one.
 * @param {import("./app.js").App} app
 * @param {number} degrees
 * @returns {Promise<[Point, Point]>}
 */
export async function sightOf(app, degrees) {
  const [wall, cell, field] = await Promise.all([app.at(0, LAUNCHER_DEPTH), app.at(1, 0), app.field.boundingBox()]);
  if (!field) throw new Error("no board is on show");
  const [unit, radians] = [cell.x - wall.x, (degrees * Math.PI) / 180];
  const pivot = { x: wall.x + (unit * Math.round((2 * (field.x + field.width / 2 - wall.x)) / unit)) / 2, y: wall.y };
  const along = (/** @type {number} */ pixels) => ({
    x: Math.round(pivot.x + pixels * Math.sin(radians)),
    y: Math.round(pivot.y - pixels * Math.cos(radians)),
  });
  const error = (/** @type {Point} */ { x, y }) => Math.abs(Math.atan2(x - pivot.x, pivot.y - y) - radians);
  // The further from the pivot, the less a fraction of a pixel turns the launcher.
  const furthest = Math.min(8 * unit, (field.width / 2 - 2) / Math.abs(Math.sin(radians)));
  const ends = Array.from({ length: Math.ceil(unit) }, (_, pixels) => along(furthest - pixels));
  return [along(1.5 * unit), ends.reduce((best, end) => (error(end) < error(best) ? end : best))];
}
