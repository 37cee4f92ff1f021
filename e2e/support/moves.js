// Written moves, made as a player makes them: with a finger, a mouse or the keys.
import { finger, mouse } from "./gestures.js";
import { fromEachGame } from "./registry.js";

export { speech } from "./gestures.js";
export { GAMES } from "./registry.js";

/** @type {Record<string, import("./gestures.js").GameDriver>} */
export const DRIVERS = await fromEachGame("driver");

/**
 * Makes a move. It does not wait for the move to be shown: `app.rest()` does.
 * @param {import("./app.js").App} app
 * @param {string} game
 * @param {string} move As `tilefair play` reads it, in lower case.
 * @param {"touch" | "mouse" | "keys"} [by]
 */
export function makeMove(app, game, move, by = "touch") {
  const { byKeys, byPointer } = DRIVERS[game];
  return by === "keys" ? byKeys(app, move) : byPointer(app, move, (by === "touch" ? finger : mouse)(app));
}
