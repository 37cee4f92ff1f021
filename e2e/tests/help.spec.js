// Hints, shown solutions, nudges and lessons, from the worker to the screen.
import { goFrozen, openFrozen, pass, runToRest } from "../support/clock.js";
import { SHORT_GAMES } from "../support/games.js";
import { askForHint } from "../support/hints.js";
import { BRISK, grid, level, orchard, presetSettings } from "../support/levels.js";
import { GAMES, makeMove } from "../support/moves.js";
import { changedSince, picture, still } from "../support/picture.js";
import { played } from "../support/site.js";
import { expect, test } from "../support/test.js";

const assisted = (app) => app.page.locator(".level-title").getByText("Assisted");

/** Waits until a record has played itself out, and gives how many moves it has. */
async function watched(app) {
  await expect(app.page.locator(".scrubber")).toHaveText(/^(\d+) \/ \1$/);
  return Number(await app.page.getByRole("slider").inputValue());
}

for (const game of GAMES) {
  test(`a hint in ${game} is shown and said, can be followed, and marks the game`, async ({ app }) => {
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

test("the first hint says what help costs, and may be declined", async ({ app }) => {
  await app.open(SHORT_GAMES.snow.text);
  await app.press("Hint");
  await expect(app.dialog).toContainText("marked as assisted");
  await app.press("Cancel");
  await expect(assisted(app)).toHaveCount(0);
  await app.press("Hint");
  await app.press("Use help");
  await expect(assisted(app)).toHaveCount(1);
});

const CLEARABLE = level("stars", 'mode = "clear"', grid("board", "RGGRR"));
const SOLVED = {
  stars: [CLEARABLE, "A solution", (rows) => expect(rows).toEqual(["....."])],
  fruit: [
    level("fruit", "moves = 1", "goals = { collect = { R = 1 } }", orchard({ d4: "-" })),
    "could not see what was coming",
    (_, app) => expect(app.page.locator(".goal.met", { hasText: "Strawberries" })).toHaveCount(1),
  ],
  blocks: [
    SHORT_GAMES.blocks.text,
    "could not see what was coming",
    (rows) => expect(rows.join("")).not.toContain("*"),
  ],
  bubbles: [
    level("bubbles", 'shots = "RG"', grid("board", "RR....GG")),
    "A solution",
    (rows) => expect(rows.join("")).not.toMatch(/\w/),
  ],
  snow: [
    level("snow", grid("board", "ABCAB C*ABC BAC*A ABCBA CABAC")),
    "Proved to be the best",
    (rows) => expect(rows.slice(1, 3).join(" ")).toMatch(/\*\*|\*.{5}\*/),
  ],
};

for (const [game, [text, note, checkWon]] of Object.entries(SOLVED)) {
  test(`a shown solution wins ${game}, and leaves the player's own game as it was`, async ({ app, page }) => {
    await presetSettings(app, BRISK);
    await app.open(text);
    const before = await app.rows();
    await app.press("Pause");
    await app.press("Show me a solution");
    await expect(page.locator(".notice")).toContainText(note);
    await expect(page.locator(".notice")).not.toContainText("No win");
    expect(await watched(app)).toBeGreaterThan(0);
    await checkWon(await app.rows(), app);
    await app.press("Back");
    await expect(assisted(app)).toHaveCount(1);
    expect(await app.rows()).toEqual(before);
  });
}

test("Fruit nudges an idle player once, after six seconds, unless that is turned off", async ({ app, page }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    window.nudges = 0;
    Worker.prototype.postMessage = function (job) {
      window.nudges += Number(job.includes('"Nudge"'));
      post.call(this, job);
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

  await presetSettings(app, { nudges: false });
  await app.reload();
  await runToRest(app);
  expect(await nudgesAfter(60_000)).toBe(0);
});

test("a player who is stuck in Blocks is shown how that hand fitted", async ({ app }) => {
  const crowded = grid("board", "...#.#.# ...##.#. ...#.#.# #.#.#.#. .#.#.#.# #.#.#.#. .#.#.#.# #.#.#.#.");
  await presetSettings(app, BRISK);
  await app.open(level("blocks", 'hands = [["#", "##/##", "#"]]', crowded));
  for (const move of ["1:b2", "3:h8"]) await makeMove(app, "blocks", move);
  await app.arrived();
  await app.press("How that hand fitted");
  expect(await watched(app)).toBe(3);
  const filled = (rows) => rows.replace(/[^a-z#]/gi, "").length;
  expect(filled((await app.rows()).join(""))).toBe(filled(crowded.replace("board", "")) + 6);
});

test("Stars says when a board can no longer be cleared, until the move is undone", async ({ app, page }) => {
  const notice = page.locator(".toast", { hasText: "can no longer be cleared" });
  await presetSettings(app, BRISK);
  await app.open(CLEARABLE);
  await makeMove(app, "stars", "d1");
  await expect(notice).toBeVisible();
  await app.press("Undo");
  await expect(notice).toHaveCount(0);
  await makeMove(app, "stars", "b1");
  await app.rest();
  // The worker answers in order, so by the time of this hint the verdict has come.
  await askForHint(app);
  await expect(notice).toHaveCount(0);
});
