// Dragging the pieces of Blocks.
import { BRISK, level, presetSettings } from "../../../e2e/support/levels.js";
import { changedSince, picture, still } from "../../../e2e/support/picture.js";
import { played } from "../../../e2e/support/site.js";
import { expect, test } from "../../../e2e/support/test.js";
import { holdingPoint, slotCentre } from "./driver.js";
import samples from "./samples.js";

test("a cancelled drag puts the piece back", async ({ app }) => {
  await presetSettings(app, BRISK);
  await app.open(samples.shortLevel);
  await still(app);
  const before = await picture(app);
  await app.touch("touchStart", await app.at(...samples.touchDrag.from));
  await app.touch("touchMove", await app.at(...samples.touchDrag.to));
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

test("a piece keeps its grab offset and lands where its corner rounds", ({ app }) =>
  expectExactDrops(app, [["###/.#.", "#/#/#/#/#", "##/#."]]));

test("so does each of the 41 poses", { tag: "@thorough" }, async ({ app }) => {
  const poses = FAMILIES.split(" ").flatMap(posesOf);
  expect(poses).toHaveLength(41);
  const hands = Array.from({ length: 14 }, (_, hand) => [0, 1, 2].map((slot) => poses[(3 * hand + slot) % 41]));
  await expectExactDrops(app, hands);
});

async function expectExactDrops(app, hands) {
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
}
