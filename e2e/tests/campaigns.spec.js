// Campaigns, tutorials and dailies, as a player meets them.
import { DESKTOP, PHONE } from "../support/browser.js";
import { campaign } from "../support/campaigns.js";
import { BRISK, grid, level } from "../support/levels.js";
import { GAMES, makeMove } from "../support/moves.js";
import { played } from "../support/site.js";
import { anotherTab, store, stored } from "../support/storage.js";
import { expect, test } from "../support/test.js";

const won = (game, levels) => Object.fromEntries(levels.map(({ id }) => [`${game}/${id}`, { done: true, stars: 1 }]));

async function playLine(app, game, moves) {
  const movesMade = async () => (await stored(app, `save/${app.page.url().split("#/")[1]}`))?.replay.moves.length ?? 0;
  for (const move of moves) {
    await app.rest();
    const made = await movesMade();
    await makeMove(app, game, move);
    // A tap on a button becomes a click a moment later, and the next move must not overtake it.
    await expect.poll(movesMade, { message: move, intervals: [20] }).toBe(made + 1);
  }
}

for (const game of GAMES) {
  test(`the first ten levels of ${game} are won one after another from its map`, async ({ app, page }) => {
    await store(app, { settings: BRISK });
    await app.go();
    for (const name of [new RegExp(`^${game}$`, "i"), /^Adventure/, "Play level 1"]) await app.press(name);
    for (const [place, { text, solution }] of campaign(game).slice(0, 10).entries()) {
      await expect(app.dialog.getByRole("heading")).toHaveText(`Level ${place + 1}`);
      await app.press("Play");
      await playLine(app, game, solution);
      await expect(app.dialog.getByRole("heading")).toHaveText("Well played!");
      expect(await app.rows()).toEqual(played(text, solution).board);
      await app.press("Next level");
    }
    await expect(app.dialog.getByRole("heading")).toHaveText("Level 11");
    await page.goBack();
    await expect(page.locator(".stop.done")).toHaveCount(10);
    await expect(page.locator(".stop.current")).toHaveText("11");
    await expect(page.locator(".stop.current")).toBeInViewport();
  });

  test(`every tutorial of ${game} says each sentence after its move`, async ({ app, page }) => {
    const lessons = campaign(game).filter(({ steps }) => steps.length > 0);
    expect(lessons.length).toBeGreaterThan(0);
    await store(app, { settings: BRISK, progress: { bests: {}, levels: won(game, campaign(game)) } });
    for (const { id, steps } of lessons) {
      await app.go(`${game}/level/${id}`);
      await app.arrived();
      await app.press("Show the lesson");
      await expect(page.locator(".coach p")).toContainText("Follow the hand");
      await app.press("Play");
      for (const { move, text } of steps) {
        await playLine(app, game, [move]);
        await expect(page.locator(".coach p")).toHaveText(text);
      }
    }
  });
}

test("a tutorial takes only its move, keeps quiet until the board has settled, and can be skipped", async ({ app, page }) => {
  const [{ id, steps }] = campaign("stars");
  await app.go(`stars/level/${id}`);
  await app.arrived();
  await app.press("Play");
  const before = await app.rows();
  await makeMove(app, "stars", "a6");
  expect(await app.rows()).toEqual(before);

  await page.evaluate(() => {
    const note = () => (window.heard ??= []).push([document.querySelector(".coach p")?.textContent, document.querySelector(".field").dataset.state]);
    new MutationObserver(note).observe(document.querySelector(".coach"), { childList: true });
  });
  await makeMove(app, "stars", steps[0].move);
  await expect(page.locator(".coach p")).toHaveText(steps[0].text);
  const heard = await page.evaluate(() => window.heard);
  expect(heard[0]).toEqual(["", "moving"]);
  expect(heard.filter(([words, state]) => words && state === "moving")).toEqual([]);

  await app.press("Skip");
  const skippedAt = await app.rows();
  await makeMove(app, "stars", "a6");
  await expect.poll(() => app.rows()).not.toEqual(skippedAt);
  await app.reload();
  await app.rest();
  await expect(page.locator(".coach")).toHaveCount(0);
});

const member = (id, ...keys) => ["[[level]]", `id = "${id}"`, 'game = "stars"', 'mode = "clear"', ...keys].join("\n");
const TRAP = member("a trap/1", 'solution = "b1 a1"', grid("board", "RGGRR"));
const PACK = ["format = 1", 'title = "Two"', TRAP, member("end", grid("board", "RR"))].join("\n");

test("a level that has been lost three times can be skipped, and stays as it was", async ({ app, page }) => {
  await store(app, { settings: BRISK });
  await app.go();
  await app.paste(PACK);
  await app.press("Play level 1");
  await app.arrived();
  await app.press("Play");
  for (let losses = 1; losses <= 3; losses++) {
    expect(await app.rows()).toEqual(["RGGRR"]);
    await playLine(app, "stars", ["d1", "b1"]);
    await expect((await app.arrived()).getByRole("button", { name: "Skip this level" })).toHaveCount(losses === 3 ? 1 : 0);
    await app.press(losses === 3 ? "Skip this level" : "Try again");
  }
  await expect(app.dialog.getByRole("heading")).toHaveText("Level 2");
  await app.reload();
  await expect(app.dialog.getByRole("heading")).toHaveText("Level 2");
  await app.press("Map");
  await expect(page.locator(".stop.open")).toHaveText("1");
});

test("the map keeps the next level in view when the window changes its width", async ({ app, page }) => {
  await store(app, { progress: { levels: won("snow", campaign("snow").slice(0, 26)) } });
  await app.go("snow/map");
  for (const size of [DESKTOP, { width: 844, height: 390 }, PHONE]) {
    await page.setViewportSize(size);
    await expect(page.locator(".stop.current")).toBeInViewport();
  }
});

test("watching a level solved is marked, opens the next level, and earns two stars", async ({ app, page }) => {
  await app.go();
  await app.paste(PACK);
  await app.press("Play level 1");
  await app.arrived();
  for (const name of ["Watch it solved", "Use help"]) await app.press(name);
  await expect(page.locator(".scrubber")).toHaveText("2 / 2");
  await app.press("Back");
  await app.arrived();
  await app.press("Play");
  await playLine(app, "stars", ["b1", "a1"]);
  await expect(await app.arrived()).toContainText("Assisted");
  await app.press("Map");
  await expect(page.getByRole("link", { name: /^Level 1.*2 stars/ })).toBeVisible();
  await expect(page.locator(".stop.current")).toHaveText("2");
});

test("an address of a locked level, an unknown one or a day to come says why it leads back", async ({ app, page }) => {
  const cases = [
    [`snow/level/${campaign("snow")[5].id}`, "Win the level before it", "snow/map"],
    ["snow/level/nowhere", "There is no level", "snow/map"],
    ["snow/daily/2999-01-01", "has not come yet", "snow/daily"],
  ];
  for (const [route, words, leadsTo] of cases) {
    await app.go(route);
    await expect(app.dialog).toContainText(words);
    expect(page.url()).toBe(`${app.url}#/${leadsTo}`);
  }
});

test.describe("dailies", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("follow the local date, are the same for everyone, and build a streak", async ({ app, page, browser }) => {
    await page.clock.setSystemTime("2027-01-04T12:00Z");
    const yesterday = { "daily/snow/2027-01-04": { done: true, on_time: true } };
    await store(app, { settings: BRISK, progress: { bests: {}, levels: yesterday } });
    await app.go();
    await app.press("Snow: daily puzzle");
    await app.arrived();
    await app.press("Play");
    expect(page.url()).toContain("2027-01-05");

    const stranger = await anotherTab(app, await browser.newContext({ timezoneId: "America/Lima" }));
    await stranger.page.clock.setSystemTime("2027-02-01T12:00Z");
    await stranger.go("snow/daily/2027-01-05");
    await stranger.arrived();
    await stranger.press("Play");
    expect(await stranger.rows()).toEqual(await app.rows());
    await stranger.page.context().close();

    const { replay } = await stored(app, "save/snow/daily/2027-01-05");
    await playLine(app, "snow", /solution = "+([^"]*)"/.exec(replay.level)[1].trim().split(/\s+/));
    await expect(await app.arrived()).toContainText("2 days running");
    await app.press("Calendar");
    await expect(page.locator(".date.done")).toHaveText(["4", "5"]);
  });
});

test("an achievement is cheered after the move that earns it, and shows in the records", async ({ app, page }) => {
  await app.open(level("stars", grid("board", "GGBB RRRR RRRR RRRR RRRR RRRR RRRR RRRR")));
  await makeMove(app, "stars", "a2");
  await expect(page.locator(".cheer")).toHaveText("Achievement: Constellation");
  await app.go("records");
  await expect(page.locator(".achievements li:has(.earned)")).toContainText(["Constellation"]);
  await page.getByRole("radio", { name: "Stars" }).check();
  await expect(page.locator(".statistics div", { hasText: "Biggest pop" })).toContainText("28");
});
