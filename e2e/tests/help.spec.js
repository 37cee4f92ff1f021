// Help, from the worker to the screen. What it costs, and when it is given, is tested in app/player.
import { goFrozen, openFrozen, pass, runToRest } from "../support/clock.js";
import { SHORT_GAMES } from "../support/games.js";
import { askForHint } from "../support/hints.js";
import { BRISK, grid, level, presetSettings } from "../support/levels.js";
import { GAMES, makeMove } from "../support/moves.js";
import { changedSince, picture, still } from "../support/picture.js";
import { played } from "../support/site.js";
import { expect, test, thoroughUnless } from "../support/test.js";

const assisted = (app) => app.page.locator(".level-title").getByText("Assisted");

for (const game of GAMES) {
  test(`a hint in ${game} is shown and said, can be followed, and marks the game`, thoroughUnless(game === GAMES[0]), async ({ app }) => {
    const { text } = SHORT_GAMES[game];
    await presetSettings(app, BRISK);
    await app.open(text);
    await still(app);
    const before = await picture(app);
    await expect(assisted(app)).toHaveCount(0);
    const move = await askForHint(app);
    await expect.poll(() => changedSince(app, before)).toBeGreaterThan(100);
    await expect(assisted(app)).toHaveCount(1);
    await makeMove(app, game, move);
    expect(await app.rows()).toEqual(played(text, [move]).board);
  });
}

const CLEARABLE = level("stars", 'mode = "clear"', grid("board", "RGGRR"));

test("a shown solution plays itself out, and leaves the player's own game as it was", async ({ app, page }) => {
  await presetSettings(app, { ...BRISK, knows_about_help: false });
  await app.open(CLEARABLE);
  await makeMove(app, "stars", "d1");
  await expect(page.locator(".toast")).toContainText("can no longer be cleared");
  for (const name of ["Pause", "Show me a solution", "Use help"]) await app.press(name);
  await expect(page.locator(".notice")).toContainText("From the start");
  await expect(page.locator(".scrubber")).toHaveText("2 / 2");
  await expect.poll(() => app.rows()).toEqual(["....."]);
  await app.press("Back");
  await expect(assisted(app)).toHaveCount(1);
  expect(await app.rows()).toEqual(["RGG.."]);
});

test("Fruit nudges an idle player with a wiggle that leaves no trace", async ({ app, page }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    window.nudges = 0;
    Worker.prototype.postMessage = function (request, ...rest) {
      window.nudges += Number(String(request).includes('"Nudge"'));
      post.call(this, request, ...rest);
    };
  });
  const nudgesAfter = async (millis) => (await pass(app, millis), page.evaluate(() => window.nudges));
  await goFrozen(app);
  await openFrozen(app, SHORT_GAMES.fruit.text);
  await pass(app, 5000);
  const before = await picture(app);
  expect([await nudgesAfter(5900), await nudgesAfter(200)]).toEqual([0, 1]);
  await expect.poll(async () => (await pass(app, 100), changedSince(app, before))).toBeGreaterThan(100);
  await runToRest(app);
  expect([await nudgesAfter(60_000), await changedSince(app, before)]).toEqual([1, 0]);
  await expect(assisted(app)).toHaveCount(0);
});
