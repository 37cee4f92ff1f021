// How browser tests make the moves of Bubbles.
import { arrows, pressTool, speech, type } from "../../../e2e/support/gestures.js";

/** @typedef {import("../../../e2e/support/app.js").App} App */
/** @typedef {import("../../../e2e/support/app.js").Point} Point */

/** The depth of the launcher, level with row 14. */
const LAUNCHER_DEPTH = 0.5 + 13 * 0.866;

/** @type {import("../../../e2e/support/gestures.js").GameDriver} */
export default {
  async byPointer(app, move, hand) {
    if (move === "swap") return pressTool(app, 0, hand);
    await hand.drag(...(await sightOf(app, halfDegrees(move) / 2)));
  },
  async byKeys(app, move) {
    if (move === "swap") return type(app, "s");
    await type(app, "ArrowUp");
    await turnTo(app, halfDegrees(move));
    await type(app, "Space");
  },
  gamepad: { s: (pad) => pad.press("x"), a: (pad) => pad.press("left"), d: (pad) => pad.press("right") },
  hints: [
    [/^Shoot ([\d.]+) degrees? (l|r)/, (degrees, side) => side + degrees],
    [/^Shoot straight/, () => "up"],
    [/^Swap the two bubbles$/, () => "swap"],
  ],
};

/**
 * A drag on the screen that aims the launcher so many degrees clockwise. It ends on the whole pixel that is
 * truest to the angle, as some browsers give no fractions of one.
 * @param {App} app
 * @param {number} degrees
 * @returns {Promise<[Point, Point]>}
 */
async function sightOf(app, degrees) {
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

/** @param {string} shot */
const halfDegrees = (shot) => (shot === "up" ? 0 : Number(shot.slice(1)) * (shot.startsWith("l") ? -2 : 2));
