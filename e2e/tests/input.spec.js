// Fingers that are quick, clumsy or many.
import { FRAME, goFrozen, openFrozen, pass, runToRest } from "../support/clock.js";
import { SAMPLES, SHORT_GAMES } from "../support/games.js";
import { BRISK, grid, level, presetSettings } from "../support/levels.js";
import { GAMES, makeMove } from "../support/moves.js";
import { paintOnThePage, still } from "../support/picture.js";
import { played } from "../support/site.js";
import { expect, test, thoroughUnless } from "../support/test.js";

for (const game of GAMES) {
  test(`${game} takes moves made faster than their animations, and sound and effects change nothing`, async ({
    app,
  }) => {
    const { text, moves } = SHORT_GAMES[game];
    await goFrozen(app);
    await openFrozen(app, text);
    for (const move of moves) {
      await makeMove(app, game, move);
      await pass(app, FRAME);
      await expect(app.field).toHaveAttribute("data-state", "moving");
    }
    await runToRest(app);
    expect(await app.rows()).toEqual(played(text, moves).board);
  });
}

for (const [place, game] of GAMES.filter((game) => SAMPLES[game].touchDrag).entries()) {
  const { from, to, other, move } = SAMPLES[game].touchDrag;
  test(`a second finger does not steal a drag in ${game}`, thoroughUnless(place === 0), async ({ app }) => {
    const { text } = SHORT_GAMES[game];
    await presetSettings(app, BRISK);
    await app.open(text);
    const first = { ...(await app.at(...from)), id: 1 };
    const second = { ...(await app.at(...other)), id: 2 };
    const strayed = { ...(await app.at(other[0] - 0.1, other[1] - 1)), id: 2 };
    await app.touch("touchStart", first);
    await app.touch("touchStart", first, second);
    await app.touch("touchMove", first, strayed);
    await app.touch("touchEnd", strayed);
    await app.touch("touchMove", { ...(await app.at(...to)), id: 1 });
    await app.touch("touchEnd");
    await expect.poll(() => app.rows()).toEqual(played(text, [move]).board);
  });
}

test("Restart asks before it gives up a game that is under way", { tag: "@thorough" }, async ({ app }) => {
  await presetSettings(app, BRISK);
  await app.open(level("stars", grid("board", "RGBYPRG RGBYPRG")));
  const start = await app.rows();
  for (let pops = 0; pops < 5; pops++) {
    await makeMove(app, "stars", "a2");
    await app.rest();
  }
  const underWay = await app.rows();
  for (const name of ["Pause", "Options", "Restart", "Cancel"]) await app.press(name);
  expect(await app.rows()).toEqual(underWay);
  await app.press("Restart");
  await expect(await app.arrived()).toContainText("Its 5 moves will be lost.");
  await app.press("Restart");
  await expect.poll(() => app.rows()).toEqual(start);
});

test("a dialog ignores a press made before it has arrived, and one that began before", async ({ app, page }) => {
  await presetSettings(app, BRISK);
  await goFrozen(app);
  await openFrozen(app, SHORT_GAMES.stars.text);
  await page.keyboard.press("p");
  const resume = app.dialog.getByRole("button", { name: "Resume" });
  // The entrance is CSS, which the page's clock does not hold back.
  await resume.hover();
  await page.mouse.down();
  await page.mouse.up();
  await page.keyboard.press("Enter");
  await page.mouse.down();
  await pass(app, 300);
  await app.arrived();
  await page.mouse.up();
  await expect(resume).toBeVisible();

  await page.mouse.down();
  await page.mouse.up();
  await expect(app.dialog).toHaveCount(0);
});

test.describe("beside the board", () => {
  const STRIPES = level("stars", grid("board", "RRRRRR GGGGGG RRRRRR GGGGGG RRRRRR GGGGGG"));
  test.beforeEach(({ app }) => presetSettings(app, BRISK));

  test("the second tap of a double tap on Resume makes no move", async ({ app, page }) => {
    await app.open(STRIPES);
    const before = await app.rows();
    await app.press("Pause");
    await app.arrived();
    const { x, y, width, height } = await page.getByRole("button", { name: "Resume" }).boundingBox();
    const point = { x: x + width / 2, y: y + height / 2 };
    // The taps carry their own times, so a slow machine cannot stretch the gap between them.
    const [devTools, start] = [await page.context().newCDPSession(page), Date.now() / 1000];
    const tapAt = async (timestamp) => {
      for (const type of ["mousePressed", "mouseReleased"]) {
        await devTools.send("Input.dispatchMouseEvent", { type, ...point, button: "left", clickCount: 1, timestamp });
      }
    };
    await tapAt(start);
    await tapAt(start + 0.12);
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await app.rest();
    expect(await app.rows()).toEqual(before);
    await tapAt(Date.now() / 1000 + 1);
    await expect.poll(() => app.rows()).not.toEqual(before);
  });

  test("a click on Mute leaves the keys with the board, and shortcuts work on any layout", async ({ app, page }) => {
    await app.open(STRIPES);
    const [before, mute] = [await app.rows(), page.getByRole("button", { name: "Mute" })];
    await mute.click();
    const pressed = await mute.getAttribute("aria-pressed");
    await page.keyboard.press("Space");
    await page.keyboard.press("Space");
    await page.keyboard.press("Space");
    await expect.poll(() => app.rows()).not.toEqual(before);
    await expect(mute).toHaveAttribute("aria-pressed", pressed);
    for (const ctrlKey of [false, true]) {
      const after = await app.rows();
      await page.locator("body").dispatchEvent("keydown", { key: "я", code: "KeyZ", ctrlKey });
      await expect.poll(() => app.rows()).not.toEqual(after);
      await page.locator("body").dispatchEvent("keydown", { key: "н", code: "KeyY", ctrlKey });
      await expect.poll(() => app.rows()).toEqual(after);
    }
    await page.locator("body").dispatchEvent("keydown", { key: "з", code: "KeyP" });
    await app.arrived();
    await page.keyboard.press("p");
    await expect(page.getByRole("dialog")).toHaveCount(0);
  });

  test("a board whose graphics context was lost is drawn again", async ({ app }) => {
    await paintOnThePage(app);
    await app.open(STRIPES);
    await still(app);
    const front = app.field.locator("canvas").last();
    const picture = () => front.evaluate((canvas) => canvas.toDataURL());
    const before = await picture();
    await front.evaluate((canvas) => {
      canvas.getContext("2d").reset();
      canvas.dispatchEvent(new Event("contextrestored"));
    });
    await expect.poll(picture).toBe(before);
  });
});
