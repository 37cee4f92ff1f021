// The campaigns' level files.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

import { gamePath } from "./registry.js";

/** @typedef {{ text: string, id: string, solution: string[], steps: { move: string, text: string }[] }} CampaignLevel */

/**
 * @param {string} game
 * @returns {CampaignLevel[]}
 */
export function campaign(game) {
  const folder = gamePath(game, "campaign");
  const read = (/** @type {string} */ file) => {
    const text = readFileSync(path.join(folder, file), "utf8");
    const key = (/** @type {string} */ name) => new RegExp(`^${name} = "+([^"]*)"`, "m").exec(text)?.[1] ?? "";
    const steps = [...text.matchAll(/^move = "(.*)"\ntext = "(.*)"/gm)].map(([, move, text]) => ({ move, text }));
    return { text, id: key("id"), solution: key("solution").trim().split(/\s+/), steps };
  };
  return readdirSync(folder).filter((file) => file.endsWith(".toml")).sort().map(read);
}
