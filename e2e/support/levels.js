// Levels written in place, and settings put in before the page starts.
import { keyOf } from "./storage.js";

/**
 * The text of a level file.
 * @param {string} game
 * @param {...string} keys Lines of TOML.
 */
export function level(game, ...keys) {
  return ["format = 1", `game = "${game}"`, ...keys, ""].join("\n");
}

/**
 * A key whose value is a grid.
 * @param {string} key
 * @param {string} rows Parted by blanks.
 */
export function grid(key, rows) {
  return `${key} = """\n${rows.trim().split(/\s+/).join("\n")}\n"""`;
}

/**
 * An 8 by 8 grid.
 * @param {string} key
 * @param {Record<string, string>} changes
 * @param {(col: number, row: number) => string} [usual]
 */
export function overlay(key, changes, usual = () => ".") {
  const places = [...Array(8).keys()];
  const letter = (/** @type {number} */ col, /** @type {number} */ row) =>
    changes[`${"abcdefgh"[col]}${row + 1}`] ?? usual(col, row);
  return grid(key, places.map((row) => places.map((col) => letter(col, row)).join("")).join(" "));
}

/** @type {(app: import("./app.js").App, settings: object) => Promise<void>} */
export const presetSettings = (app, settings) => presetStored(app, "settings", settings);

/**
 * Puts something in storage before every later load of the page.
 * @param {import("./app.js").App} app
 * @param {string} name
 * @param {object} fields
 */
export async function presetStored(app, name, fields) {
  const stored = [keyOf(app, name), JSON.stringify({ format: 1, ...fields })];
  await app.page.addInitScript(
    ([key, value]) => location.protocol === "about:" || localStorage.setItem(key, value),
    stored,
  );
}

/** Settings that cost a busy machine least. */
export const BRISK = {
  muted: true,
  nudges: false,
  knows_about_help: true,
  look: { effects: false, shake: false, speed: 400 },
};
