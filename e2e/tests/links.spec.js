// Sharing a game through the browser, and receiving one. What a link offers is tested in app/player.
import { writeFileSync } from "node:fs";
import { deflateSync, inflateSync } from "node:zlib";

import { App } from "../support/app.js";
import { SHORT_GAMES } from "../support/games.js";
import { BRISK, grid, level } from "../support/levels.js";
import { GAMES, makeMove } from "../support/moves.js";
import { played, scratch, serveFolder, tilefair } from "../support/site.js";
import { anotherTab, store } from "../support/storage.js";
import { expect, test, thoroughUnless } from "../support/test.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const PAIR = { text: level("stars", grid("board", "RRGG BYBY")), moves: ["a1", "c1"] };

async function finish(app, game, { text, moves }) {
  await store(app, { settings: BRISK });
  await app.open(text);
  for (const move of moves) await makeMove(app, game, move).then(() => app.rest());
  await app.arrived();
}

async function copyLink(app) {
  for (const name of ["Share", "Copy link"]) await app.press(name);
  await expect(app.dialog).toContainText("Link copied");
  return app.page.evaluate(() => navigator.clipboard.readText());
}

for (const game of GAMES) {
  test(`a link from ${game} gives the same result in a clean profile and on the command line`, thoroughUnless(game === GAMES[0]), async ({ app, browser }) => {
    const { text, moves } = SHORT_GAMES[game];
    await finish(app, game, SHORT_GAMES[game]);
    const [board, score] = [await app.rows(), game === "snow" ? undefined : await app.finalScore()];
    const link = await copyLink(app);
    const replayed = JSON.parse(tilefair(["play", link, "--json"]));
    expect([replayed.board, replayed.score]).toEqual([board, score]);

    const friend = await anotherTab(app, await browser.newContext({ hasTouch: true, reducedMotion: "reduce" }));
    await friend.page.goto(link);
    await expect(friend.page.locator(".final-score")).toHaveText(score?.toLocaleString("en") ?? `${moves.length} moves`);
    await friend.press("Watch it");
    await expect(friend.page.locator(".scrubber")).toHaveText(`${moves.length} / ${moves.length}`);
    await expect.poll(() => friend.rows()).toEqual(board);

    await friend.page.getByRole("slider").fill("1");
    await expect.poll(() => friend.rows()).toEqual(played(text, moves.slice(0, 1)).board);
    await friend.press("Next move");
    await expect.poll(() => friend.rows()).toEqual(played(text, moves.slice(0, 2)).board);
    for (const name of ["Back", "Try to beat it"]) await friend.press(name);
    await expect.poll(() => friend.rows()).toEqual(played(text, []).board);
    await friend.page.context().close();
  });
}

test("a device that can share is given the link or the picture, never both", async ({ app, page }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ text, url, files }) => {
      window.sent = { text, url, width: files && (await createImageBitmap(files[0])).width };
    };
  });
  await finish(app, "stars", PAIR);
  await app.press("Share");
  await app.press("Share link");
  const sent = () => page.evaluate(() => window.sent);
  await expect.poll(sent).toEqual({ text: expect.stringContaining("I scored"), url: expect.stringContaining(`${app.url}#/link/`) });
  await app.press("Share picture");
  await expect.poll(sent).toEqual({ width: 1080 });
  await expect(page.locator('meta[property="og:title"]')).toHaveAttribute("content", "Tilefair");
});

// It has no `app`, because a browser logs the refusal of the clipboard as an error.
test("in another site's frame, which may not use the clipboard, the link is selected to be copied by hand", async ({ page }) => {
  const [folder, site, text] = [scratch(), process.env.SITE_URL, level("stars", grid("board", "RR RR"))];
  writeFileSync(`${folder}/index.html`, `<body style="margin: 0"><iframe width="390" height="800" src="${site}"></iframe></body>`);
  const host = await serveFolder(folder);
  try {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.goto(host.url);
    const framed = new App(page.frames()[1], site);
    await framed.started();
    await framed.paste(text);
    await framed.rest();
    const { x, y } = await framed.cell("a1");
    await page.mouse.click(x, y);
    await framed.arrived();
    for (const name of ["Share", "Copy link"]) await framed.press(name);
    await expect(framed.dialog).toContainText("Copy the link from the box.");
    await page.keyboard.press("ControlOrMeta+c");
    const link = await page.evaluate(() => navigator.clipboard.readText());
    expect(link).toContain(`${site}#/link/`);
    expect(JSON.parse(tilefair(["play", link, "--json"])).score).toBe(played(text, ["a1"]).score);
  } finally {
    host.close();
  }
});

test("a truncated, altered, oversized or newer link is refused with its cause", async ({ app, page }) => {
  await finish(app, "stars", PAIR);
  const [site, code] = (await copyLink(app)).split("#/link/");
  const json = inflateSync(Buffer.from(code.replaceAll(".", ""), "base64url")).toString();
  const pack = (text) => deflateSync(text).toString("base64url");
  const refusals = [
    [code.slice(0, -30), "part of it is missing"],
    [code.slice(0, 40) + (code[40] === "A" ? "B" : "A") + code.slice(41), "has been changed"],
    [pack(json.replace('"c1"', '"a2"')), "move 2"],
    [pack(json.replaceAll("Y", "P")), "its level has been changed"],
    [pack(" ".repeat(9 << 20)), "the limit is 8 MiB"],
    [pack('{"format":2}'), "newer Tilefair"],
  ];
  for (const [bad, cause] of refusals) {
    await page.goto(`${site}#/link/${bad}`);
    await expect(page.locator(".refusal")).toContainText(cause);
    expect(() => tilefair(["play", `${site}#/link/${bad}`])).toThrow(cause);
  }
  await app.paste(`${site}#/link/${"A".repeat(3 << 20)}`);
  await expect(app.dialog).toContainText("the limit is 2 MiB");
});

test("markup in a pack's words stays text on every screen and through a link", async ({ app, page }) => {
  const markup = "<img src=x id=planted> &amp; <b>";
  const keys = ['game = "stars"', 'mode = "clear"', 'board = "RRGG"', ...["id", "name"].map((key) => `${key} = "${markup}"`)];
  const tutorial = `[[level.tutorial]]\nmove = "a1"\ntext = "${markup}"`;
  const showsItAsText = async (selector) => {
    await expect(page.locator(selector)).toContainText(markup);
    await expect(page.locator("#planted")).toHaveCount(0);
  };
  await store(app, { settings: BRISK });
  await app.go();
  await app.paste(["format = 1", `title = "${markup}"`, `author = "${markup}"`, "[[level]]", ...keys, tutorial].join("\n"));
  for (const selector of ["h1", ".map-counts", ".signpost"]) await showsItAsText(selector);
  await app.press("Play level 1");
  await app.rest();
  await showsItAsText(".level-title");
  await makeMove(app, "stars", "a1");
  await showsItAsText(".coach");
  await makeMove(app, "stars", "a1");
  await showsItAsText("dialog.result");
  await page.goto(await copyLink(app));
  await showsItAsText(".link h2");
  await app.press("Watch it");
  await showsItAsText(".notice");
});
