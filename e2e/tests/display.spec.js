// The picture is true to the game on any screen, at any frame rate, and costs nothing at rest.
import { test as plainTest } from "@playwright/test";

import { App } from "../support/app.js";
import { PHONE, SCREENS } from "../support/browser.js";
import { goFrozen, openFrozen, pass, runToRest } from "../support/clock.js";
import { SAMPLES, SHORT_GAMES } from "../support/games.js";
import { BRISK, grid, level, presetSettings } from "../support/levels.js";
import { GAMES, makeMove } from "../support/moves.js";
import { changedSince, density, paintOnThePage, picture, still } from "../support/picture.js";
import { played } from "../support/site.js";
import { expect, test, thoroughUnless } from "../support/test.js";

const LIVELY = { ...BRISK, look: { speed: 400 } };

for (const game of GAMES) {
  test(`${game} comes to rest on the pixels of a fresh picture, and then asks for no frames`, async ({ app, page }) => {
    const { text, moves } = SHORT_GAMES[game];
    await presetSettings(app, LIVELY);
    await app.open(text);
    for (const move of SAMPLES[game].movesToRest ?? moves.slice(0, -1)) {
      await makeMove(app, game, move);
      await app.rest();
    }
    await still(app);
    const [repainted, frames] = [await picture(app), await page.evaluate(framesAskedFor, 20)];
    expect(frames).toBe(0);
    // The moves were painted by the worker, and the fresh picture is the page's own.
    expect(await page.evaluate(isPaintedByTheWorker)).toBe(true);
    await paintOnThePage(app);
    await app.reload();
    await still(app);
    expect(await page.evaluate(isPaintedByTheWorker)).toBe(false);
    expect(await changedSince(app, repainted)).toBe(0);
  });
}

plainTest("the page paints its own board if the painter's worker does not arrive", async ({ page }) => {
  const app = new App(page, process.env.SITE_URL);
  await page.route("**/painter-worker.js", (route) => route.abort());
  await app.open(SHORT_GAMES[GAMES[0]].text);
  await still(app);
  expect(await page.evaluate(isPaintedByTheWorker)).toBe(false);
  expect(await changedSince(app, await picture(app))).toBe(0);
});

/** Runs in the page. A canvas that has been handed over gives no pen. */
function isPaintedByTheWorker() {
  try {
    return !document.querySelector(".canvases canvas").getContext("2d");
  } catch {
    return true;
  }
}

/** Runs in the page: how many frames the app asks for while so many go by. */
async function framesAskedFor(frames) {
  const request = window.requestAnimationFrame;
  let asked = 0;
  window.requestAnimationFrame = (callback) => (asked++, request(callback));
  for (let frame = 0; frame < frames; frame++) await new Promise(request);
  return asked;
}

for (const [place, game] of GAMES.filter((game) => SAMPLES[game].refusedSwap).entries()) {
  const { level: text, move: swap } = SAMPLES[game].refusedSwap;
  test(`a refused swap in ${game} puts both pieces back`, thoroughUnless(place === 0), async ({ app }) => {
    await presetSettings(app, { ...BRISK, look: {} });
    await goFrozen(app);
    await openFrozen(app, text);
    await runToRest(app);
    const before = await picture(app);
    await makeMove(app, game, swap);
    await pass(app, 90);
    expect(await changedSince(app, before)).toBeGreaterThan(100);
    await runToRest(app);
    expect(await changedSince(app, before)).toBe(0);
  });
}

test("hiding the page stops the clock, which waits for the player's return", async ({ app, page }) => {
  const hide = (hidden) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  const clock = page.locator(".meter.limit .value");
  await goFrozen(app);
  await openFrozen(app, level("stars", 'mode = "timed"', "seconds = 30"));
  await pass(app, 3000);
  await pass(app, 5500);
  await expect(clock).toHaveText("0:25");
  await hide(true);
  await pass(app, 600_000);
  await hide(false);
  await pass(app, 60_000);
  await app.press("Resume");
  await pass(app, 2000);
  await expect(clock).toHaveText("0:23");
});

test.describe("on a dense screen", () => {
  test.use({ deviceScaleFactor: 3 });

  test("the canvas follows the pixel ratio, and its sprites are made again", async ({ app, page }) => {
    await presetSettings(app, BRISK);
    await goFrozen(app);
    await openFrozen(app, SHORT_GAMES.snow.text);
    await runToRest(app);
    expect(await density(app)).toBeCloseTo(3, 2);

    const zoomedOut = { width: 2 * PHONE.width, height: 2 * PHONE.height };
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Emulation.setDeviceMetricsOverride", { ...zoomedOut, deviceScaleFactor: 1.5, mobile: false });
    await expect.poll(() => density(app)).toBeCloseTo(1.5, 2);
    await runToRest(app);
    const fresh = await page
      .context()
      .browser()
      .newPage({ viewport: zoomedOut, deviceScaleFactor: 1.5, serviceWorkers: "block" });
    const other = new App(fresh, app.url);
    await other.open(SHORT_GAMES.snow.text);
    await still(other);
    const sharp = await picture(other);
    await expect.poll(() => changedSince(app, sharp)).toBe(0);
    await fresh.close();
  });

  test("a device that keeps up stays at ratio 3, and one that proves slow drops to 2", async ({ app }) => {
    await presetSettings(app, { ...BRISK, look: { effects: false, speed: 50 } });
    await goFrozen(app);
    await openFrozen(app, SHORT_GAMES.snow.text);
    await runToRest(app);
    for (const [move, millis, ratio] of [
      ["b1-b2", 16, 3],
      ["d2-c2", 32, 2],
    ]) {
      await makeMove(app, "snow", move);
      for (let frame = 0; frame < 45; frame++) await pass(app, millis);
      await runToRest(app);
      expect(await density(app)).toBeCloseTo(ratio, 2);
    }
  });
});

test("a win is kept before it is shown, and its dialog can be put aside to see the board", async ({ app, page }) => {
  const text = level("stars", grid("board", "RRRR RRRR"));
  await presetSettings(app, BRISK);
  await goFrozen(app);
  await openFrozen(app, text);
  await makeMove(app, "stars", "a1");
  await expect(app.dialog).toHaveCount(0);
  // Another tab reads what was stored, so nothing that this one might do as it closes can help.
  const tab = new App(await page.context().newPage(), app.url);
  await tab.go("stars/opened");
  await page.close();
  await tab.page.clock.resume();
  await tab.arrived();
  expect(await tab.finalScore()).toBe(played(text, ["a1"]).score);
  await tab.press("See the board");
  await expect(tab.dialog).toHaveCount(0);
  await tab.press("Result");
  await tab.arrived();
});

for (const game of GAMES) {
  test(`${game} fits every screen, with cells and buttons large enough for a finger`, thoroughUnless(game === GAMES.at(-1)), async ({ app, page }) => {
    await presetSettings(app, BRISK);
    await app.open(level(game));
    for (const size of SCREENS) {
      await page.setViewportSize(size);
      await expect.poll(() => page.evaluate(faultsOfLayout), { message: `${size.width}×${size.height}` }).toEqual([]);
    }
  });
}

/** Runs in the page. */
async function faultsOfLayout() {
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  const { scrollWidth, scrollHeight } = document.documentElement;
  const cell = parseFloat(getComputedStyle(document.querySelector(".field")).getPropertyValue("--cell"));
  const faults = [
    (scrollWidth > innerWidth || scrollHeight > innerHeight) && "the page scrolls",
    cell < (innerHeight < 400 ? 24 : 30) && `cells of ${cell} px`,
  ];
  for (const button of document.querySelectorAll("main button")) {
    const { left, top, right, bottom, width, height } = button.getBoundingClientRect();
    faults.push(Math.min(width, height) < 44 && `${button.ariaLabel} is ${width} by ${height}`);
    faults.push(
      (Math.min(left, top) < 0 || right > innerWidth || bottom > innerHeight) && `${button.ariaLabel} is cut off`,
    );
  }
  return faults.filter(Boolean);
}
