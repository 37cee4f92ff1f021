// Installing, playing offline and updating.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

import { App } from "../support/app.js";
import { campaign } from "../support/campaigns.js";
import { Gamepad } from "../support/gamepad.js";
import { level } from "../support/levels.js";
import { GAMES, makeMove } from "../support/moves.js";
import { exportSite, scratch, serveFolder, tilefair } from "../support/site.js";
import { anotherTab } from "../support/storage.js";
import { Studio } from "../support/studio.js";
import { expect, test } from "../support/test.js";

test.use({ serviceWorkers: "allow" });

const PACK = 'format = 1\ntitle = "New"\n[[level]]\nid = "a"\ngame = "stars"\nboard = "RR"';

/** Visits a copy of the site, and waits until it has been kept. */
async function visitCopy(page, addition) {
  const folder = path.join(scratch(), "site");
  cpSync(process.env.SITE_FOLDER, folder, { recursive: true });
  const server = await serveFolder(folder, addition);
  const app = new App(page, server.url);
  await app.go();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return { app, folder, server };
}

/** Puts a version with a maker's campaign in the folder. */
function release(folder) {
  const pack = path.join(scratch(), "pack.toml");
  writeFileSync(pack, PACK);
  cpSync(exportSite("--levels", pack), folder, { recursive: true });
}

/** Has the browser look for a new version, and gives the state in which that ends. */
function lookForUpdate(page) {
  return page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing.state === "installing") await new Promise((changed) => (installing.onstatechange = changed));
    return installing.state;
  });
}

test("after one visit every game plays with no server, through a reload", async ({ app: { page } }) => {
  await Gamepad.allow(page);
  const { app, server } = await visitCopy(page);
  server.close();
  await app.reload();
  for (const game of GAMES) {
    const [{ id, solution }] = campaign(game);
    await app.go(`${game}/level/${id}`);
    const before = await app.rows();
    await makeMove(app, game, solution[0]);
    await expect.poll(() => app.rows()).not.toEqual(before);
  }
  await app.go("today");
  await app.press(new RegExp(`^${GAMES[0]}: daily puzzle`, "i"));
  await expect(await app.arrived()).toHaveClass("goal");
  await new Gamepad(app).connect();
  await page.goto(`${app.url}studio.html`);
  await app.started();
});

test("the browser finds the app installable, and its offer becomes a button", async ({ app, page, context }) => {
  await app.go();
  const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { icons, display } = JSON.parse(data);
  const widths = await page.evaluate(
    (icons) => Promise.all(icons.map(async ({ src }) => (await createImageBitmap(await (await fetch(src)).blob())).width)),
    icons.filter(({ type }) => type === "image/png"),
  );
  expect([display, widths]).toEqual(["standalone", [192, 512, 512]]);

  await page.evaluate(() => dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt: () => (window.asked = true) })));
  await app.pressInMore("Install");
  expect(await page.evaluate(() => window.asked)).toBe(true);
});

test("a new version waits while any tab is in a game, then reaches every tab whole", async ({ app: { page } }) => {
  const { app, folder, server } = await visitCopy(page);
  const player = await anotherTab(app);
  await player.open(level("stars", 'board = "RRGGBB"'));
  await makeMove(player, "stars", "a1");
  await expect.poll(() => player.rows()).toEqual(["GGBB.."]);
  const board = await player.rows();
  await player.page.evaluate(() => (window.isOld = true));

  release(folder);
  expect(await lookForUpdate(page)).toBe("installed");
  await app.reload();
  await expect(page.getByRole("button", { name: "More" })).toBeVisible();
  await expect(page.getByRole("link", { name: "More levels" })).toHaveCount(0);
  expect(await player.page.evaluate(async () => window.isOld && Boolean((await navigator.serviceWorker.ready).waiting))).toBe(true);

  for (const name of ["Pause", "Home"]) await player.press(name);
  for (const tab of [app, player]) await expect(tab.page.getByRole("link", { name: "More levels" })).toBeVisible();
  expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
  await player.go("stars/opened");
  expect(await player.rows()).toEqual(board);
  server.close();
});

for (const [name, spoil] of [
  ["app.css", (text) => `${text}body { display: none }`],
  ["index.html", (text) => text.replace(/sha256-[^"]+/, "sha256-of-an-older-page")],
]) {
  test(`a version whose ${name} is not yet uploaded is not let in`, async ({ page }) => {
    const { app, folder, server } = await visitCopy(page);
    release(folder);
    writeFileSync(path.join(folder, name), spoil(readFileSync(path.join(folder, name), "utf8")));
    expect(await lookForUpdate(page)).toBe("redundant");
    await app.reload();
    await expect(page.getByRole("button", { name: "More" })).toBeVisible();
    await expect(page.getByRole("link", { name: "More levels" })).toHaveCount(0);
    server.close();
  });
}

const HOST_SCRIPT = "<script>window.addedByHost = true</script>";

test("on a host that adds a script to every page, the app installs, updates and runs offline", async ({ app: { page } }) => {
  const { app, folder, server } = await visitCopy(page, HOST_SCRIPT);
  release(folder);
  await page.evaluate(() => void navigator.serviceWorker.ready.then((registration) => registration.update()));
  await expect(page.getByRole("link", { name: "More levels" })).toBeVisible();
  server.close();
  await app.reload();
  await expect(page.getByRole("link", { name: "More levels" })).toBeVisible();
  expect(await page.evaluate(() => window.addedByHost)).toBe(true);
});

test("a site that is downloaded from such a host is the one that `export` writes", async ({ app: { page } }) => {
  const { app, server } = await visitCopy(page, HOST_SCRIPT);
  const studio = new Studio(app);
  await studio.go();
  await app.press("New pack");
  await app.paste(level("stars", 'board = "RR"'));
  await expect(page.getByText("Every level passes its checks.")).toBeVisible();
  const exported = path.join(scratch(), "site.zip");
  tilefair(["export", exported, "--zip", "--levels", (await studio.download("Save as a file")).path]);
  const { bytes } = await studio.download("Download as a site");
  expect(bytes.equals(readFileSync(exported))).toBe(true);
  server.close();
});

test("a cache that the browser has evicted is filled again on the next visit", async ({ app: { page } }) => {
  const { app, server } = await visitCopy(page);
  const countCached = () =>
    page.evaluate(async () => {
      const [name] = await caches.keys();
      return name ? (await (await caches.open(name)).keys()).length : 0;
    });
  const whole = await countCached();
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await app.reload();
  await expect.poll(countCached).toBe(whole);
  server.close();
  await app.reload();
  await expect(page.getByRole("button", { name: "More" })).toBeVisible();
});
