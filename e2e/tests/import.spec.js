// Other programs' real files, read where they are installed. Without them these tests are skipped, except in CI.
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";

import { BRISK, presetSettings } from "../support/levels.js";
import { makeMove } from "../support/moves.js";
import { DATA, tilefair } from "../support/site.js";
import { expect, test, thoroughUnless } from "../support/test.js";

const FILES = [
  { kind: "a SameGame position", game: "stars", file: path.join(DATA, "samegame/01.txt") },
  { kind: "a list of Tatham's game IDs", game: "stars", file: path.join(DATA, "tatham-ids.txt"), place: 2 },
  { kind: "Frozen Bubble's pack", game: "bubbles", file: "/usr/share/games/frozen-bubble/data/levels", place: 1 },
];

const WAYS = {
  async picker(app, file) {
    await app.pressInMore("Open a level");
    const chooser = app.page.waitForEvent("filechooser");
    await (await app.arrived()).getByText("Choose a file").click();
    await (await chooser).setFiles(file);
  },
  async drop({ page }, file) {
    const devtools = await page.context().newCDPSession(page);
    const data = { items: [], files: [file], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await devtools.send("Input.dispatchDragEvent", { type, x: 200, y: 400, data });
    }
  },
  async paste({ page }, file) {
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.evaluate((text) => navigator.clipboard.writeText(text), readFileSync(file, "utf8"));
    await page.keyboard.press("ControlOrMeta+v");
  },
};

for (const [order, { kind, game, file, place }] of FILES.entries()) {
  const run = (command, ...options) => JSON.parse(tilefair([command, file, "--id", `${place ?? 1}`, "--json", ...options]));
  const openBy = async (way, app) => {
    test.skip(!existsSync(file) && !process.env.CI, `${file} is not here`);
    await presetSettings(app, BRISK);
    await app.go();
    await WAYS[way](app, file);
    if (place) await app.page.locator("button.level").nth(place - 1).click();
    expect(await app.rows()).toEqual(run("play").board);
  };

  for (const [wayOrder, way] of Object.keys(WAYS).entries()) {
    test(`${kind} opens by ${way}`, thoroughUnless(order === wayOrder), ({ app }) => openBy(way, app));
  }

  test(`${kind} is played to its end`, { tag: "@thorough" }, async ({ app }) => {
    await openBy("picker", app);
    const { moves } = run("solve", "--nodes", game === "stars" ? "20000" : "20");
    const end = run("play", "--moves", moves.join(" "));
    for (const move of moves) await makeMove(app, game, move);
    await app.arrived();
    expect([await app.rows(), await app.finalScore()]).toEqual([end.board, end.score]);
  });
}
