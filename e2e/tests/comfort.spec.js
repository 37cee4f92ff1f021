// The screen kept on, the left-handed layouts and the dimmed backdrop. When the screen is kept on is tested in app/player.
import { SIDEWAYS, SMALL_PHONE } from "../support/browser.js";
import { faultsOfFit } from "../support/fit.js";
import { SHORT_GAMES } from "../support/games.js";
import { BRISK, presetSettings } from "../support/levels.js";
import { played } from "../support/site.js";
import { expect, test } from "../support/test.js";

test.use({ reducedMotion: "reduce", showsWorld: true });

/** Changes an option from the pause menu, and plays on. */
async function change(app, control) {
  await app.press("Pause");
  await app.press("Options");
  await control(await app.arrived()).check();
  for (const button of ["Close", "Resume"]) await app.press(button);
}

test("the wake lock is held in play, and taken again when the tab returns", async ({ app, page }) => {
  await page.addInitScript(() => {
    const locks = new Set();
    const request = async (type) => {
      const lock = { type, release: async () => void locks.delete(lock) };
      locks.add(lock);
      return lock;
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request, locks } });
  });
  const held = () => page.evaluate(() => [...Reflect.get(navigator.wakeLock, "locks")].map(({ type }) => type));
  const hide = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await app.open(SHORT_GAMES.snow.text);
  expect(await held()).toEqual([]);
  await change(app, (dialog) => dialog.getByRole("switch", { name: "Keep screen on" }));
  await expect.poll(held).toEqual(["screen"]);
  await hide(true);
  await expect.poll(held).toEqual([]);
  await hide(false);
  await expect.poll(held).toEqual(["screen"]);
  await app.press("Pause");
  await expect.poll(held).toEqual([]);
});

test("Options fits the smallest phone, and offers no wake lock where there is none", async ({ app, page }) => {
  await page.setViewportSize(SMALL_PHONE);
  await app.go();
  await app.press("Options");
  const option = (await app.arrived()).getByRole("switch", { name: "Keep screen on" });
  await expect(option).toBeVisible();
  expect(await page.evaluate(faultsOfFit, [])).toEqual([]);
  // Close lies over the Options button here, so pressing both would be taken for a double tap.
  await page.keyboard.press("Escape");
  await app.dialog.waitFor({ state: "detached" });
  await page.evaluate(() => Reflect.deleteProperty(Navigator.prototype, "wakeLock"));
  await app.press("Options");
  await app.arrived();
  await expect(option).toHaveCount(0);
});

test("a left-handed player drags from a tray on the left, beside the buttons", async ({ app, page }) => {
  await page.setViewportSize(SIDEWAYS);
  await presetSettings(app, BRISK);
  await app.open(SHORT_GAMES.blocks.text);
  const isToolbarLeft = async () => (await page.locator(".toolbar").boundingBox()).x < (await app.field.boundingBox()).x;
  expect(await isToolbarLeft()).toBe(false);
  await change(app, (dialog) => dialog.getByRole("radiogroup", { name: "Left-handed" }).getByRole("radio", { name: "On" }));
  expect(await isToolbarLeft()).toBe(true);
  await app.rest();
  // The second piece rides one cell to the right of the finger.
  await app.swipe(await app.at(-2, 4), await app.at(0, 2.5));
  await expect.poll(() => app.rows()).toEqual(played(SHORT_GAMES.blocks.text, ["2:b3"]).board);

  await app.open(SHORT_GAMES.snow.text);
  expect(await isToolbarLeft()).toBe(false);
});

test("a dimmed backdrop is darker, and nothing drifts over it", async ({ app, page }) => {
  await app.open(SHORT_GAMES.fruit.text);
  const brightness = async () => {
    const corner = await page.screenshot({ clip: { x: 0, y: 0, width: 3, height: 300 } });
    return page.evaluate(async (bytes) => {
      const pen = new OffscreenCanvas(1, 1).getContext("2d");
      pen.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0, 1, 1);
      return pen.getImageData(0, 0, 1, 1).data.slice(0, 3).reduce((sum, part) => sum + part);
    }, [...corner]);
  };
  const usual = await brightness();
  await change(app, (dialog) => dialog.getByRole("switch", { name: "Dim backdrop" }));
  expect(await brightness()).toBeLessThan(usual / 2);
  await expect(page.locator(".world .ambient:visible")).toHaveCount(0);
});
