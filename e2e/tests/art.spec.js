// Art is fetched where it is seen, and the page holds only what it shows.
import { test as plainTest } from "@playwright/test";

import { App } from "../support/app.js";
import { SAMPLES } from "../support/games.js";
import { BRISK, presetSettings } from "../support/levels.js";
import { still } from "../support/picture.js";
import { GAMES } from "../support/registry.js";
import { missingSymbols } from "../support/symbols.js";
import { expect, test, thoroughUnless } from "../support/test.js";

const MOST_ELEMENTS = 600;
const [FIRST] = GAMES;
const BOARD = `${FIRST}/play/${SAMPLES[FIRST].dealtMode}`;

/** Lists the files of a folder that the page asks for from now on. */
function requestsIn(page, folder) {
  const names = new Set();
  page.on("request", (request) => {
    const name = new RegExp(`/${folder}/(.*)\\.svg`).exec(request.url())?.[1];
    if (name) names.add(name);
  });
  return names;
}

const allAreShown = (page) => expect.poll(() => page.evaluate(missingSymbols)).toEqual([]);

test("Home and Records show every game's pieces without any game's sheet", async ({ app, page }) => {
  const sheets = requestsIn(page, "art");
  await app.go();
  await allAreShown(page);
  await app.pressInMore("Records");
  for (const game of GAMES) await expect(page.locator(`use[href^="#${game}-"]`).first()).toBeAttached();
  await allAreShown(page);
  expect(GAMES.filter((game) => sheets.has(game))).toEqual([]);
});

test("a board fetches its own sheet and the effects, and only then its scenery", async ({ app, page }) => {
  const [sheets, worlds] = [requestsIn(page, "art"), requestsIn(page, "worlds")];
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(`**/art/${FIRST}.svg`, (route) => released.then(() => route.continue()));
  await page.goto(`${app.url}#/${BOARD}`, { waitUntil: "commit" });
  await expect(app.field).toHaveAttribute("data-state", "loading");
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  expect(worlds.size).toBe(0);
  release();
  await still(app);
  await allAreShown(page);
  expect([...sheets].filter((name) => name !== `${FIRST}_host`).sort()).toEqual(["fx", FIRST, "ui"].sort());
  await expect.poll(() => worlds.size).toBeGreaterThan(0);
});

plainTest("a sheet that does not arrive is named as the cause, and can be fetched again", async ({ page }) => {
  const app = new App(page, process.env.SITE_URL);
  await page.route(`**/art/${FIRST}.svg`, (route) => route.abort());
  await app.go(BOARD);
  await expect(page.getByText("Some pictures did not arrive")).toBeVisible();
  await page.unrouteAll();
  await app.press("Try again");
  await still(app);
  await expect(page.getByText("Some pictures did not arrive")).toBeHidden();
});

for (const game of GAMES) {
  test(`the page stays small from the map to a level of ${game}`, thoroughUnless(game === FIRST), async ({ app, page }) => {
    await presetSettings(app, BRISK);
    await app.go(game);
    await app.press("Play level 1");
    await app.rest();
    await page.locator(".aside .host use").first().waitFor();
    await allAreShown(page);
    expect(await page.locator("*").count()).toBeLessThanOrEqual(MOST_ELEMENTS);
  });
}
