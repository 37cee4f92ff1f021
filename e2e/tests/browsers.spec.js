// Each game starts and takes a move in the other two engines. Without them these tests are skipped, except in CI.
import { expect, test } from "@playwright/test";

import { SAMPLES } from "../support/games.js";
import { OTHER_BROWSERS } from "../support/other-browsers.js";
import { GAMES } from "../support/registry.js";
import { played } from "../support/site.js";
import { missingSymbols } from "../support/symbols.js";
import { thoroughUnless } from "../support/test.js";

for (const [place, [name, { programs, start }]] of Object.entries(OTHER_BROWSERS).entries()) {
  for (const [which, games] of [
    [GAMES[place], [GAMES[place]]],
    ["each game", GAMES],
  ]) {
    test(`${which} starts and takes a move in ${name}`, thoroughUnless(games !== GAMES), async () => {
      test.skip(!programs.every(Boolean) && !process.env.CI, `${name} is not installed`);
      const driver = await start(...programs);
      try {
        await driver.go(process.env.SITE_URL);
        await expect.poll(() => driver.evaluate(() => !document.getElementById("splash"))).toBe(true);
        await driver.evaluate(collectErrors);
        for (const game of games) await test.step(game, () => play(driver, game));
        expect(await driver.evaluate(() => window.errors)).toEqual([]);
      } finally {
        await driver.close();
      }
    });
  }
}

async function play(driver, game) {
  const { dealtMode, shortLevel: text, mouseDrag } = SAMPLES[game];
  const shown = expect.poll(() => driver.evaluate(rowsShown, game), { intervals: [100] });
  await driver.evaluate((route) => void (location.hash = route), `#/${game}/play/${dealtMode}`);
  await shown.toBeTruthy();
  await driver.evaluate(paste, text);
  await shown.toBe(played(text, []).board.join(" "));
  await driver.drag(...(await driver.evaluate(onScreen, [mouseDrag.from, mouseDrag.to])));
  await shown.toBe(played(text, [mouseDrag.move]).board.join(" "));
  expect(await driver.evaluate(missingSymbols)).toEqual([]);
}

// The rest run in the page.

function collectErrors() {
  window.errors = [];
  addEventListener("error", ({ message }) => window.errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.errors.push(String(reason)));
}

/** The rows of a game's board, once it is at rest with pieces painted on it. */
function rowsShown(game) {
  const field = document.querySelector(`.field[data-state="still"][aria-label^="${game}" i]`);
  const canvas = field?.querySelector("canvas:last-child");
  const pixels = canvas?.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
  return pixels?.includes(255) ? field.dataset.rows : null;
}

function paste(text) {
  const clipboardData = { files: [], getData: () => text };
  document.body.dispatchEvent(Object.assign(new Event("paste", { bubbles: true }), { clipboardData }));
}

function onScreen(places) {
  const field = document.querySelector(".field");
  const [box, style] = [field.getBoundingClientRect(), getComputedStyle(field)];
  const [left, top, cell] = ["--origin-x", "--origin-y", "--cell"].map((name) =>
    parseFloat(style.getPropertyValue(name)),
  );
  return places.map(([x, y]) => ({ x: Math.round(box.x + left + x * cell), y: Math.round(box.y + top + y * cell) }));
}
