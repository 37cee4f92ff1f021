// No screen of the smallest phone clips its words in a pseudo-language that is longer than English.
import { SCREEN_LIST } from "../gallery/screens.js";
import { SMALL_PHONE } from "../support/browser.js";
import { clippedWords } from "../support/fit.js";
import { lengthen } from "../support/languages.js";
import { Studio } from "../support/studio.js";
import { expect, test, thoroughUnless } from "../support/test.js";

test.use({ viewport: SMALL_PHONE, reducedMotion: "reduce" });

const SAMPLED = ["home", "map-fruit", "goal-new", "lesson", "today", "options", "won"];
const SCREENS = [
  // A look has no words of its own.
  ...SCREEN_LIST.filter(([name]) => !name.startsWith("look-")),
  ["studio", (app) => new Studio(app).go()],
  ["studio-pack", (app) => new Studio(app).go().then(() => app.press("New pack")).then(() => app.page.getByRole("textbox").first().waitFor())],
  ["studio-editor", (app) => new Studio(app).go().then(() => app.paste('format = 1\ngame = "fruit"')).then(() => app.page.locator(".workbench").waitFor())],
];

for (const [name, reach] of SCREENS) {
  test(`the screen ${name} has room for longer words`, thoroughUnless(SAMPLED.includes(name)), async ({ app, page }) => {
    await lengthen(app, process.env.SITE_FOLDER);
    await reach(app);
    await page.locator("main").waitFor();
    await expect(page.locator("body")).toContainText(/aa|ii|uu|oope/i);
    expect(await page.evaluate(clippedWords)).toEqual([]);
  });
}
