// What each game has to be measured.
import { fromEachGame } from "../support/registry.js";

/**
 * The default export of games/NAME/e2e/measurements.js.
 * @typedef {object} GameMeasurements
 * @property {{ name: string, keys: string[], move: string }} heaviestEffect
 * @property {[name: string, ...keys: string[]][]} hintLevels The levels on which the wait for a hint is timed.
 * @property {string[]} [reviewKeys] The level on which a review is timed; by default the first of those.
 */

/** @type {[game: string, GameMeasurements][]} */
export const MEASUREMENTS = Object.entries(await fromEachGame("measurements"));
