// A maker's own game, served as portals serve it.
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";

import { App } from "../support/app.js";
import { Gamepad } from "../support/gamepad.js";
import { EXAMPLE, startPortal, unzip } from "../support/portal.js";
import { GAMES } from "../support/registry.js";
import { startServer } from "../support/server.js";
import { scratch, tilefair } from "../support/site.js";
import { Studio } from "../support/studio.js";
import { expect, test } from "../support/test.js";

const THEME = path.join(EXAMPLE, "theme");
/** `a1-b1` wins each of its levels. */
const level = (/** @type {string} */ id) =>
  `[[level]]\nid = "${id}"\ngame = "fruit"\nmoves = 3\nsolution = "a1-b1"\ngoals.collect.R = 3\nboard = "RGRR\\nBYPB\\nYPBY\\nPBYG"\n`;
const pack = (/** @type {string[]} */ ...ids) => `format = 1\ntitle = "Hollow"\n${ids.map(level).join("")}`;

/**
 * @param {string} name
 * @param {string | Buffer} contents
 */
function written(name, contents, folder = scratch()) {
  writeFileSync(path.join(folder, name), contents);
  return path.join(folder, name);
}

/**
 * @param {string} levels
 * @param {string[]} options
 */
function exportZip(levels, ...options) {
  const zip = path.join(scratch(), "game.zip");
  tilefair(["export", zip, "--zip", "--standalone", "--levels", levels, ...options]);
  return zip;
}

/**
 * The game in the portal's frame, which fills the page.
 * @param {App} outer
 * @param {string} url
 */
async function visit({ page }, url) {
  await page.goto(url);
  const frame = page.frames()[1];
  const app = new App(/** @type {import("@playwright/test").Page} */ (/** @type {unknown} */ (frame)), "");
  await frame.locator("main").waitFor();
  await app.started();
  return { app, frame };
}

/**
 * @param {App} app
 * @param {import("@playwright/test").Page} page
 */
async function win(app, page) {
  await expect((await app.arrived()).getByRole("button", { name: "Play" })).toBeFocused();
  await app.press("Play");
  await app.rest();
  for (const { x, y } of [await app.cell("a1"), await app.cell("b1")]) await page.mouse.click(x, y);
  await app.arrived();
}

test("a zip plays in a portal's frame, speaks to its kit, and keeps its saves at the next upload's path", async ({ app: watched, page }) => {
  const kit = `window.heard = [];
    for (const name of ["loaded", "play", "pause", "level-ended"]) addEventListener("tilefair:" + name, (event) => heard.push(event.detail ?? name));`;
  const portal = await startPortal();
  portal.upload(exportZip(written("pack.toml", pack("a", "b")), "--theme", THEME, "--script", written("kit.js", kit)));
  const { app, frame } = await visit(watched, portal.url);
  await expect(frame.getByLabel(/Toadstools/).or(frame.getByText("Toadstools")).first()).toBeAttached();
  await win(app, page);
  expect(await frame.evaluate("heard")).toMatchObject(["loaded", "play", "pause", { id: "a", number: 1, won: true, stars: 3 }]);
  await expect.poll(() => frame.evaluate("tilefairSounds['fruit-MATCH']?.duration")).toBeCloseTo(0.16, 1);

  await app.press("Next level");
  await app.arrived();
  await app.press("Play");
  await frame.evaluate("heard.length = 0; tilefair.pause(); tilefair.mute(); tilefair.resume()");
  expect(await frame.evaluate("heard")).toEqual(["pause", "play"]);

  await app.press("Hint");
  await app.press("Use help");
  await expect(frame.getByText(/wins at once|treasure that the goal needs/).first()).toBeAttached();

  portal.upload(exportZip(written("pack.toml", pack("a", "b", "c"))));
  const again = await visit(watched, portal.url);
  expect(again.frame.url()).toBe(`${portal.latest()}#/own`);
  await expect(again.frame.getByRole("heading", { level: 1 })).toHaveText("Hollow");
  await expect(again.frame.getByText("level 2")).toBeVisible();
  await expect(again.frame.locator('a[href="#/"]')).toHaveCount(0);
  await again.app.press("Options");
  await expect(again.app.dialog).toContainText("Made with Tilefair");
  portal.close();
});

test("with storage blocked it says so and plays on, and a theme's script never runs", async ({ app: watched, page, context }) => {
  await context.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Access is denied for this document.", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get: refuse });
  });
  const [portal, theme, alarm] = [await startPortal(), scratch(), "console.error('script ran')"];
  written("a.svg", `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1" onload="${alarm}"><script>${alarm}</script><rect width="2" height="1"/></svg>`, theme);
  written("theme.toml", `title = "<img src=x onerror=${alarm.replace(" ", "")}>"\npictures.backdrop = "a.svg"\nfruit.pictures.strawberry = "a.svg"`, theme);
  portal.upload(exportZip(written("pack.toml", pack("a", "b")), "--theme", theme));
  const { app, frame } = await visit(watched, portal.url);
  await expect(frame.getByText("Progress is not being saved")).toBeAttached();
  await win(app, page);
  await app.press("Next level");
  await expect(app.dialog).toContainText("Level 2");
  await page.goto(new URL("theme/backdrop.svg", portal.latest()).href);
  portal.close();
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("the worked example works offline", async ({ app, page, context }) => {
    const portal = await startPortal();
    portal.upload(exportZip(path.join(EXAMPLE, "levels.toml"), "--theme", THEME, "--script", path.join(EXAMPLE, "portal.js")));
    await page.goto(portal.latest());
    await app.rest();
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    portal.close();
    await context.setOffline(true);
    await app.reload();
    await app.rest();
    await expect(page).toHaveTitle("Toadstool Hollow");
  });
});

test("a one-game site with our art is at most 800 kB gzipped", () => {
  test.skip(Boolean(process.env.TILEFAIR_DRAFT), "a draft is not optimised");
  for (const game of GAMES) {
    const files = unzip(readFileSync(exportZip(written("level.toml", tilefair(["new", game])))));
    expect([...files.values()].reduce((sum, bytes) => sum + gzipSync(bytes, { level: 9 }).length, 0), game).toBeLessThanOrEqual(800_000);
  }
});

test("serve shows a theme's change, or its fault, at the next reload", async ({ page }) => {
  const theme = written("theme.toml", 'title = "First"');
  const server = await startServer("--standalone", "--levels", written("pack.toml", pack("a", "b")), "--theme", theme, "--from", "2");
  try {
    await page.goto(server.url);
    await new App(page, "").arrived();
    expect(page.url()).toMatch(/own\/b$/);
    writeFileSync(theme, 'titel = "Second"');
    await page.reload();
    await expect(page.locator("body")).toContainText("did you mean `title`?");
    writeFileSync(theme, 'title = "Second"');
    await page.reload();
    await expect(page).toHaveTitle("Second");
  } finally {
    await server.stop();
  }
});

test("the studio drafts a pack, takes a dropped picture, and downloads the zip that the command makes", async ({ app, page }) => {
  const studio = new Studio(app);
  await studio.go();
  await app.press("Draft a pack");
  await (await app.arrived()).getByLabel("Game").selectOption("Blocks");
  await page.getByLabel("Levels").selectOption("10");
  await app.press("Draft");
  await page.getByLabel("Pack title").fill("Quarry");
  await expect(page.locator(".standing-of-pack")).toHaveText("Every level passes its checks.", { timeout: 200_000 });
  await page.getByRole("button", { name: /^Redraw/ }).nth(2).click();
  await expect(page.locator(".taken-out")).toContainText("has been redrawn");
  await expect(page.locator(".standing-of-pack")).toHaveText("Every level passes its checks.");
  const levels = await studio.download("Save as a file");

  await app.press("Make it my own game");
  await app.rest();
  const before = await app.field.screenshot();
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(bytes)], "Share.PNG", { type: "image/png" }));
    return transfer;
  }, [...readFileSync(path.join(THEME, "share.png"))]);
  await page.getByText("Powers and obstacles").click();
  await page.locator('[data-slot="blocks.pictures.gem"]').dispatchEvent("drop", { dataTransfer });
  await page.getByRole("button", { name: "Put ours back for gem" }).waitFor();
  await app.rest();
  expect((await app.field.screenshot()).equals(before)).toBe(false);
  await page.getByRole("heading", { name: "Words" }).click();
  await page.getByLabel("gems", { exact: true }).pressSequentially("lost keys");

  await app.reload();
  const [theme, game] = [await studio.download("Save the theme"), await studio.download("Download my game")];
  expect(String(unzip(game.bytes).get("text/en.txt"))).toContain("Lost keys");
  expect(game.name).toBe("quarry.zip");
  expect(game.bytes.equals(readFileSync(exportZip(levels.path, "--theme", theme.path)))).toBe(true);
});

test("a gamepad alone wins a level of a maker's game, and dims its backdrop", async ({ app: watched, page }) => {
  await Gamepad.allow(page);
  const portal = await startPortal();
  portal.upload(exportZip(written("pack.toml", pack("a", "b")), "--theme", THEME));
  const { app, frame } = await visit(watched, portal.url);
  const pad = new Gamepad(app);
  await app.arrived();
  await pad.connect();
  await pad.choose("Play");
  await app.rest();
  await pad.press("start");
  await pad.choose("Options");
  await pad.reach(frame.getByRole("switch", { name: "Dim backdrop" }));
  await pad.press("a", "b");
  await pad.choose("Resume");
  expect(await frame.locator(".world").evaluate((world) => getComputedStyle(world, "::before").position)).toBe("absolute");
  await pad.makeMove("fruit", "a1-b1");
  await expect(await app.arrived()).toHaveClass("result");
  portal.close();
});
