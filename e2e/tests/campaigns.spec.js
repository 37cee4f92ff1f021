// Campaigns, tutorials and dailies on the screen. What opens and what counts is tested in app/player.
import { DESKTOP, PHONE, SHORT_SIDEWAYS, SMALL_PHONE } from "../support/browser.js";
import { campaign } from "../support/campaigns.js";
import { BRISK, grid, level, presetSettings } from "../support/levels.js";
import { GAMES, makeMove } from "../support/moves.js";
import { played, tilefair } from "../support/site.js";
import { store, stored } from "../support/storage.js";
import { expect, test, thoroughUnless } from "../support/test.js";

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
  test(`the first level of ${game} is won from its map`, thoroughUnless(game === GAMES[0]), async ({ app, page }) => {
    await store(app, { settings: BRISK });
    await app.go(game);
    await app.press("Play level 1");
    const [{ text, solution }] = campaign(game);
    await expect(page.locator(".coach p")).toContainText("Follow the hand");
    await expect(app.dialog).toHaveCount(0);
    await playLine(app, game, solution);
    await expect(app.dialog.getByRole("heading")).toHaveText("Well played!");
    expect(await app.rows()).toEqual(played(text, solution).board);
    await app.press("Next level");
    await expect(app.dialog.getByRole("heading")).toHaveText("Level 2");
    await page.goBack();
    await expect(page.locator(".stop.done")).toHaveCount(1);
    await expect(page.locator(".stop.current")).toHaveText("2");
    await expect(page.locator(".stop.current")).toBeInViewport();
  });

  test(`every tutorial of ${game} can be followed by touch`, { tag: "@thorough" }, async ({ app, page }) => {
    const lessons = campaign(game).filter(({ steps }) => steps.length > 0);
    expect(lessons.length).toBeGreaterThan(0);
    await store(app, { settings: BRISK, progress: { bests: {}, levels: won(game, campaign(game)) } });
    for (const { id, steps } of lessons) {
      await app.go(`${game}/level/${id}`);
      await app.arrived();
      await app.press("Show the lesson");
      await expect(page.locator(".coach p")).toContainText("Follow the hand");
      if (id !== lessons[0].id) await app.press("Play");
      for (const { move, text } of steps) {
        await playLine(app, game, [move]);
        await expect(page.locator(".coach p")).toContainText(text);
      }
    }
  });
}

const LESSON = [
  ...["format = 1", 'title = "Lessons"', "[[level]]", 'id = "first"', 'game = "stars"', grid("board", "RGBY RGBY")],
  ...["[[level.tutorial]]", 'move = "d1"', 'text = "Yellow has gone."'],
  ...["[[level.tutorial]]", 'move = "c1"', 'text = "So has blue."'],
].join("\n");

test("a tutorial takes only its move, is never silent, and can be skipped, and the board stays where it is", async ({ app, page }) => {
  await presetSettings(app, { ...BRISK, look: { effects: false } });
  await app.go();
  await app.paste(LESSON);
  await app.press("Play level 1");
  const before = await app.rows();
  const place = await app.cell("a1");
  await makeMove(app, "stars", "a1");
  expect(await app.rows()).toEqual(before);

  await page.evaluate(() => {
    const note = () => (window.heard ??= []).push([document.querySelector(".coach p")?.textContent]);
    new MutationObserver(note).observe(document.querySelector(".coach"), { childList: true });
  });
  await makeMove(app, "stars", "d1");
  await expect(page.locator(".coach p")).toHaveText("Yellow has gone.");
  const heard = await page.evaluate(() => window.heard);
  expect(heard.filter(([words]) => !words)).toEqual([]);
  expect(await app.cell("a1")).toEqual(place);

  await app.press("Skip");
  const skippedAt = await app.rows();
  await makeMove(app, "stars", "a1");
  await expect.poll(() => app.rows()).not.toEqual(skippedAt);
  expect(await app.cell("a1")).toEqual(place);
  await app.reload();
  await app.rest();
  await expect(page.locator(".coach")).toHaveCount(0);
});

test("the mark of an assisted game is in view on the smallest screens, even during a tutorial", async ({ app, page }) => {
  await presetSettings(app, BRISK);
  await app.go();
  await app.paste(LESSON.replace('game = "stars"', 'game = "stars"\nmode = "clear"\nsolution = "d1 c1 b1 a1"'));
  await app.press("Play level 1");
  for (const name of ["Pause", "Show me a solution"]) await app.press(name);
  await page.locator(".scrubber").waitFor();
  await app.press("Back");
  await page.locator(".coach p").waitFor();
  for (const size of [SMALL_PHONE, SHORT_SIDEWAYS]) {
    await page.setViewportSize(size);
    await expect(page.locator("main").getByText("Assisted", { exact: true })).toBeInViewport({ ratio: 1 });
  }
});

test("the map keeps the next level in view when the window changes its width", async ({ app, page }) => {
  await store(app, { progress: { levels: won("snow", campaign("snow").slice(0, 26)) } });
  await app.go("snow/map");
  for (const size of [DESKTOP, { width: 844, height: 390 }, PHONE]) {
    await page.setViewportSize(size);
    await expect(page.locator(".stop.current")).toBeInViewport();
  }
});

test.describe("dailies", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("follow the browser's date, and build a streak", async ({ app, page }) => {
    await page.clock.setSystemTime("2027-01-04T12:00Z");
    const yesterday = { "daily/snow/2027-01-04": { done: true, on_time: true } };
    await store(app, { settings: BRISK, progress: { bests: {}, levels: yesterday } });
    await app.go("today");
    await app.press("Snow: daily puzzle");
    await app.arrived();
    await app.press("Play");
    expect(page.url()).toContain("2027-01-05");

    const { replay } = await stored(app, "save/snow/daily/2027-01-05");
    await playLine(app, "snow", JSON.parse(tilefair(["solve", "-", "--json"], replay.level)).moves);
    await expect(await app.arrived()).toContainText("2 days running");
    await app.press("Next daily");
    await expect(page).toHaveURL(/stars\/daily\/2027-01-05/);
    await page.goBack();
    await expect(page.getByRole("img", { name: "Your streak is 2 days." })).toBeVisible();
    await app.press("Share my day");
    await expect(app.dialog.getByRole("textbox")).toHaveValue(/^Tilefair, 5 January\n[^]*★★★ Snow\nStreak: 2 days$/);
    await app.arrived();
    await page.keyboard.press("Escape");
    await app.press(/^Snow: daily puzzle, done/);
    await expect(page.locator(".date.done")).toHaveText(["4", "5"]);
    await expect(page.locator(".month h2")).toHaveText("January 2027");
    await expect(page.locator(".weekday")).toHaveText(["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"]);
    await expect(page.getByRole("link", { name: "5 January, done", exact: true })).toBeVisible();
  });
});

test("an achievement is cheered after the move that earns it, and shows in the records", async ({ app, page }) => {
  await presetSettings(app, BRISK);
  await app.open(level("stars", grid("board", "GGBB RRRR RRRR RRRR RRRR RRRR RRRR RRRR")));
  await makeMove(app, "stars", "a2");
  await expect(page.locator(".cheer")).toHaveText("Achievement: Constellation");
  await app.go("records");
  await expect(page.locator(".achievements li:has(.earned)")).toContainText(["Constellation"]);
  await page.getByRole("radio", { name: "Stars" }).check();
  await expect(page.locator(".statistics div", { hasText: "Biggest pop" })).toContainText("28");
});
