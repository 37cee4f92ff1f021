// Fingers that are quick, clumsy or many.
import { FRAME, goFrozen, openFrozen, pass, runToRest } from "../support/clock.js";
import { SHORT_GAMES } from "../support/games.js";
import { BRISK, grid, level, presetSettings } from "../support/levels.js";
import { GAMES, makeMove } from "../support/moves.js";
import { changedSince, picture, still } from "../support/picture.js";
import { holdingPoint, slotCentre } from "../support/places.js";
import { played } from "../support/site.js";
import { expect, test } from "../support/test.js";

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

const DRAGS = {
  fruit: { from: [3.5, 2.5], to: [3.5, 3.5], other: [0.5, 0.5], move: "d3-d4" },
  blocks: { from: slotCentre(2), to: holdingPoint([0, 2], [5, 1], true), other: slotCentre(1), move: "2:a3" },
  bubbles: { from: [2, 8], to: [4, 5], other: [7, 9], move: "up" },
  snow: { from: [1.5, 0.5], to: [1.5, 1.5], other: [3.5, 1.5], move: "b1-b2" },
};

for (const [game, { from, to, other, move }] of Object.entries(DRAGS)) {
  test(`a second finger does not steal a drag in ${game}`, async ({ app }) => {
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

test("a cancelled drag puts the piece back", async ({ app }) => {
  await presetSettings(app, BRISK);
  await app.open(SHORT_GAMES.blocks.text);
  await still(app);
  const before = await picture(app);
  await app.touch("touchStart", await app.at(...DRAGS.blocks.from));
  await app.touch("touchMove", await app.at(...DRAGS.blocks.to));
  await expect.poll(() => changedSince(app, before)).toBeGreaterThan(100);
  await app.touch("touchCancel");
  await expect.poll(() => changedSince(app, before)).toBe(0);
});

/** A piece in each of its turns and reflections, written as a level writes it. */
function posesOf(piece) {
  const flip = (rows) => rows.toReversed();
  const turn = (rows) =>
    [...rows[0]].map((_, col) =>
      flip(rows)
        .map((row) => row[col])
        .join(""),
    );
  const turns = [piece.split("/")];
  while (turns.length < 4) turns.push(turn(turns.at(-1)));
  return [...new Set([...turns, ...turns.map(flip)].map((rows) => rows.join("/")))];
}

const FAMILIES =
  "# ## ### #### ##### ##/## ###/###/### ###/### ##/#. ###/#../#.. ###/#.. .##/##. ###/.#. #./.# #../.#./..#";

test("each of Blocks' 41 poses keeps its grab offset and lands where its corner rounds", async ({ app }) => {
  const poses = FAMILIES.split(" ").flatMap(posesOf);
  expect(poses).toHaveLength(41);
  const hands = Array.from({ length: 14 }, (_, hand) => [0, 1, 2].map((slot) => poses[(3 * hand + slot) % 41]));
  await presetSettings(app, BRISK);
  await app.go();
  for (const hand of hands) {
    const text = level("blocks", `hands = [${JSON.stringify(hand)}]`);
    await app.paste(text);
    await app.rest();
    for (const [slot, pose] of hand.entries()) {
      const [grab, size] = [[1.2, -1.2, 0.7][slot], [pose.split("/")[0].length, pose.split("/").length]];
      const [[x, y], [toX, toY]] = [slotCentre(slot + 1), holdingPoint([2, 1], size, true)];
      for (const [miss, corner] of [
        [0.44, "c2"],
        [-0.56, "b1"],
      ]) {
        await app.swipe(await app.at(x + grab, y), await app.at(toX + grab + miss, toY + miss));
        expect(await app.rows(), pose).toEqual(played(text, [`${slot + 1}:${corner}`]).board);
        await app.page.keyboard.press("z");
      }
    }
  }
});

test("Restart asks before it gives up a game that is under way", async ({ app }) => {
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
