// A gamepad alone plays every game and works the menus.
import { DESKTOP, PHONE, SIDEWAYS, SMALL_PHONE } from "../support/browser.js";
import { faultsOfFit } from "../support/fit.js";
import { Gamepad } from "../support/gamepad.js";
import { SHORT_GAMES } from "../support/games.js";
import { BRISK, grid, level, presetSettings } from "../support/levels.js";
import { GAMES, speech } from "../support/moves.js";
import { replayAfter } from "../support/rewards.js";
import { played } from "../support/site.js";
import { store, stored } from "../support/storage.js";
import { expect, test as base, thoroughUnless } from "../support/test.js";

const test = base.extend({
  pad: async ({ app, page }, use) => {
    await Gamepad.allow(page);
    await use(new Gamepad(app));
  },
});
test.use({ reducedMotion: "reduce" });

const PAIRS = level("stars", 'mode = "clear"', grid("board", "RGGRRBBYY"));

async function begin(app, pad, text) {
  await presetSettings(app, BRISK);
  await app.open(text);
  await pad.connect();
}

for (const game of GAMES) {
  test(`${game} is played to its result by gamepad`, async ({ app, pad }) => {
    const { text, moves } = SHORT_GAMES[game];
    await begin(app, pad, text);
    for (const move of moves) await pad.makeMove(game, move).then(() => app.rest());
    await expect(await app.arrived()).toHaveClass("result");
    expect(await app.rows()).toEqual(played(text, moves).board);
    expect(await pad.count("rumbles")).toBeGreaterThan(0);
  });
}

test("a pad is read only while it is connected, shows its controls once, and pauses the game when it goes", async ({ app, page, pad }) => {
  const scripts = [];
  page.on("request", (request) => request.url().includes("gamepad") && scripts.push(request.url()));
  await page.setViewportSize(SMALL_PHONE);
  await presetSettings(app, BRISK);
  await app.open(SHORT_GAMES.bubbles.text);
  expect([scripts, await pad.count("reads")]).toEqual([[], 0]);

  await pad.plug();
  await expect(await app.arrived()).toContainText("The left stick turns the launcher");
  expect(await page.evaluate(faultsOfFit, [])).toEqual([]);
  await pad.press("b");
  await expect(app.dialog).toHaveCount(0);

  await pad.plug(false);
  const reads = await pad.count("reads");
  await expect(await app.arrived()).toHaveClass("pause");
  expect(await pad.count("reads")).toBe(reads);
  await pad.plug();
  await pad.press("start");
  await expect(app.dialog).toHaveCount(0);
});

test("the stick has a dead zone, repeats, and aims finely", async ({ app, pad }) => {
  await begin(app, pad, PAIRS);
  await pad.press("up");
  await pad.push(0.3, 0.2);
  await expect(speech(app)).toHaveText(/^e1, /);
  await pad.push(1, 0.2);
  await expect(speech(app)).toHaveText(/^i1, /);
  await pad.push();

  await app.open(SHORT_GAMES.bubbles.text);
  const turnFor = async (push) => {
    await pad.press("up");
    await pad.push(push);
    await app.page.waitForTimeout(900);
    await pad.push();
    return Number(/([\d.]+) degrees? right/.exec(await speech(app).textContent())[1]);
  };
  const [gently, fully] = [await turnFor(0.37), await turnFor(1)];
  expect(gently).toBeGreaterThan(0.5);
  expect(gently).toBeLessThan(fully / 2);
});

test("buttons undo, redo, hint, aim a booster, cancel, and reach the tools", async ({ app, page, pad }) => {
  await replayAfter(app, "blocks", 20);
  await pad.connect();
  const chisel = (count) => page.getByRole("button", { name: `Chisel booster, ${count} left` });
  await pad.press("lt");
  await expect(page.getByRole("button", { name: "Cancel the Chisel booster" })).toBeVisible();
  await pad.press("b", "select");
  await expect(chisel(2)).toBeFocused();
  await pad.press("b");
  await expect(app.field).toBeFocused();
  await pad.press("select", "a", "up", "rt");
  await expect(chisel(1)).toBeVisible();
  await pad.press("lb");
  await expect(chisel(2)).toBeVisible();
  await pad.press("rb");
  await expect(chisel(1)).toBeVisible();
  await pad.press("y");
  await expect(speech(app)).toHaveText(/^Place piece/, { timeout: 60_000 });
});

test("a result leads to its review and to a solution, and each leads back", async ({ app, page, pad }) => {
  await begin(app, pad, PAIRS);
  for (const move of ["f1", "f1", "d1", "b1"]) await pad.makeMove("stars", move).then(() => app.rest());
  await app.arrived();
  await pad.press("b");
  await expect(page.getByRole("button", { name: "Result" })).toBeFocused();
  await pad.press("a");
  await pad.choose("Review");
  const headline = page.getByRole("heading", { level: 1 });
  await expect(headline).toHaveText("Move 3 cost you most");
  await pad.press("lb");
  await expect(headline).toHaveText(/^Move 2 /);
  await pad.choose("Try from here");
  await expect(page.locator(".level-title")).toContainText("Assisted");

  await app.rest();
  await pad.press("start");
  await pad.choose("Show me a solution");
  const position = page.getByRole("slider");
  await expect(position).toHaveValue((await position.getAttribute("max")) ?? "");
  const end = Number(await position.inputValue());
  await pad.choose("Previous move");
  await expect(position).toHaveValue(String(end - 1));
  await pad.press("b");
  await expect(page.getByRole("button", { name: "Undo" })).toBeVisible();
});

for (const size of [PHONE, DESKTOP]) {
  test(`the menus are walked from Home to a level, ${size.width} px wide`, thoroughUnless(size === PHONE), async ({ app, page, pad }) => {
    await page.setViewportSize(size);
    await replayAfter(app, "blocks", 20);
    await app.go();
    await pad.connect();
    await expect(page.locator(".stall .button")).toBeFocused();
    await pad.reach(page.locator("button.attraction").first());
    await pad.reach(page.locator(".stall a").last());
    await pad.press("start");

    await pad.reach(page.getByRole("slider", { name: "Sounds" }));
    await pad.press("left", "left");
    for (const control of [page.getByRole("switch", { name: "Dim backdrop" }), page.getByRole("radio", { name: "Calm" })]) {
      await pad.reach(control);
      await pad.press("a");
    }
    expect(await stored(app, "settings")).toMatchObject({ sounds: 70, dim_backdrop: true, look: { speed: 70 } });
    await pad.press("b");

    await pad.choose("More");
    await pad.choose("Records");
    const scrolled = () => page.locator(".scroller").evaluate((it) => it.scrollTop / (it.scrollHeight - it.clientHeight));
    await page.locator(".records").waitFor();
    await expect.poll(() => pad.press("down", "down").then(scrolled), { intervals: [0] }).toBeGreaterThan(0.99);
    await pad.push(0, 0, 0, -1);
    await expect.poll(scrolled).toBe(0);
    await pad.push();
    await pad.press("b");

    await pad.reach(page.locator('.stall[data-game="blocks"] a.name'));
    await pad.press("a");
    await expect(page.locator(".proclamation .dismiss")).toBeFocused();
    await pad.press("b", "select");
    await expect(page.locator(".onward")).toBeFocused();
    await pad.press("select");
    await pad.choose("How to play");
    await expect(page.getByRole("heading", { name: "With a gamepad" })).toBeAttached();
    await pad.press("b");
    await expect(page.locator(".onward")).toBeFocused();
    await pad.press("up");
    await pad.reach(page.getByRole("link", { name: /^Level 18\b/ }));
    await pad.press("a");
    await pad.choose("Play");
    await expect(app.field).toBeFocused();
  });
}

/** Runs in the page: the controls to which no run of steps leads from the one that has the focus. */
async function outOfReach() {
  const { controlsIn, focus, focused, moveFocus, restoreFocus, topLayer } = await import(new URL("focus-navigation.js", location.href).href);
  restoreFocus([]);
  const reached = new Set([focused()]);
  for (const from of reached) {
    for (const [across, down] of [[0, 1], [0, -1], [1, 0], [-1, 0]]) {
      if (across && from.matches("select, [type=range]")) continue;
      focus(from);
      // A step may only scroll.
      for (let steps = 0; steps < (down ? 30 : 1) && focused() === from; steps++) moveFocus(across, down);
      reached.add(focused());
    }
  }
  return controlsIn(topLayer()).flatMap((control) => (reached.has(control) ? [] : [control.outerHTML.slice(0, 140)]));
}

for (const size of [SMALL_PHONE, SIDEWAYS, DESKTOP]) {
  test(`the D-pad reaches every control at ${size.width}×${size.height}`, thoroughUnless(size === SMALL_PHONE), async ({ app, page }) => {
    const expectAllInReach = async (where) => expect.soft(await page.evaluate(outOfReach), where).toEqual([]);
    await page.setViewportSize(size);
    await replayAfter(app, "bubbles", 22);
    await expectAllInReach("a game");
    for (const button of ["Pause", "Options"]) await app.press(button).then(() => app.arrived()).then(() => expectAllInReach(button));
    for (const [route, screen] of [["", "home"], ["today", "page"], ["bubbles/map", "map"], ["records", "records"], ["bubbles/daily", "page:not(.records)"], ["bubbles/help", "manual"]]) {
      await app.go(route);
      await page.locator(`main.${screen}`).waitFor();
      await expectAllInReach(`#/${route}`);
    }
  });
}

test("a list is stepped through, in an Options that fits with every row", async ({ app, page, pad }) => {
  await page.setViewportSize(SMALL_PHONE);
  await app.go();
  await pad.connect();
  await pad.press("start");
  await pad.reach(page.getByRole("combobox"));
  expect(await page.evaluate(faultsOfFit, [])).toEqual([]);
  await pad.press("right");
  await expect.poll(() => stored(app, "settings")).toMatchObject({ language: "en" });
});

test("a tutorial is followed and skipped", async ({ app, page, pad }) => {
  await store(app, { settings: BRISK });
  await app.go("blocks/level/first-gems");
  await page.locator(".coach p").waitFor();
  await pad.connect();
  await pad.press("select");
  await pad.reach(page.locator(".aside button"));
  await pad.press("a");
  await expect(page.locator(".coach p")).toHaveCount(0);
  await expect(app.field).toBeFocused();
});

test("a text field is filled in from a keyboard on the screen", async ({ app, page, pad }) => {
  await app.go();
  await pad.connect();
  await pad.choose("More");
  await pad.choose("Open a level");
  const field = page.locator("textarea");
  await pad.reach(field);
  await pad.press("a");
  await page.getByRole("dialog", { name: "On-screen keyboard" }).waitFor();
  for (const key of ["w", "Capitals", "S", "Space", "Z"]) await pad.choose(key);
  await pad.press("x", "b");
  await expect(field).toHaveValue("wS ");
  await expect(field).toBeFocused();
});
