// The studio where it meets the browser: pointers, keys, its worker, files and layout. Its policy is tested in app/studio.
import { readFileSync } from "node:fs";
import path from "node:path";

import AxeBuilder from "@axe-core/playwright";

import { DESKTOP, SCREENS } from "../support/browser.js";
import { BRISK, grid, level, presetSettings } from "../support/levels.js";
import { makeMove } from "../support/moves.js";
import { scratch, tilefair } from "../support/site.js";
import { Studio } from "../support/studio.js";
import { expect, test } from "../support/test.js";

const POND = level("fruit", "moves = 6", grid("board", "????? ????? ????? ????? 3????"), "[goals]", 'clear = ["shell"]');
const TWO_POPS = level("stars", 'name = "Two pops"', 'mode = "clear"', grid("board", "RGGR RGGR"));
const ONE_SWAP = level("snow", 'name = "One swap"', grid("board", "A*BCA BCABC C*BAC ABCBA BCABC"));

const solutionOf = (text) => /^solution = "(.*)"/m.exec(text)[1].split(" ");

async function expectAccessible(page) {
  await page.evaluate(() => document.getAnimations().forEach((each) => each.cancel()));
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`)).toEqual([]);
}

test.use({ showsWorld: true });
test.beforeEach(({ app }) => presetSettings(app, BRISK));

test.describe("on a desktop", () => {
  test.use({ viewport: DESKTOP, hasTouch: false });

  test("a Fruit level is drawn, tuned, saved, accepted by check and shared", async ({ app, page }) => {
    const studio = new Studio(app);
    await studio.go();
    await app.press("New Fruit level");
    await page.getByLabel("Level name").fill("Low tide");
    await page.getByLabel("Seed").fill("tide");
    await app.press("Mirror");
    await studio.pick("thick shell");
    await studio.stroke("b6", "d6");
    await studio.pick("thin syrup");
    await studio.stroke("c3", "c4");
    expect(await studio.grid()).toContain("?222222?");
    expect(await studio.grid("floor")).toContain("..1..1.. ..1..1..");

    await app.press("Tune to Medium");
    await expect(studio.source).toHaveValue(/difficulty = "medium"/);
    await expect(page.getByText(/^Moves went from 20 to \d+/)).toBeVisible();
    await expect(studio.outlook).toContainText("Medium");
    await app.press("Save and share");
    const saved = await studio.download("Save as a file");
    expect(saved.name).toBe("low-tide.toml");
    tilefair(["check", "--strict", saved.path]);

    await app.press("Share a link");
    await expect(page.getByLabel("Link", { exact: true })).toHaveValue(/#\/link\//);
  });

  test("the text and the board follow each other, and a fault is shown on its cells", async ({ app, page }) => {
    const studio = new Studio(app);
    await studio.edit(POND);
    await app.press("Text");
    await studio.source.fill(`# Mine.\n${POND.replace("?????", "RRR??")}`);
    await expect(page.locator(".at-fault")).toHaveCount(3);
    await expect(page.getByRole("button", { name: /^Line 6: a1 of board is in a match/ })).toBeVisible();
    await expect(page.getByRole("button", { name: "Playtest" })).toBeDisabled();
    await expectAccessible(page);

    await studio.pick("pear");
    await studio.stroke("b1");
    await expect(page.locator(".at-fault")).toHaveCount(0);
    await expect(studio.source).toHaveValue(/^# Mine\.\n[^]*solution = [^]*\nRGR\?\?\n/);

    await app.press("Rules");
    const moves = page.getByLabel("Moves", { exact: true });
    await moves.fill("a dozen");
    await moves.press("Enter");
    await expect(page.getByRole("alert").filter({ hasText: "Moves has not changed" })).toBeVisible();
    await expect(moves).toHaveValue("6");
  });

  test("the worker gives the command line's figures, a heat map and a line to watch", async ({ app, page }) => {
    const studio = new Studio(app);
    await studio.edit(POND);
    await expect(studio.outlook).toHaveAttribute("data-games", "1000");
    const [rated] = JSON.parse(tilefair(["rate", "-", "--json", "--bot", "casual", "--games", "1000"], POND));
    await expect(studio.outlook).toContainText(`wins ${Math.round(Math.round(1000 * rated.win_rate) / 10)}%`);
    await page.getByRole("switch", { name: "Heat map on the board" }).check();
    await expect(page.locator(".easel text")).toHaveText(["100%"]);
    await expect(page.locator(".chart .limit")).toHaveCount(1);
    await expectAccessible(page);

    const moves = solutionOf(await studio.text()).length;
    await app.press("Watch");
    await expect(page.getByText(`${moves} / ${moves}`)).toBeVisible();
    await app.press("Back");
    await expect(studio.outlook).toBeVisible();
  });

  test("a worker that is busy with an earlier text is replaced", async ({ app, page }) => {
    const studio = new Studio(app);
    await studio.edit(level("fruit", "moves = 200000", "width = 4", "height = 4", "goals.collect.R = 900000"));
    await expect(studio.outlook).toContainText("wins 0%");
    await page.getByLabel("Moves", { exact: true }).fill("1");
    await page.keyboard.press("Enter");
    await expect(page.getByText("Not solved within the budget")).toBeVisible();
  });

  test("the keyboard paints, fills and undoes, and each cell is spoken", async ({ app, page }) => {
    const studio = new Studio(app);
    await studio.edit(TWO_POPS);
    const type = async (keys) => {
      for (const key of keys.split(" ")) await page.keyboard.press(key);
    };
    await page.getByRole("application", { name: "Board" }).focus();
    await type("b Space Shift+ArrowRight ArrowDown Delete");
    expect(await studio.grid()).toBe("BBGR R.GR");
    await expect(page.getByText("b2, empty")).toBeAttached();
    await type("Control+z");
    await app.press("Fill");
    await page.getByRole("application", { name: "Board" }).focus();
    await type("y ArrowRight ArrowRight Enter");
    expect(await studio.grid()).toBe("BBYR RYYR");
  });

  test("a pack is ordered, saved, played, and downloaded as the site that export writes", async ({ app, page }) => {
    const studio = new Studio(app);
    await studio.edit(TWO_POPS);
    for (const name of ["Save and share", "Add to a pack", "Add"]) await app.press(name);
    await page.getByLabel("Pack title").fill("<b>Tides</b>");
    await page.getByLabel("Pack title").blur();
    for (const file of [ONE_SWAP, POND]) await app.paste(file);
    await app.press("Move One swap earlier");
    await page.getByRole("button", { name: "Take One swap out of the pack" }).dblclick();
    await expect(page.getByText("“One swap” is now a draft of its own.")).toBeVisible();
    await expect(page.locator("ol .called")).toHaveText(["1. Two pops", "2. Untitled level"]);
    await app.press("Undo");
    await expect(page.locator("ol .called")).toHaveText(["1. One swap", "2. Two pops", "3. Untitled level"]);
    await expect(page.getByText("Every level passes its checks.")).toBeVisible();
    await expect(page.locator(".chart .dot")).toHaveCount(2);
    await expectAccessible(page);

    const pack = await studio.download("Save as a file");
    const exported = path.join(scratch(), "site.zip");
    tilefair(["export", exported, "--zip", "--levels", pack.path]);
    const site = await studio.download("Download as a site");
    expect(site.name).toBe("b-tides-b.zip");
    expect(site.bytes.equals(readFileSync(exported))).toBe(true);

    await app.press("Play");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("<b>Tides</b>");
    await app.press("Back");
    await page.getByLabel("Pack title").waitFor();
  });
});

test("a finger paints, a playtest comes back with its line, and the draft outlives a reload", async ({ app, page }) => {
  const studio = new Studio(app);
  await studio.edit(TWO_POPS);
  await studio.pick("blue");
  await app.swipe(await studio.cell("a2"), await studio.cell("d2"));
  await expect.poll(() => studio.grid()).toBe("RGGR BBBB");

  await app.press("Playtest");
  for (const move of ["a2", "b2", "a2"]) {
    await app.rest();
    await makeMove(app, "stars", move);
  }
  await expect(app.dialog).toContainText("Well played!");
  await app.press("Keep my line");
  await expect(studio.source).toHaveValue(/solution = "a2 b2 a2"/);
  await expect(page.getByRole("button", { name: "Undo" })).toBeEnabled();

  await app.reload();
  expect(await studio.grid()).toBe("RGGR BBBB");
  await app.press("Back");
  await expectAccessible(page);
  await app.press("Delete Two pops");
  await app.press("Delete");
  await expect(page.locator(".draft")).toHaveCount(0);
});

test("a campaign level and an imported file open as starting points, and anything else is refused", { tag: "@thorough" }, async ({ app, page }) => {
  const studio = new Studio(app);
  await studio.go();
  await app.press("From an Adventure");
  await (await app.arrived()).getByLabel("Game").selectOption("Snow");
  await page.getByLabel("Level", { exact: true }).selectOption({ index: 2 });
  await app.press("Use this");
  const opened = await studio.text();
  await expect(studio.outlook).toContainText("Par is");
  expect(await studio.text()).toBe(opened);

  await app.press("Back");
  await page.getByLabel("Open a file").setInputFiles({ name: "board.txt", mimeType: "text/plain", buffer: Buffer.from("3x2c3s2:1,1,2,3,3,2") });
  await expect(studio.outlook).toContainText("For score");
  await app.paste("a shopping list");
  await expect(app.dialog).toContainText("could not be opened");
});

test("every pane fits every screen", { tag: "@thorough" }, async ({ app, page }) => {
  const studio = new Studio(app);
  await studio.go();
  await app.press("New Fruit level");
  await expect(studio.source).toHaveValue(/^solution = /m);
  for (const tab of ["Rules", "Draw"]) {
    await app.press(tab);
    await expectAccessible(page);
  }
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    const misfits = await page.locator("main :is(button, a, input)").evaluateAll((controls) =>
      controls
        .map((control) => [control.outerHTML, control.getBoundingClientRect()])
        .filter(([html, box]) => box.width > 0 && (Math.min(box.width, box.height) < 44 || (box.right > innerWidth && !html.includes("brush"))))
        .map(([html]) => html),
    );
    expect(misfits, JSON.stringify(screen)).toEqual([]);
    const [first, second] = [await studio.cell("a1"), await studio.cell("b1")];
    expect(second.x - first.x, JSON.stringify(screen)).toBeGreaterThanOrEqual(28);
  }
});
