// Asking for a hint, and reading it as a screen reader gives it.
import { expect } from "@playwright/test";

import { DRIVERS, speech } from "./moves.js";

const HINTS = Object.values(DRIVERS).flatMap(({ hints }) => hints);

export const ANY_HINT = new RegExp(HINTS.map(([words]) => words.source).join("|"), "i");

/**
 * Presses H, and gives the hint as a written move.
 * @param {import("./app.js").App} app
 */
export async function askForHint(app) {
  await app.page.keyboard.press("h");
  await expect(speech(app)).toHaveText(ANY_HINT, { timeout: 60_000 });
  const heard = (await speech(app).textContent()) ?? "";
  for (const [words, move] of HINTS) {
    const parts = words.exec(heard);
    if (parts) return move(...parts.slice(1));
  }
  throw new Error(`this is no hint: ${heard}`);
}
