// A player who has earned boosters and looks.
import { existsSync, readdirSync } from "node:fs";

import { campaign } from "./campaigns.js";
import { BRISK } from "./levels.js";
import { store } from "./storage.js";

/**
 * The ids of the sets of pieces that a game has beside its own.
 * @param {string} game
 */
export function pieceSets(game) {
  const folder = new URL(`../../games/${game}/art/pieces`, import.meta.url);
  return existsSync(folder) ? readdirSync(folder).map((file) => file.replace(".svg", "")) : [];
}

/**
 * Opens the last of the levels that a player has won, with no card over it.
 * @param {import("./app.js").App} app
 * @param {string} game
 * @param {number} won
 * @param {object} [settings]
 */
export async function replayAfter(app, game, won, settings = BRISK) {
  const ids = campaign(game).slice(0, won).map(({ id }) => id);
  const levels = Object.fromEntries(ids.map((id) => [`${game}/${id}`, { done: true, stars: 2, edition: 1 }]));
  await store(app, { settings, progress: { bests: {}, levels: { ...levels, "shown/boosters": { done: true } } } });
  await app.go(`${game}/level/${ids.at(-1)}`);
  await app.arrived();
  await app.press("Play");
  await app.rest();
}
