// No finished move or win is lost: to a close, another tab, or storage that misbehaves.
import { readFileSync, writeFileSync } from "node:fs";

import { SHORT_GAMES } from "../support/games.js";
import { BRISK, grid, level } from "../support/levels.js";
import { GAMES, makeMove } from "../support/moves.js";
import { played, ROOT, scratch } from "../support/site.js";
import { anotherTab, keyOf, store, stored } from "../support/storage.js";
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

for (const [place, game] of GAMES.entries()) {
  test(`${game} loses nothing to 40 closes at random moments`, async ({ app, context }) => {
    test.slow();
    const { text, moves } = SHORT_GAMES[game];
    const boards = [...moves, ""].map((_, made) => played(text, moves.slice(0, made)).board);
    let seed = place + 1;
    const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
    // The page gets no warning of its end, so only what it stored with the move can count.
    await context.addInitScript(() => {
      for (const name of ["pagehide", "visibilitychange"]) addEventListener(name, (event) => event.stopImmediatePropagation(), true);
    });
    await store(app, { settings: { ...BRISK, look: { ...BRISK.look, speed: 160 } } });
    await app.open(text);

    let [tab, made, ends, onResult] = [app, 0, 0, 0];
    for (let closes = 0; closes < 40; closes++) {
      if (made === moves.length) {
        await tab.arrived();
        await tab.press(/^(Try|Play) again$/);
        await tab.rest();
        made = 0;
      }
      await makeMove(tab, game, moves[made++]);
      if (made === moves.length && ends++ % 2 === 0) onResult += await (await tab.arrived()).count();
      await new Promise((later) => setTimeout(later, 400 * random() ** 2));
      await tab.page.close();

      tab = await anotherTab(app);
      await tab.go(`${game}/opened`);
      expect(await tab.rows(), `after close ${closes + 1}`).toEqual(boards[made]);
      expect(total(await stored(tab, "statistics"), `${game}_played`)).toBe(ends);
    }
    expect(onResult).toBeGreaterThan(2);
  });
}

test("a campaign's win is stored before it is celebrated", async ({ app, page }) => {
  await app.go();
  await app.paste(`format = 1\ntitle = "One"\n[[level]]\nid = "a"\ngame = "stars"\nmode = "clear"\nboard = "RR"`);
  await app.press("Play level 1");
  await app.arrived();
  await app.press("Play");
  await app.rest();
  await page.evaluate(() => (window.requestAnimationFrame = () => 0));
  await makeMove(app, "stars", "a1");
  expect(Object.values((await stored(app, "progress")).levels)).toMatchObject([{ done: true, stars: 3 }]);
  await expect(app.dialog).toHaveCount(0);
});

test("a game resumes with its undo history, its redo and its clock", async ({ app, page }) => {
  await page.clock.install();
  await app.open(level("stars", 'mode = "timed"', "seconds = 600", grid("board", "RGBY RGBY")));
  await pop(app, "a1", "a1");
  await page.clock.fastForward(200_000);
  for (const name of ["Undo", "Use help", "Pause"]) await app.press(name);
  const { clock } = (await stored(app, "save/stars/opened")).replay;
  expect(clock).toBeGreaterThan(200_000);

  await page.goto("about:blank");
  await page.clock.fastForward(3_600_000);
  await app.go("stars/opened");
  expect(await app.rows()).toEqual(["GBY.", "GBY."]);
  await expect(page.locator(".meter", { hasText: "Time" })).toContainText(/[56]:\d\d/);
  await app.press("Redo");
  await expect.poll(() => app.rows()).toEqual(["BY..", "BY.."]);
  for (const name of ["Undo", "Undo"]) await app.press(name);
  await expect.poll(() => app.rows()).toEqual(["RGBY", "RGBY"]);
});

test("two tabs that go separate ways keep both games, and an idle one overwrites nothing", async ({ app }) => {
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

test("a best that one tab resets stays reset when an old tab stores its progress", async ({ app }) => {
  await store(app, { progress: { bests: { "stars/classic": { epoch: 0, value: 900 } }, levels: {} } });
  const old = await anotherTab(app);
  await old.page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation(), true));
  await old.go();
  await app.go("stars/play/classic");
  await app.rest();
  for (const name of ["Pause", "Options", "Reset best", "Reset"]) await app.press(name);

  await old.paste(`format = 1\n[[level]]\nid = "a"\ngame = "stars"\nmode = "clear"\nboard = "RR"`);
  await old.press("Play level 1");
  await old.arrived();
  await old.press("Play");
  await old.rest();
  await pop(old, "a1");
  const { bests, levels } = await stored(old, "progress");
  expect([bests["stars/classic"].value, Object.keys(levels).length]).toEqual([null, 1]);
});

for (const [how, spoil] of [
  ["truncated", (text) => text.slice(0, -20)],
  ["altered", (text) => text.replace('seed = \\"', 'seed = \\"x')],
]) {
  test(`a save that is ${how} is set aside with a message, and the rest still loads`, async ({ app, page }) => {
    await app.go("stars/play/classic");
    await app.rest();
    const spoilt = spoil(JSON.stringify(await stored(app, "save/stars/play/classic")));
    const progress = { bests: { "stars/classic": { epoch: 0, value: 900 } }, levels: {} };
    await store(app, { "save/stars/play/classic": spoilt, progress });
    await app.go("stars/play/classic");
    await expect(banner(app)).toContainText("set aside, not deleted");
    await app.rest();
    await expect(page.locator(".level-title")).toContainText("Best 900");
    expect(await page.evaluate(() => Object.values(localStorage))).toContain(spoilt);
  });
}

test("what a newer version stored is left untouched, and play goes on", async ({ app, page }) => {
  const [newer, names] = ['{"format":99,"later":true}', ["progress", "statistics", "settings", "save/stars/opened"]];
  await store(app, Object.fromEntries(names.map((name) => [name, newer])));
  await app.open(PAIRS);
  await expect(banner(app)).toContainText("newer version");
  await app.press("OK");
  await app.press("Mute");
  await pop(app, "a1", "a1", "a1", "a1");
  await app.arrived();
  await app.press("Home");
  for (const name of names) expect(await page.evaluate((key) => localStorage.getItem(key), keyOf(app, name))).toBe(newer);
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
    for (const name of ["Home", "Records"]) await app.press(name);
    await expect(banner(app)).toHaveCount(0);
    const [file] = await Promise.all([page.waitForEvent("download"), app.press("Save as a file")]);
    expect(total(JSON.parse(JSON.parse(readFileSync(await file.path(), "utf8")).tilefair.statistics), "stars_won")).toBe(1);
  });
}

test("the browser is asked to keep storage once there is a result to lose", async ({ app, page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = true)));
  await app.open(PAIRS);
  await pop(app, "a1", "a1", "a1");
  expect(await page.evaluate(() => window.asked)).toBeUndefined();
  await pop(app, "a1");
  expect(await page.evaluate(() => window.asked)).toBe(true);
});

test("all progress goes to another device as one file, and a bad file changes nothing", async ({ app, page, browser }) => {
  await app.open(PAIRS);
  await pop(app, "a1");
  await app.go("records");
  const [file] = await Promise.all([page.waitForEvent("download"), app.press("Save as a file")]);
  const whole = readFileSync(await file.path());

  const device = await anotherTab(app, await browser.newContext());
  await device.go("records");
  const attempts = [
    [whole.subarray(0, -9), "it is damaged"],
    [Buffer.from(whole.toString().replace("totals", "tot")), "it is damaged"],
    [Buffer.from('{"format":7}'), "newer Tilefair"],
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

test("what the first release stored opens whole", async ({ app, page }) => {
  const { tilefair } = JSON.parse(readFileSync(`${ROOT}/app/player/tests/format-1/backup.json`, "utf8"));
  await store(app, tilefair);
  const saves = Object.entries(tilefair).filter(([name]) => name.startsWith("save/"));
  expect(saves.length).toBeGreaterThan(5);
  for (const [name, text] of saves) {
    const { level, moves } = JSON.parse(text).replay;
    await page.goto("about:blank");
    await app.go(name.slice("save/".length));
    expect(await app.rows(), name).toEqual(played(level, moves.map(([, move]) => move)).board);
  }
  await expect(page.getByRole("button", { name: "Mute" })).toHaveAttribute("aria-pressed", "true");
  await expect(banner(app)).toHaveCount(0);
});
