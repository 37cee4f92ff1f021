// What the second release stored, exported and shared still opens whole. `fixtures/release-2/README.md` describes the files.
import { copyFileSync, readFileSync } from "node:fs";
import path from "node:path";

import { App } from "../support/app.js";
import { unzip } from "../support/portal.js";
import { expectBoard, expectNothingSetAside, Release } from "../support/releases.js";
import { startServer } from "../support/server.js";
import { exportSite, scratch, serveFolder } from "../support/site.js";
import { keyOf, store, stored } from "../support/storage.js";
import { Studio } from "../support/studio.js";
import { expect, test as base } from "../support/test.js";

const RELEASE = new Release("release-2");
const { storage: STORAGE, screens: SCREENS } = RELEASE;
const ONLINE = RELEASE.json("online.json");

const test = base.extend({
  // Gives the app on a server with these options.
  serve: async ({ app }, use) => {
    let server;
    await use(async (...options) => {
      server = await startServer(...options);
      return new App(app.page, server.url);
    });
    await app.page.close();
    await server?.stop();
  },
});
test.use({ timezoneId: "UTC", reducedMotion: "reduce" });
test.beforeEach(({ page }) => page.clock.setSystemTime(SCREENS.time));

/** The recorded database's sync expires by the server's real clock, so its ciphertext is uploaded afresh. */
async function uploadSync({ url }) {
  const headers = { "tilefair-sync": JSON.parse(STORAGE.sync).id };
  const answer = await fetch(`${url}api/v1/sync`, { method: "PUT", headers, body: JSON.stringify({ replaces: 0, data: ONLINE.data }) });
  expect(answer.status).toBe(200);
}

async function expectFairAndGames(app) {
  const { page } = app;
  await app.go("today");
  await expect(page.locator(".streak-days .lettered")).toHaveText(String(SCREENS.streak));
  await expect(page.locator(".missions li.done")).toHaveCount(SCREENS.missions.filter(({ done }) => done).length);
  for (const [place, rows] of Object.entries(SCREENS.boards)) {
    await app.go(place);
    await expectBoard(app, rows, place);
    await expect(page.locator(".boosters .count")).toHaveText((SCREENS.boosters[place] ?? []).map(String));
  }
  await expectNothingSetAside(app);
}

test("the release's records, fair, games and options open as they were left", { tag: "@thorough" }, async ({ app, page }) => {
  await store(app, STORAGE);
  await app.go("records");
  await RELEASE.expectRecords(app, Object.keys(STORAGE).filter((name) => name !== "writer"));
  await expectFairAndGames(app);
  await app.go("fruit");
  await app.press("Options");
  await expect(page.getByRole("combobox", { name: "Language" })).toHaveValue("en");
  for (const name of ["Dim backdrop", "Keep screen on"]) await expect(page.getByRole("switch", { name })).toBeChecked();
  for (const name of ["Felt", "Patchwork hills"]) await expect(page.getByRole("radio", { name, exact: true })).toBeChecked();
});

test("the release's backup is imported whole", { tag: "@thorough" }, async ({ app, page }) => {
  await app.go("records");
  await page.locator("input[type=file]").setInputFiles(RELEASE.path("backup.json"));
  await expect(app.dialog).toContainText("has been merged");
  await app.press("OK");
  await RELEASE.expectRecords(app, Object.keys(RELEASE.json("backup.json").tilefair));
  await expectFairAndGames(app);
});

test("the release's recovery link restores a wiped browser from the release's ciphertext", async ({ serve, page }) => {
  const app = await serve();
  await uploadSync(app);
  await page.goto(app.url + ONLINE.recovery);
  await app.press("Sync this device");
  await expect(page).toHaveURL(`${app.url}#/sync`);
  await app.go("records");
  await RELEASE.expectRecords(app, ["progress", "statistics", "entrant", "sync"]);
  expect((await stored(app, "settings")).look.choices).toEqual({ "fruit-shapes": "felt", "fruit-theme": "felt" });
});

test("a device that the release paired goes on syncing", { tag: "@thorough" }, async ({ serve, page }) => {
  const app = await serve();
  await uploadSync(app);
  await store(app, { sync: STORAGE.sync, entrant: STORAGE.entrant });
  await app.go("sync");
  await expect(page.getByText("Up to date.")).toBeVisible();
  await app.go("records");
  await RELEASE.expectRecords(app, ["progress", "statistics", "entrant"]);
});

test("the release's invitation joins its circle in the release's database", async ({ serve, page }) => {
  const database = path.join(scratch(), "boards.sqlite");
  copyFileSync(RELEASE.path("leaderboards.sqlite"), database);
  const app = await serve("--db", `sqlite://${database}`);
  await page.goto(app.url + ONLINE.invitation);
  await app.press("Join the circle");
  await (await app.arrived()).getByRole("textbox", { name: "Name" }).fill("Dee");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "Night owls 梟" })).toBeVisible();
  await expect(page.locator(".ranks").last().locator("bdi")).toHaveText(["Ada", "Cy", "Bö", "Dee"]);
});

test("a tab that is updated from the release keeps its pack, its race and its review", async ({ app, page }) => {
  await store(app, STORAGE);
  const pairs = Object.entries(RELEASE.json("tab.json")).map(([name, text]) => [keyOf(app, name), text]);
  await page.evaluate((pairs) => pairs.forEach(([key, text]) => sessionStorage.setItem(key, text)), pairs);
  await app.go("blocks/daily/2027-01-02");
  await expect(page.getByRole("main")).toContainText(/Cy\s*16\s*Tied/);
  await app.go("pack");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Mossy 森");
  await expect(page.getByRole("link", { name: "Play level 2" })).toBeVisible();
  await app.go("stars/review");
  await expect(page.getByRole("slider", { name: "Move on show" })).toBeVisible();
});

test("the release's draft gives the pack and the theme that it gave then", { tag: "@thorough" }, async ({ app, page }) => {
  const [studio, draft] = [new Studio(app), Object.keys(STORAGE).find((name) => name.startsWith("draft/"))];
  await store(app, STORAGE);
  await page.goto(`${app.url}studio.html#/studio/${draft.slice("draft/".length)}`);
  await expect(page.locator(".standing-of-pack")).toHaveText("Every level passes its checks.");
  expect(String((await studio.download("Save as a file")).bytes)).toBe(RELEASE.text("pack.toml"));
  await app.press("Make it my own game");
  expect(unzip((await studio.download("Save the theme")).bytes)).toEqual(unzip(readFileSync(RELEASE.path("theme.zip"))));
  await expectNothingSetAside(app);
});

test.describe(() => {
  test.use({ locale: "de" });

  test("a maker's game, exported again from the release's pack and theme, finds its players' saves", async ({ app, page }) => {
    const folder = exportSite("--standalone", "--levels", RELEASE.path("pack.toml"), "--theme", RELEASE.path("theme.zip"));
    const theme = unzip(readFileSync(RELEASE.path("theme.zip")));
    const published = (name) => readFileSync(path.join(folder, name));
    expect(String(published("art/fruit.svg"))).toContain(theme.get("fruit/pictures/strawberry.png").toString("base64"));
    expect(published("theme/logo.png")).toEqual(theme.get("pictures/logo.png"));
    for (const words of ["Toadstools", "Enchanting!"]) expect(String(published("text/en.txt"))).toContain(words);

    const site = await serveFolder(folder);
    try {
      await page.goto(`${site.url}theme/logo.png`);
      await page.evaluate((saved) => Object.assign(localStorage, saved), RELEASE.json("standalone.json"));
      await page.goto(site.url);
      await expect(page.locator(".stop.done")).toHaveCount(1);
      for (const name of ["Lichtung", "Sumpf"]) await expect(page.getByRole("heading", { name })).toBeAttached();
      await expectNothingSetAside(app);
    } finally {
      site.close();
    }
  });
});
