// Choosing a language, changing it in a game, and downloading one at a time.
import { writeFileSync } from "node:fs";
import path from "node:path";

import { App } from "../support/app.js";
import { campaign } from "../support/campaigns.js";
import { understand, wordOf } from "../support/languages.js";
import { level } from "../support/levels.js";
import { makeMove } from "../support/moves.js";
import { exportSite, scratch, serveFolder } from "../support/site.js";
import { anotherTab, stored } from "../support/storage.js";
import { Studio } from "../support/studio.js";
import { expect, test } from "../support/test.js";

const word = (tag, name) => wordOf(process.env.SITE_FOLDER, tag, name);
const prefer = (page, languages) => page.addInitScript((value) => Object.defineProperty(navigator, "languages", { value, configurable: true }), languages);
const expectLanguage = (page, tag) => expect(page.locator("html")).toHaveAttribute("lang", tag);

async function change(app, tag) {
  await (await app.arrived()).getByRole("combobox").selectOption(tag);
  await expect(app.dialog.getByRole("heading").first()).toHaveText(word(tag || "en", "options.title"));
  understand(app, process.env.SITE_FOLDER, tag || "en");
}

test("the static Home is in the first of the browser's languages that the site has", async ({ browser }) => {
  for (const [languages, tag] of [
    [["nl", "pt-PT", "en"], "pt-BR"],
    [["zh-TW"], "zh-Hans"],
    [["en-US", "de"], "en"],
    [["nl"], "en"],
  ]) {
    const page = await browser.newPage();
    await prefer(page, languages);
    await page.route("**/tilefair_bg.wasm", () => {});
    await page.goto(process.env.SITE_URL);
    await expectLanguage(page, tag);
    await expect(page.getByText(word(tag, "app.motto"))).toBeVisible();
    await page.close();
  }
});

test("a page that cannot start says why in the player's language", async ({ page }) => {
  await prefer(page, ["de"]);
  await page.route("**/tilefair_bg.wasm", (route) => route.abort());
  await page.goto(process.env.SITE_URL);
  await expect(page.getByRole("alert")).toContainText("Verbindung");
  await expect(page.getByRole("button")).toHaveText(word("de", "loading.retry"));
});

test("a first level is taught in the browser's language, and no other is downloaded", async ({ app, page }) => {
  const [requests, [{ id, text }]] = [[], campaign("fruit")];
  page.on("request", (request) => requests.push(request.url().slice(app.url.length)));
  await prefer(page, ["de-AT"]);
  await app.go(`fruit/level/${id}`);
  await expect(page.locator(".coach p")).toContainText(word("de", `fruit_levels.${/^text = "(.*)"/m.exec(text)[1]}`));
  expect(requests.filter((name) => name.endsWith(".txt") && !name.startsWith("translations/de"))).toEqual([]);
  await page.clock.setFixedTime(new Date("2027-01-05T12:00"));
  await app.go("fruit/daily");
  await expect(page.locator(".month h2")).toHaveText("Jänner 2027");
});

test("a change in Options keeps the game, its history and its clock, and other tabs follow", async ({ app, page }) => {
  const other = await anotherTab(app);
  await other.go("fair");
  await app.open(level("stars", "seconds = 3000", 'board = "RRGGBBYY"'));
  await makeMove(app, "stars", "a1");
  await expect.poll(() => app.rows()).toEqual(["GGBBYY.."]);
  for (const name of ["Pause", "Options"]) await app.press(name);
  const plaque = async () => (await page.locator(".plaque").textContent()).match(/\d/g).join("");
  const before = await plaque();

  await change(app, "ru");
  await expectLanguage(page, "ru");
  await expect(app.dialog).toContainText(word("ru", "language.by_model"));
  await expect(app.dialog.getByRole("combobox")).toBeFocused();
  expect([await plaque(), await app.rows()]).toEqual([before, ["GGBBYY.."]]);
  await expect(other.page.getByRole("heading", { level: 1 })).toHaveText(word("ru", "fairness.title"));
  await app.press("Close");
  await expect(app.dialog).toHaveClass("pause");
  await app.press("Close");
  await app.dialog.waitFor({ state: "detached" });
  await app.press("Undo");
  await expect.poll(() => app.rows()).toEqual(["RRGGBBYY"]);

  await app.go();
  await app.reload();
  await app.press("Options");
  await expect(app.dialog.getByRole("combobox")).toHaveValue("ru");
  await change(app, "");
  expect((await stored(app, "settings")).language).toBeUndefined();
});

test("a change in the studio keeps the draft", async ({ app, page }) => {
  await new Studio(app).go();
  await app.press("New pack");
  await page.getByRole("textbox").first().fill("Shallows");
  const other = await anotherTab(app);
  await other.go();
  await other.press("Options");
  await change(other, "ja");
  await expect(page.getByRole("textbox", { name: word("ja", "studio.pack_title"), exact: true })).toHaveValue("Shallows");
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("only the languages that were used are kept, and another cannot be chosen offline", async ({ page }) => {
    const server = await serveFolder(process.env.SITE_FOLDER);
    const app = new App(page, server.url);
    const kept = () =>
      page.evaluate(async () => {
        const requests = await (await caches.open((await caches.keys())[0])).keys();
        return requests.flatMap(({ url }) => /\/(?:text|translations)\/(.*)-studio\.txt/.exec(url)?.[1] ?? []).sort();
      });
    await prefer(page, ["de"]);
    understand(app, process.env.SITE_FOLDER, "de");
    await app.go();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    expect(await kept()).toEqual(["de"]);
    await app.press("Options");
    await change(app, "zh-Hans");
    await expect.poll(kept).toEqual(["de", "zh-Hans"]);

    server.close();
    await app.reload();
    await app.press("Options");
    await (await app.arrived()).getByRole("combobox").selectOption("fr");
    await expect(app.dialog).toContainText(word("zh-Hans", "language.failed").replace("{language}", "Français"));
    await app.press("OK");
    await expect(app.dialog.getByRole("combobox")).toHaveValue("zh-Hans");
    await app.arrived();
    await app.dialog.getByRole("combobox").selectOption("");
    await expectLanguage(page, "de");

    await prefer(page, ["es"]);
    await app.reload();
    await expect(page.getByText(word("de", "app.motto"))).toBeVisible();
  });
});

test("a maker's own game speaks the languages of its pack, and English", async ({ app, page }) => {
  const pack = path.join(scratch(), "pack.toml");
  const lesson = 'intro.text = "Tap a pair."\ntutorial = [{ move = "a1", text = "Good." }]';
  const german = '[translations.de]\n"Shallows" = "Untiefen"\n"Tap a pair." = "Tippe auf ein Paar."';
  writeFileSync(pack, `format = 1\ntitle = "Shallows"\n[[level]]\nid = "a"\ngame = "stars"\nboard = "RRGG"\n${lesson}\n${german}`);
  const server = await serveFolder(exportSite("--standalone", "--levels", pack));
  await prefer(page, ["fr", "de"]);
  understand(app, process.env.SITE_FOLDER, "de");
  app.url = server.url;
  await app.go();
  await expect(page.locator(".coach p")).toContainText("Tippe auf ein Paar.");
  await expect(page).toHaveTitle("Untiefen");
  for (const name of ["Pause", "Options"]) await app.press(name);
  await expect(app.dialog.getByRole("option")).toHaveText([word("de", "language.automatic"), "English", "Deutsch"]);
  await change(app, "en");
  await expect(page.locator(".coach p")).toContainText("Tap a pair.");
  server.close();
});
