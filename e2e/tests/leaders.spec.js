// Leaderboards, against the real server and on a static site. What is posted, and when, is tested in app/player.
import AxeBuilder from "@axe-core/playwright";

import { App } from "../support/app.js";
import { Gamepad } from "../support/gamepad.js";
import { BRISK, presetSettings } from "../support/levels.js";
import { startServer } from "../support/server.js";
import { tilefair } from "../support/site.js";
import { expect, test as base } from "../support/test.js";

const test = base.extend({
  // Behind a proxy, so that each rival can have an address, and so a rate limit, of their own.
  served: async ({ app }, use) => {
    const server = await startServer("--behind-proxy");
    const served = new App(app.page, server.url);
    await presetSettings(served, BRISK);
    await use(served);
    await app.page.close();
    await server.stop();
  },
});
test.use({ timezoneId: "UTC", reducedMotion: "reduce", showsWorld: true });

const daily = (daysAgo) => `snow/daily/${new Date(Date.now() - daysAgo * 86_400_000).toISOString().slice(0, 10)}`;
const rows = (app) => app.page.locator(".ranks li");
const ranking = (app) => app.dialog.locator(".ranking");
const stored = (app, name) =>
  app.page.evaluate((name) => JSON.parse(localStorage[Object.keys(localStorage).find((key) => key.endsWith(`:${name}`))] ?? "null"), name);

/** Opens a Snow daily, and gives a winning entry for it. */
async function open(app, contest) {
  await app.go(contest);
  await app.arrived();
  await app.press("Play");
  await app.rest();
  const { hash, replay } = await stored(app, `save/${contest}`);
  const { moves } = JSON.parse(tilefair(["solve", "-", "--json"], replay.level));
  return { format: 1, contest, hash, assisted: false, moves: moves.map((move) => [0, move]), clock: 0 };
}

async function play(app, moves) {
  for (const [, move] of moves) {
    for (const cell of move.split("-")) await app.tap(await app.cell(cell));
    await app.rest();
  }
  await app.arrived();
}

async function postAsRival(app, number, name, entry) {
  const headers = { "tilefair-key": String(number).padStart(32, "0"), "x-forwarded-for": `192.0.2.${number}` };
  const answer = await fetch(`${app.url}api/v1/entries`, { method: "POST", headers, body: JSON.stringify({ ...entry, name }) });
  expect(answer.status, await answer.text()).toBe(200);
}

async function names(app, contest) {
  const { top } = await (await fetch(`${app.url}api/v1/contests/${contest}`)).json();
  return top.map((row) => row.name);
}

async function giveName(app, name) {
  await (await app.arrived()).getByRole("textbox", { name: "Name" }).fill(name);
  await app.page.keyboard.press("Enter");
}

function apiCalls(app) {
  const calls = [];
  app.page.on("request", (request) => request.url().includes("/api/") && calls.push(request.url()));
  return calls;
}

test("a game is posted only once its player agrees, and is ranked below the top 50", async ({ served: app }) => {
  const [contest, calls, markup] = [daily(0), apiCalls(app), `<img src=x>"'&amp;雪`];
  const entry = await open(app, contest);
  for (let rival = 1; rival <= 52; rival++) await postAsRival(app, rival, rival === 1 ? markup : `Rival ${rival}`, entry);
  const [first] = entry.moves;
  await play(app, [first, first, ...entry.moves]);
  expect(calls).toEqual([]);

  await app.press("Post your result");
  await giveName(app, "x".repeat(25));
  await expect(app.dialog.getByRole("alert")).toContainText("24 characters");
  await giveName(app, "<b>Ada</b>");
  await expect(rows(app)).toHaveCount(51);
  await expect(rows(app).first().locator("bdi")).toHaveText(markup);
  await expect(rows(app).last()).toHaveText(`53<b>Ada</b>You${entry.moves.length + 2} moves`);
  await expect(app.page.getByRole("button", { name: /^Watch/ })).toHaveCount(0);
  expect((await new AxeBuilder({ page: app.page }).analyze()).violations).toEqual([]);

  await app.press("Delete my entry");
  await app.press("Delete");
  await expect(rows(app)).toHaveCount(50);
  await app.page.goBack();
  await expect(ranking(app)).toHaveText("Leaderboard");
  await app.press("Leaderboard");
  await expect(app.page.getByText("52 players")).toBeVisible();
});

test("a game finished offline is sent later, and its player can rename, leave and join again", async ({ served: app, context }) => {
  const contest = daily(0);
  await app.go(`${contest}/leaders`);
  await app.press("Join in");
  await giveName(app, "Ada");
  await expect(app.dialog).toHaveCount(0);
  const entry = await open(app, contest);
  // The service worker, which is blocked here, would have the picture of what the win builds.
  await context.route("**/fairground/*.svg", (route) => route.fulfill({ contentType: "image/svg+xml", body: '<svg xmlns="http://www.w3.org/2000/svg"/>' }));
  await context.setOffline(true);
  await play(app, entry.moves);
  await expect(ranking(app)).toHaveText("Will post later");
  expect(await names(app, contest)).toEqual([]);
  await context.setOffline(false);
  await expect(ranking(app)).toHaveText("Rank 1 of 1");
  expect(await stored(app, `unsent/${contest}`)).toBeNull();

  await app.press("Rank 1 of 1");
  await app.press(/Ada/);
  await giveName(app, "Grace");
  await expect(rows(app).locator("bdi")).toHaveText("Grace");
  await app.press(/Grace/);
  await app.press("Delete all my entries");
  await app.press("Delete");
  await expect.poll(() => stored(app, "entrant")).toBeNull();
  expect(await names(app, contest)).toEqual([]);
  await app.press("Join in");
  await giveName(app, "Mary");
  await expect(rows(app).locator("bdi")).toHaveText("Mary");
});

test("a game can be watched once its day is over", { tag: "@thorough" }, async ({ served: app }) => {
  const contest = daily(3);
  const entry = await open(app, contest);
  await postAsRival(app, 1, "<i>Rival</i>", entry);
  await app.go(`${contest}/leaders`);
  await app.press("Watch <i>Rival</i>");
  await expect(app.page.getByRole("heading", { level: 1 })).toHaveText("<i>Rival</i>");
  await expect(app.page.getByRole("slider")).toHaveValue(String(entry.moves.length));
});

test("a name that is taken is refused, and nothing is kept", { tag: "@thorough" }, async ({ served, browser }) => {
  await postAsRival(served, 1, "Ada", await open(served, daily(0)));
  // A page of its own, because a browser logs every refusal as an error.
  const app = new App(await browser.newPage(), served.url);
  await app.go(`${daily(0)}/leaders`);
  await app.press("Join in");
  await giveName(app, "ADA");
  await expect(app.dialog.getByRole("alert")).toHaveText("Another player has that name.");
  expect(await stored(app, "entrant")).toBeNull();
  await app.page.close();
});

test("a static site shows the player's own bests, and asks for nothing", { tag: "@thorough" }, async ({ app }) => {
  await presetSettings(app, BRISK);
  const calls = apiCalls(app);
  const entry = await open(app, daily(1));
  await play(app, entry.moves);
  await expect(ranking(app)).toHaveCount(0);
  await app.go("snow/daily");
  await app.press("Your bests: Daily");
  await expect(rows(app).locator(".result")).toHaveText([`${entry.moves.length} moves`]);
  expect(calls).toEqual([]);
});

test("a gamepad alone gives a name and joins a leaderboard", async ({ served: app }) => {
  await Gamepad.allow(app.page);
  const pad = new Gamepad(app);
  await app.go(`${daily(0)}/leaders`);
  await pad.connect();
  await pad.choose("Join in");
  await app.arrived();
  await pad.press("a");
  await app.page.locator(".screen-keyboard").waitFor();
  for (const key of ["e", "d", "Done"]) await pad.choose(key);
  await pad.press("down", "a");
  await expect(app.dialog).toHaveCount(0);
  expect(await stored(app, "entrant")).toMatchObject({ name: "ed", posting: true });
});
