// What release f160399 stored, exported and shared still opens whole. Each is also tested natively, on every run.
import { App } from "../support/app.js";
import { expectBoard, expectNothingSetAside, Release } from "../support/releases.js";
import { startServer } from "../support/server.js";
import { store, stored } from "../support/storage.js";
import { Studio } from "../support/studio.js";
import { expect, test } from "../support/test.js";

const RELEASE = new Release("f160399");
const { storage: STORAGE, screens: SCREENS } = RELEASE;
const LINKS = RELEASE.text("links.jsonl").trim().split("\n").map((line) => JSON.parse(line));

const namesUnder = (prefix) => Object.keys(STORAGE).filter((name) => name.startsWith(prefix));
const recorded = (name) => JSON.parse(STORAGE[name]);

test.use({ timezoneId: "UTC", reducedMotion: "reduce" });
test.beforeEach(({ page }) => page.clock.setSystemTime(SCREENS.time));

test("the release's records, settings, games and spare open as they were left", async ({ app, page }) => {
  await store(app, STORAGE);
  await app.go("records");
  await RELEASE.expectRecords(app);
  await app.go("snow/map");
  await expect(page.locator(".stop.done")).toHaveCount(3);
  for (const [place, rows] of Object.entries(SCREENS.boards)) {
    await app.go(place);
    await expectBoard(app, rows, place);
  }

  await app.go("stars");
  await app.press("Options");
  await expect(page.getByRole("slider", { name: "Music" })).toHaveValue("35");
  await expect(page.getByRole("switch", { name: "Idle hints" })).not.toBeChecked();
  for (const name of ["Quick", "Forest"]) await expect(page.getByRole("radio", { name, exact: true })).toBeChecked();
  await app.reload();
  await app.press("Take it up");
  await expectBoard(app, SCREENS.spare, "the spare");
  await expectNothingSetAside(app);
});

test("the release's backup is imported whole", { tag: "@thorough" }, async ({ app, page }) => {
  await app.go("records");
  await page.locator("input[type=file]").setInputFiles(RELEASE.path("backup.json"));
  await expect(app.dialog).toContainText("has been merged");
  await app.press("OK");
  await RELEASE.expectRecords(app);
  for (const name of ["save/", "spare/", "draft/", "unsent/"].flatMap(namesUnder)) {
    expect(await stored(app, name), name).toMatchObject(recorded(name));
  }
  await expectNothingSetAside(app);
});

test("the release's unsent entry is posted under its player's name and key", { tag: "@thorough" }, async ({ app, page }) => {
  const server = await startServer();
  try {
    const served = new App(page, server.url);
    const [{ key, name }, [unsent]] = [recorded("entrant"), namesUnder("unsent/")];
    await store(served, STORAGE);
    // The server goes by the real date, and so has closed that contest.
    await page.route("**/api/v1/entries", (route) => route.fulfill({ json: { players: 1, own: null } }));
    const [request] = await Promise.all([page.waitForRequest("**/api/v1/entries"), served.go()]);
    expect(request.headers()["tilefair-key"]).toBe(key);
    expect(request.postDataJSON()).toMatchObject({ name, ...recorded(unsent).entry });
    await expect.poll(() => stored(served, unsent)).toBeNull();
  } finally {
    await app.page.close();
    await server.stop();
  }
});

test("the release's links show their results", { tag: "@thorough" }, async ({ app, page }) => {
  await app.go();
  for (const { about, game, score, moves, assisted, fragment } of LINKS) {
    await test.step(`${game}: ${about}`, async () => {
      await app.go();
      await expect(page.locator(".link")).toHaveCount(0);
      await page.goto(app.url + fragment);
      await expect(page.locator(`.link [data-game="${game}"]`).first()).toBeVisible();
      await expect(page.locator(".final-score")).toHaveText(moves ? [score?.toLocaleString("en") ?? new RegExp(`^${moves} move`)] : []);
      await expect(page.getByText("Assisted", { exact: true })).toHaveCount(Number(assisted));
    });
  }
});

test("the release's drafts of a level and a pack open in the studio", { tag: "@thorough" }, async ({ app, page }) => {
  const studio = new Studio(app);
  await store(app, STORAGE);
  await studio.go();
  await expect(page.locator(".draft")).toHaveCount(2);
  for (const name of namesUnder("draft/")) {
    const { level, pack } = recorded(name).work;
    const address = `${app.url}studio.html#/studio/${name.slice("draft/".length)}`;
    await page.goto(address);
    if (level) {
      await expect(studio.source).toHaveValue(level);
    } else {
      await expect(page.getByLabel("Pack title")).toHaveValue(pack.title);
      await expect(page.locator("ol .called")).toHaveCount(pack.levels.length);
      await page.goto(`${address}/1`);
      await expect(studio.source).toHaveValue(pack.levels[0]);
    }
  }
  await expectNothingSetAside(app);
});
