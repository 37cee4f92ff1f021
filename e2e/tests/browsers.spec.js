// Each game starts and takes a move in the other two engines. Without them these tests are skipped, except in CI.
import { expect, test } from "@playwright/test";

import { DRIVERS } from "../support/drivers.js";
import { SHORT_GAMES } from "../support/games.js";
import { slotCentre } from "../support/places.js";
import { played } from "../support/site.js";

/** A mode whose level the worker deals, and a move of the game's short level with the drag that makes it. */
const SMOKE = {
  stars: {
    mode: "classic",
    move: "a3",
    drag: [
      [0.5, 2.5],
      [0.5, 2.5],
    ],
  },
  fruit: {
    mode: "classic",
    move: "d3-d4",
    drag: [
      [3.5, 2.5],
      [3.5, 3.5],
    ],
  },
  blocks: { mode: "classic", move: "2:a3", drag: [slotCentre(2), [2.5, 2.5]] },
  bubbles: {
    mode: "endless",
    move: "up",
    drag: [
      [4, 8],
      [4, 1],
    ],
  },
  snow: {
    mode: "slide",
    move: "b1-b2",
    drag: [
      [1.5, 0.5],
      [1.5, 1.5],
    ],
  },
};

for (const [name, { programs, start }] of Object.entries(DRIVERS)) {
  test(`each game starts and takes a move in ${name}`, async () => {
    test.skip(!programs.every(Boolean) && !process.env.CI, `${name} is not installed`);
    const driver = await start(...programs);
    try {
      await driver.go(process.env.SITE_URL);
      await expect.poll(() => driver.evaluate(() => !document.getElementById("splash"))).toBe(true);
      await driver.evaluate(collectErrors);
      for (const game of Object.keys(SMOKE)) await test.step(game, () => play(driver, game));
      expect(await driver.evaluate(() => window.errors)).toEqual([]);
    } finally {
      await driver.close();
    }
  });
}

async function play(driver, game) {
  const [{ mode, move, drag }, { text }] = [SMOKE[game], SHORT_GAMES[game]];
  const shown = expect.poll(() => driver.evaluate(rowsShown, game), { intervals: [100] });
  await driver.evaluate((route) => void (location.hash = route), `#/${game}/play/${mode}`);
  await shown.toBeTruthy();
  await driver.evaluate(paste, text);
  await shown.toBe(played(text, []).board.join(" "));
  await driver.drag(...(await driver.evaluate(onScreen, drag)));
  await shown.toBe(played(text, [move]).board.join(" "));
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
