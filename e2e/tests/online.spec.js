// Circles, sync and the pace of hands, against the real server and with the browser's own cipher. Their flows are tested in app/player.
import { readFileSync } from "node:fs";
import { createDecipheriv } from "node:crypto";
import { inflateSync } from "node:zlib";

import AxeBuilder from "@axe-core/playwright";
import jsQR from "jsqr";

import { App } from "../support/app.js";
import { pass } from "../support/clock.js";
import { BRISK, presetSettings, presetStored } from "../support/levels.js";
import { makeMove } from "../support/moves.js";
import { startServer } from "../support/server.js";
import { played } from "../support/site.js";
import { expect, test as base } from "../support/test.js";

const test = base.extend({
  // Two devices, each with a profile of its own.
  devices: async ({ app, browser }, use) => {
    const [server, profile] = [await startServer(), await browser.newContext({ reducedMotion: "reduce" })];
    const devices = [app.page, await profile.newPage()].map((page) => new App(page, server.url));
    for (const device of devices) await presetSettings(device, BRISK);
    await use(devices);
    await Promise.all([app.page.close(), profile.close()]);
    await server.stop();
  },
});
test.use({ reducedMotion: "reduce" });

const linkOf = (app) => app.page.getByRole("textbox", { name: "Link", exact: true }).inputValue();
const faultsOf = async (app) => (await new AxeBuilder({ page: app.page }).analyze()).violations;

/** What a scanner reads in a screenshot of the code. */
async function scan(app) {
  const png = await app.page.getByRole("img", { name: "A QR code of the link" }).screenshot();
  const { pixels, width, height } = await app.page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
    const { width, height } = image;
    const pen = new OffscreenCanvas(width, height).getContext("2d");
    pen.drawImage(image, 0, 0);
    return { pixels: pen.getImageData(0, 0, width, height).data, width, height };
  }, [...png]);
  return jsQR(pixels, width, height)?.data;
}

/** In ISO's form, which goes by the week's Thursday. */
function thisWeek() {
  const thursday = new Date();
  thursday.setDate(thursday.getDate() + 3 - ((thursday.getDay() + 6) % 7));
  const days = Math.floor((thursday - new Date(thursday.getFullYear(), 0, 1)) / 86_400_000);
  return `${thursday.getFullYear()}-W${String(Math.floor(days / 7) + 1).padStart(2, "0")}`;
}

async function giveName(app, name) {
  await (await app.arrived()).getByRole("textbox", { name: "Name" }).fill(name);
  await app.page.keyboard.press("Enter");
}

test("a friend joins a circle by its QR code, and its title and names stay text", async ({ devices: [ada, bo] }) => {
  const markup = "<img src=x id=planted>";
  await ada.go("circles");
  await ada.page.getByRole("textbox", { name: "Its name" }).fill(markup);
  await ada.page.keyboard.press("Enter");
  await giveName(ada, "Ada");
  const invitation = await scan(ada);
  expect(invitation).toBe(await linkOf(ada));

  await bo.page.goto(invitation);
  await bo.press("Join the circle");
  await giveName(bo, "<b id=planted>Bo");
  await expect(bo.page.locator(".ranks bdi")).toHaveText(["Ada", "<b id=planted>Bo"]);
  await expect(bo.page.getByRole("heading", { name: markup })).toBeVisible();
  await expect(bo.page.locator("#planted")).toHaveCount(0);
  expect(await faultsOf(bo)).toEqual([]);
});

test("a recovery link restores progress that the server holds only as ciphertext", async ({ devices: [old, wiped] }) => {
  await presetStored(old, "progress", { bests: {}, levels: { "daily/snow/2026-12-25": { done: true } } });
  await old.go("sync");
  await old.press("Turn on sync");
  await expect(old.page.getByText("Up to date.")).toBeVisible();
  const [download] = await Promise.all([old.page.waitForEvent("download"), old.press("Save recovery link")]);
  const link = readFileSync(await download.path(), "utf8").trim();
  await old.press("Show my link");
  expect(await scan(old)).toBe(link);

  const [id, key] = link.slice(-64).match(/.{32}/g);
  const { data } = await (await fetch(`${old.url}api/v1/sync`, { headers: { "tilefair-sync": id } })).json();
  const sealed = Buffer.from(data, "base64url");
  const cipher = createDecipheriv("aes-128-gcm", Buffer.from(key, "hex"), sealed.subarray(0, 12)).setAuthTag(sealed.subarray(-16));
  const opened = inflateSync(Buffer.concat([cipher.update(sealed.subarray(12, -16)), cipher.final()]));
  expect(JSON.parse(opened.toString()).progress).toContain("daily/snow/2026-12-25");

  await wiped.page.goto(link);
  await wiped.press("Sync this device");
  await expect(wiped.page).toHaveURL(`${old.url}#/sync`);
  expect(await wiped.page.evaluate(() => localStorage["tilefair:/:progress"])).toContain("daily/snow/2026-12-25");
  expect(await faultsOf(wiped)).toEqual([]);
});

test("a static site says that it cannot sync, and offers the file", { tag: "@thorough" }, async ({ app, page }) => {
  await app.go("sync");
  await expect(page.getByText("This site has no server")).toBeVisible();
  await Promise.all([page.waitForEvent("download"), app.press("Save as a file")]);
});

// The page's clock is stepped, so the taps are 55 ms apart however busy the machine is.
test("a timed game of real taps at 18 a second is ranked", { tag: "@thorough" }, async ({ devices: [app] }) => {
  const stored = (kind) =>
    app.page.evaluate((kind) => JSON.parse(localStorage[Object.keys(localStorage).find((key) => key.includes(kind))]), kind);
  await app.page.clock.install();
  await app.go(`stars/weekly/timed/${thisWeek()}`);
  await app.arrived();
  await app.press("Play");
  await app.rest();
  const [{ level }, line] = [(await stored(":save/")).replay, []];
  while (line.length < 70) line.push(played(level, line).legal[0]);

  await app.page.clock.pauseAt(await app.page.evaluate(() => Date.now() + 5000));
  for (const move of line) {
    await makeMove(app, "stars", move);
    await pass(app, 55);
  }
  const times = (await stored(":save/")).replay.moves.map(([at]) => at);
  expect(times).toHaveLength(70);
  expect(times[65] - times[5]).toBeLessThan(3400);

  await pass(app, 600_000);
  await app.page.clock.resume();
  await app.arrived();
  await app.press(/^Post/);
  await giveName(app, "Thumbs");
  await expect(app.page.locator(".ranks bdi")).toHaveText(["Thumbs"]);
});
