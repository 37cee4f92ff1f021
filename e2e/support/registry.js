// The shipped games, and the files that each keeps for these tests in games/NAME/e2e.
import { readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";

import { ROOT } from "./site.js";

const [, LISTED = ""] = /^register! \{([^}]*)\}/m.exec(readFileSync(path.join(ROOT, "games/registry/src/lib.rs"), "utf8")) ?? [];

/** In the order of the menus. */
export const GAMES = [...LISTED.matchAll(/tilefair_(\w+)/g)].map(([, name]) => name);
if (!GAMES.length) throw new Error("games/registry/src/lib.rs lists no games");

/** @type {(game: string, ...inside: string[]) => string} */
export const gamePath = (game, ...inside) => path.join(ROOT, "games", game, ...inside);

/**
 * The default export of one file of each game, by the game's name.
 * @param {"driver" | "samples" | "gallery" | "measurements"} file
 * @returns {Promise<Record<string, any>>}
 */
export async function fromEachGame(file) {
  const modules = await Promise.all(GAMES.map((game) => import(pathToFileURL(gamePath(game, "e2e", `${file}.js`)).href)));
  return Object.fromEntries(GAMES.map((game, place) => [game, modules[place].default]));
}
