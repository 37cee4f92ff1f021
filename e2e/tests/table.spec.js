// What stands round a board: its goals, its host, and the notices that must not cover it.
import { SMALL_PHONE } from "../support/browser.js";
import { campaign } from "../support/campaigns.js";
import { SAMPLES } from "../support/games.js";
import { BRISK, presetSettings } from "../support/levels.js";
import { GAMES, makeMove } from "../support/moves.js";
import { expect, test, thoroughUnless } from "../support/test.js";

const [{ id: FIRST_LEVEL, solution }] = campaign("fruit");

test("a piece flies to the icon of its goal", async ({ app, page }) => {
  await presetSettings(app, BRISK);
  await app.go(`fruit/level/${FIRST_LEVEL}`);
  await page.locator(".host use").first().waitFor();
  await app.rest();
  await page.evaluate(() => {
    const centre = (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    };
    const follow = () => {
      const piece = document.querySelector(".flight");
      if (!piece || window.miss !== undefined) return;
      for (const animation of piece.getAnimations()) animation.currentTime = animation.effect.getTiming().duration - 0.01;
      const [end, goal] = [piece, document.querySelector(".plaque .goal .icon")].map(centre);
      window.miss = Math.hypot(end[0] - goal[0], end[1] - goal[1]);
    };
    new MutationObserver(follow).observe(document.querySelector(".field"), { childList: true });
  });
  await makeMove(app, "fruit", solution[0]);
  await expect.poll(() => page.evaluate(() => window.miss)).toBeLessThan(3);
  await expect(page.locator(".flight")).toHaveCount(0);
});

test("the host's art comes after the board, and moves nothing", async ({ app, page }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/art/fruit_host.svg", (route) => released.then(() => route.continue()));
  await app.go(`fruit/level/${FIRST_LEVEL}`);
  await app.rest();
  const places = async () => [await app.cell("a1"), await page.locator(".coach").boundingBox()];
  const before = await places();
  release();
  await expect(page.locator(".host use").first()).toHaveAttribute("href", "#fruit_host-teach");
  expect(await places()).toEqual(before);
});

test("a banner takes its room from the screen, and covers none of it", async ({ app, page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await page.setViewportSize(SMALL_PHONE);
  await app.go(`fruit/level/${FIRST_LEVEL}`);
  const [banner, toolbar] = [await page.locator(".banner").boundingBox(), await page.locator(".toolbar").boundingBox()];
  expect(toolbar.y + toolbar.height).toBeLessThanOrEqual(banner.y);
});

for (const game of GAMES) {
  test(`the usual board of ${game} has cells of 30 px on the smallest phone`, thoroughUnless(game === GAMES[0]), async ({ app, page }) => {
    await page.setViewportSize(SMALL_PHONE);
    await app.go(`${game}/play/${SAMPLES[game].dealtMode}`);
    await app.rest();
    const [left, right] = [await app.at(0, 0), await app.at(1, 0)];
    expect(right.x - left.x).toBeGreaterThanOrEqual(30);
  });
}
