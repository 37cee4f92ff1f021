// A review, from the worker to the screen. Its verdicts and what it costs are tested natively.
import { SHORT_GAMES } from "../support/games.js";
import { BRISK, grid, level, presetSettings } from "../support/levels.js";
import { GAMES, makeMove, speech } from "../support/moves.js";
import { expect, test, thoroughUnless } from "../support/test.js";

test("a lost game's review shows where it turned, plays the better move, and lets the player try it", async ({ app, page }) => {
  await presetSettings(app, BRISK);
  await app.open(level("stars", 'mode = "clear"', grid("board", "RGGRRBBYY")));
  for (const move of ["f1", "f1", "d1", "b1"]) await makeMove(app, "stars", move).then(() => app.rest());
  await app.arrived();
  await app.press("Review");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Move 3 cost you most");
  await expect(speech(app)).toContainText("can never pop");
  await app.press("Better move");
  await expect(app.field).toHaveAttribute("data-rows", "RRR......");

  await page.getByRole("slider").press("ArrowLeft");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/^Move 2 /);
  await page.keyboard.press("ArrowRight");
  await app.press("Try from here");
  await expect(page.locator(".level-title")).toContainText("Assisted");
  expect(await app.rows()).toEqual(["RGGRR...."]);
});

for (const game of GAMES) {
  test(`a game of ${game} is reviewed from its result`, thoroughUnless(false), async ({ app, page }) => {
    const { text, moves } = SHORT_GAMES[game];
    await presetSettings(app, BRISK);
    await app.open(text);
    for (const move of moves) await makeMove(app, game, move).then(() => app.rest());
    await app.arrived();
    await app.press("Review");
    await expect(page.getByRole("heading", { name: "You, or the deal?" })).toBeVisible({ timeout: 60_000 });
  });
}
