// Saving where it meets the browser: a close, another tab, real storage and real files. The rules are tested in app/player.
import { readFileSync, writeFileSync } from "node:fs";

import { BRISK, grid, level, presetSettings } from "../support/levels.js";
import { makeMove } from "../support/moves.js";
import { scratch } from "../support/site.js";
import { anotherTab, store, stored } from "../support/storage.js";
import { expect, test } from "../support/test.js";

const PAIRS = level("stars", 'mode = "clear"', grid("board", "RGBY RGBY"));
const banner = (app) => app.page.locator(".banner");
const total = (statistics, feat) => Object.values(statistics?.totals ?? {}).reduce((sum, own) => sum + (own[feat] ?? 0), 0);

async function pop(app, ...cells) {
  for (const cell of cells) {
    await makeMove(app, "stars", cell);
    await app.rest();
  }
}

test.beforeEach(({ app }) => presetSettings(app, BRISK));

test("no move is lost to a close that comes at once", async ({ app, context }) => {
  // The page gets no warning of its end, so only what it stored with the move can count.
  await context.addInitScript(() => {
    for (const name of ["pagehide", "visibilitychange"]) addEventListener(name, (event) => event.stopImmediatePropagation(), true);
  });
  await app.open(PAIRS);
  let tab = app;
  for (const row of ["GBY.", "BY.."]) {
    await makeMove(tab, "stars", "a1");
    await tab.page.close();
    tab = await anotherTab(app);
    await tab.go("stars/opened");
    expect(await tab.rows()).toEqual([row, row]);
  }
  expect(total(await stored(tab, "statistics"), "stars_moves")).toBe(2);
});

test("the clock is saved as the page goes, and stands still until it is back", async ({ app, page }) => {
  await page.clock.install();
  await app.open(level("stars", 'mode = "timed"', "seconds = 600", grid("board", "RGBY RGBY")));
  await pop(app, "a1");
  await page.clock.fastForward(200_000);
  await page.goto("about:blank");
  await page.clock.fastForward(3_600_000);
  await app.go("stars/opened");
  await expect(page.locator(".meter", { hasText: "Time" })).toContainText(/[56]:\d\d/);
});

test("two tabs that go separate ways keep both games, and an idle one overwrites nothing", { tag: "@thorough" }, async ({ app }) => {
  await app.open(PAIRS);
  const [other, idle] = [await anotherTab(app), await anotherTab(app)];
  for (const tab of [other, idle]) await tab.go("stars/opened").then(() => tab.rest());
  await pop(app, "a1");
  await pop(other, "d1");
  await idle.go("stars");
  await app.page.close();
  await other.page.close();

  await idle.go("stars/opened");
  expect(await idle.rows()).toEqual(["RGB.", "RGB."]);
  await idle.go("stars");
  await idle.press("Take it up");
  expect(await idle.rows()).toEqual(["GBY.", "GBY."]);
});

test("a tab that comes back to the front takes up the game as another left it", async ({ app, page }) => {
  await app.open(PAIRS);
  const other = await anotherTab(app);
  await other.go("stars/opened").then(() => other.rest());
  await pop(other, "a1");
  await expect.poll(async () => (await stored(app, "save/stars/opened")).replay.moves).toHaveLength(1);
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await expect.poll(() => app.rows()).toEqual(["GBY.", "GBY."]);
});

test("a best that one tab resets leaves another's screen", async ({ app }) => {
  await store(app, { progress: { bests: { "stars/classic": { epoch: 0, value: 900 } }, levels: {} } });
  const other = await anotherTab(app);
  await other.go();
  await expect(other.page.getByText("Best 900")).toHaveCount(1);
  await app.go("stars/play/classic");
  await app.rest();
  for (const name of ["Pause", "Options", "Reset best", "Reset"]) await app.press(name);
  await expect(other.page.getByText("Best 900")).toHaveCount(0);
});

function fillStorage() {
  for (let size = 1 << 22; size >= 1; size >>= 1) {
    try {
      for (;;) localStorage.setItem(`filler ${localStorage.length}`, "x".repeat(size));
    } catch {
      // There may still be room for a smaller piece.
    }
  }
}

function blockStorage() {
  const get = () => {
    throw new DOMException("blocked", "SecurityError");
  };
  for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
}

for (const [how, script] of Object.entries({ full: fillStorage, blocked: blockStorage })) {
  test(`${how} storage is explained once, play goes on, and progress can still be saved as a file`, async ({ app, page }) => {
    await page.addInitScript(script);
    await app.open(PAIRS);
    await expect(banner(app)).toContainText("full or blocked");
    await app.press("OK");
    await pop(app, "a1", "a1", "a1", "a1");
    await app.arrived();
    await app.press("Home");
    await app.pressInMore("Records");
    await expect(app.dialog).toHaveCount(0);
    await expect(banner(app)).toHaveCount(0);
    const [file] = await Promise.all([page.waitForEvent("download"), app.press("Save as a file")]);
    expect(total(JSON.parse(JSON.parse(readFileSync(await file.path(), "utf8")).tilefair.statistics), "stars_won")).toBe(1);
  });
}

test("the browser is asked to keep storage once there is a result to lose, and its refusal is explained once", async ({ app, page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => !(window.asked = true)));
  const advice = page.getByText("Keep your progress safe");
  await app.open(PAIRS);
  await pop(app, "a1", "a1", "a1");
  expect(await page.evaluate(() => window.asked)).toBeUndefined();
  await pop(app, "a1");
  expect(await page.evaluate(() => window.asked)).toBe(true);
  await expect(advice).toHaveCount(0);
  await app.go("records");
  await expect(advice).toHaveCount(1);
  await app.reload();
  await expect(page.getByRole("heading", { name: "Records" })).toBeVisible();
  await expect(advice).toHaveCount(0);
});

test("all progress goes to another device as one file, and one that is too large is refused", async ({ app, page, browser }) => {
  await app.open(PAIRS);
  await pop(app, "a1");
  await app.go("records");
  const [file] = await Promise.all([page.waitForEvent("download"), app.press("Save as a file")]);
  const whole = readFileSync(await file.path());

  const device = await anotherTab(app, await browser.newContext());
  await device.go("records");
  const attempts = [
    [Buffer.alloc(33 << 20), "the limit is 32 MiB"],
    [whole, "has been merged"],
  ];
  for (const [buffer, words] of attempts) {
    expect(await stored(device, "statistics")).toBeNull();
    const chosen = `${scratch()}/mine.json`;
    writeFileSync(chosen, buffer);
    await device.page.locator("input[type=file]").setInputFiles(chosen);
    await expect(device.dialog).toContainText(words);
    await device.press("OK");
  }
  await expect(device.page.locator(".statistics div", { hasText: "Moves made" })).toContainText("1");
  await device.go("stars/opened");
  expect(await device.rows()).toEqual(["GBY.", "GBY."]);
  await device.page.context().close();
});
