// The first screen, the parts that follow it, and the budget of the download.
import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";

import { App } from "../support/app.js";
import { BOARD, BUDGETS, firstLevel, noteFirstSightings, sighting, watchDownloads } from "../support/first-visit.js";
import { GAMES } from "../support/registry.js";
import { startServer } from "../support/server.js";
import { scratch, serveFolder } from "../support/site.js";
import { expect, test } from "@playwright/test";

const [GAME, OTHER_GAME] = GAMES;

test.skip(Boolean(process.env.TILEFAIR_DRAFT), "a draft is not split into parts");

async function visitCopy(page) {
  const folder = path.join(scratch(), "site");
  cpSync(process.env.SITE_FOLDER, folder, { recursive: true });
  const server = await serveFolder(folder);
  const app = new App(page, server.url);
  await app.go();
  return { app, folder, server };
}

test("every game's first board is up within the budget, served or exported", async ({ browser }) => {
  const { url, stop } = await startServer();
  for (const game of GAMES) {
    const page = await browser.newPage();
    const asked = await watchDownloads(await page.context().newCDPSession(page));
    await noteFirstSightings(page, { board: BOARD });
    await page.goto(firstLevel(url, game));
    const { at } = await sighting(page, "board");
    const total = (sizeOf) => asked(at).reduce((sum, file) => sum + sizeOf(file), 0);
    await expect.poll(() => total(({ bytes }) => bytes)).not.toBeNaN();
    const gzipped = ({ name }) => gzipSync(readFileSync(path.join(process.env.SITE_FOLDER, name === "/" ? "index.html" : name))).length;
    const [served, exported] = [total(({ bytes }) => bytes), total(gzipped)];
    console.log(`${game}: ${asked(at).length} files, ${served} bytes served, ${exported} gzipped`);
    expect.soft(served).toBeLessThanOrEqual(BUDGETS.served);
    expect.soft(exported).toBeLessThanOrEqual(BUDGETS.exported);
    await page.close();
  }
  await stop();
});

test("a first level lacks none of its words while it waits for the rest of the app", async ({ browser }) => {
  const shown = async (game, catalogue) => {
    const page = await browser.newPage();
    await page.route("**/parts/actions.wasm", () => {});
    await page.route("**/text/en.txt", () => {});
    // A catalogue must match its checksum, so the page is pointed at the other one.
    await page.route("**/downloads.js", async (route) => {
      const script = await (await route.fetch()).text();
      const body = script.replace("await download(name));", () => `await download(name.replace(/en-first-\\w+/, "${catalogue}")));`);
      expect(body).not.toBe(script);
      await route.fulfill({ contentType: "text/javascript", body });
    });
    await page.goto(firstLevel(process.env.SITE_URL, game));
    await page.locator(BOARD).waitFor();
    const words = await page.locator("body").ariaSnapshot();
    await page.close();
    return words;
  };
  for (const game of GAMES) expect(await shown(game, "$&")).toBe(await shown(game, "en-studio"));
});

test("home is drawn before the app has come, its links work, and the app takes its place without a jump", async ({ page }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/tilefair_bg.wasm", (route) => held.then(() => route.continue()));
  await page.goto(process.env.SITE_URL);
  const places = () =>
    page.locator(".stall").evaluateAll(async (stalls) => {
      await Promise.all(stalls.flatMap((stall) => stall.getAnimations().map((animation) => animation.finished)));
      return stalls.map((stall) => [stall.dataset.game, ...Object.values(stall.getBoundingClientRect().toJSON()).map(Math.round)]);
    });
  const still = await places();
  expect(still.map(([game]) => game)).toEqual(GAMES);
  await expect.poll(() => page.getByRole("progressbar").evaluate((bar) => bar.value)).toBeGreaterThan(0);
  expect(await page.getByRole("progressbar").evaluate((bar) => bar.value)).toBeLessThan(1);

  await page.locator(`.stall[data-game=${GAME}] a`).click();
  release();
  await expect(page.locator(".field")).toBeVisible();
  expect(page.url()).toBe(firstLevel(process.env.SITE_URL, GAME));
  await page.goBack();
  await expect(page.locator("main.home")).toBeVisible();
  expect(await places()).toEqual(still);
});

test("a part that does not arrive says so, and comes when it is tried again", async ({ page }) => {
  const app = new App(page, process.env.SITE_URL);
  await page.route("**/parts/actions.wasm", (route) => route.abort());
  await page.goto(firstLevel(app.url, GAME));
  await page.locator(BOARD).click();
  await expect(app.dialog).toContainText("Check your connection");
  await page.unrouteAll();
  await app.press("Try again");
  await expect(app.dialog).toHaveCount(0);
  await app.rest();

  await page.route(`**/parts/${OTHER_GAME}.wasm`, (route) => route.fulfill({ contentType: "text/html", body: "<p>Log in to this network" }));
  await app.go(OTHER_GAME);
  await expect(page.getByRole("alert").first()).toContainText("Check your connection");
  await page.unrouteAll();
  await app.press("Try again");
  await expect(page.locator(`main.map[data-game=${OTHER_GAME}]`)).toBeVisible();
});

test("a page never runs a part of a newer version, and offers to reload", async ({ page }) => {
  const { app, folder, server } = await visitCopy(page);
  const [part, list] = [path.join(folder, `parts/${GAME}.wasm`), path.join(folder, "downloads.js")];
  // An empty custom section, so that the part would still run.
  appendFileSync(part, Buffer.from([0, 1, 0]));
  const checksum = readFileSync(part).reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5) >>> 0;
  writeFileSync(list, readFileSync(list, "utf8").replace(new RegExp(`("parts/${GAME}.wasm":\\[)\\d+`), `$1${checksum}`));
  await app.go(GAME);
  await expect(page.getByRole("heading", { name: "Tilefair has been updated" })).toBeVisible();
  await app.press("Reload");
  await expect(page.locator(`main.map[data-game=${GAME}]`)).toBeVisible();
  server.close();
});

test("art that a maker has repainted is used", async ({ page }) => {
  const { app, folder, server } = await visitCopy(page);
  appendFileSync(path.join(folder, `art/${GAME}.svg`), "<!-- repainted -->");
  await page.goto(firstLevel(app.url, GAME));
  await app.rest();
  server.close();
});
