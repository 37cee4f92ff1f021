// What each game has to be pictured.
import { fromEachGame } from "../support/registry.js";

/** @typedef {import("../support/app.js").App} App */

/**
 * @typedef {object} Effect
 * @property {string} name
 * @property {string[]} keys Its level.
 * @property {string[]} [after] The moves that lead up to it.
 * @property {string | ((app: App) => Promise<unknown>)} [act] The move or the input that starts it; none for an opening.
 * @property {number[]} times The milliseconds at which it is pictured, at least a frame apart.
 */

/**
 * The default export of games/NAME/e2e/gallery.js.
 * @typedef {object} GameGallery
 * @property {Effect[]} effects
 * @property {{ keys: string[], moves: string }} readme The last of the moves is filmed.
 * @property {{ keys: string[] }[]} everyPiece Boards to check colours on, in each set of pieces.
 */

/** @type {Record<string, GameGallery>} */
export const GALLERIES = await fromEachGame("gallery");
