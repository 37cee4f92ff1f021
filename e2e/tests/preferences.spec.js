// The page follows what its user has set in the browser or the system.
import { SCREEN_LIST } from "../gallery/screens.js";
import { DESKTOP, PHONE } from "../support/browser.js";
import { level } from "../support/levels.js";
import { Studio } from "../support/studio.js";
import { expect, test, thoroughUnless } from "../support/test.js";

test.use({ reducedMotion: "reduce" });

for (const hasTouch of [true, false]) {
  test.describe(hasTouch ? "on a phone" : "on a desktop", () => {
    test.use({ hasTouch });

    test(`Vibration is ${hasTouch ? "" : "not "}offered`, async ({ app, page }) => {
      await app.go("stars");
      await app.press("Options");
      await app.arrived();
      await expect(page.getByRole("switch", { name: "Vibration" })).toHaveCount(Number(hasTouch));
    });
  });
}

test.describe("in forced colours", () => {
  test.use({ forcedColors: "active" });

  /** Asserts that a change shows in a control's own pixels, apart from any focus ring. */
  async function expectVisibleChange(control, change) {
    const before = await control.screenshot();
    await change();
    await control.page().evaluate(() => document.activeElement.blur());
    expect(before.equals(await control.screenshot()), `${control} looks the same`).toBe(false);
  }

  test("switches, sliders and choices show their state", async ({ app, page }) => {
    await app.go("stars");
    await app.press("Options");
    await app.arrived();
    const [toggle, slider] = [page.getByRole("switch").first(), page.getByRole("slider").first()];
    await expectVisibleChange(toggle, () => toggle.press("Space"));
    await expectVisibleChange(slider, () => slider.press("Home"));
    const choice = page.locator(".segments label").first();
    await expectVisibleChange(choice, () => choice.getByRole("radio").press("Space"));
  });

  test("the studio shows which brush is chosen", async ({ app, page }) => {
    await page.setViewportSize(DESKTOP);
    await new Studio(app).edit(level("stars"));
    const brush = page.locator(".swatch").nth(2);
    await brush.locator(".icon").evaluate((icon) => (icon.style.visibility = "hidden"));
    await expectVisibleChange(brush, () => brush.getByRole("radio").press("Space"));
  });
});

test.describe("with the browser's font set to 24 px", () => {
  const setFontSize = async (page, standard) => {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Page.setFontSizes", { fontSizes: { standard } });
  };

  /** Runs in the page: the size of each run of text. Headings that are sized by the screen's width are left out. */
  const textSizes = () =>
    [...document.querySelectorAll("main :is(p, label, button:not(.round), textarea)")].map((element) =>
      parseFloat(getComputedStyle(element).fontSize),
    );

  for (const [name, size, reach] of [
    ["a phone's text", PHONE, (app) => app.go("fair")],
    ["a desktop's text", DESKTOP, (app) => app.go("fair")],
    ["the studio's text", DESKTOP, (app) => new Studio(app).edit(level("stars"))],
  ]) {
    test(`${name} is half as large again`, thoroughUnless(size === PHONE), async ({ app, page }) => {
      await page.setViewportSize(size);
      await reach(app);
      const usual = new Set(await page.evaluate(textSizes));
      expect(usual.size).toBeGreaterThan(0);
      await setFontSize(page, 24);
      const smallest = async () => Math.min(...(await page.evaluate(textSizes)));
      await expect.poll(smallest).toBeCloseTo(1.5 * Math.min(...usual), 1);
    });
  }

  /** Runs in the page. */
  function controlsOffTheSides() {
    const controls = (document.querySelector("dialog[open]") ?? document).querySelectorAll("a, button, input");
    const isOff = ({ left, right }) => left < 0 || right > innerWidth;
    return [...controls].filter((it) => isOff(it.getBoundingClientRect())).map((it) => it.outerHTML.slice(0, 120));
  }

  for (const [name, reach] of SCREEN_LIST) {
    const isSample = name === "lesson";
    test(`the screen ${name} still fits a phone's width`, thoroughUnless(isSample), async ({ app, page }) => {
      await reach(app);
      await setFontSize(page, 24);
      await expect(page.locator("html")).toHaveCSS("font-size", "24px");
      expect(await page.evaluate(controlsOffTheSides)).toEqual([]);
    });
  }
});
