// Each game's sample levels and moves, for the tests that every game must pass.
import { fromEachGame, GAMES } from "./registry.js";

/** @typedef {import("./gestures.js").Pair} Pair A place on the board, in cells from its top left corner. */

/**
 * The default export of games/NAME/e2e/samples.js.
 * @typedef {object} GameSamples
 * @property {string} shortLevel The text of a level that has no clock.
 * @property {string[]} shortMoves They end the short level, and use every kind of move.
 * @property {string[]} [movesToRest] Moves of the short level after which a reload shows the same picture; by default all but the last.
 * @property {{ move: string, from: Pair, to: Pair }} mouseDrag A first move of the short level.
 * @property {{ move: string, from: Pair, to: Pair, other: Pair }} [touchDrag] The same, with a place for a second finger.
 * @property {{ level: string, move: string }} [refusedSwap]
 * @property {string} dealtMode A mode whose level the worker deals.
 * @property {string} typicalKeys The keys of a level whose screen has all the usual counters.
 * @property {boolean} showsScore
 * @property {(level: string) => boolean} isSearched Whether the solver searches this level, instead of playing it repeatedly.
 */

/** @type {Record<string, GameSamples>} */
export const SAMPLES = await fromEachGame("samples");

export const SHORT_GAMES = Object.fromEntries(
  GAMES.map((game) => [game, { text: SAMPLES[game].shortLevel, moves: SAMPLES[game].shortMoves }]),
);
