// Home in a browser: the first tap, and the fairground's pictures, rides and camera.
import { withStars } from "../gallery/screens.js";
import { PHONE } from "../support/browser.js";
import { GAMES } from "../support/registry.js";
import { expect, test } from "../support/test.js";

test.use({ viewport: PHONE });

test("a new player fetches no attraction, and one press on a stall brings a board with no dialog", async ({ app, page }) => {
  const fetched = [];
  page.on("request", (request) => request.url().includes("/fairground/") && fetched.push(request.url()));
  await app.go();
  await page.locator(`.stall[data-game=${GAMES[1]}]`).click();
  await app.rest();
  await expect(app.dialog).toHaveCount(0);
  expect(fetched).toEqual([]);
});

test("only built attractions and the next are fetched, and a key sets one going wherever it stands", async ({ app, page }) => {
  const fetched = new Set();
  page.on("request", (request) => request.url().includes("/fairground/") && fetched.add(request.url()));
  await withStars(app, 272);
  expect(fetched.size).toBe(16);
  await expect(page.getByRole("button", { name: "Next: Hook-a-duck, in 28 more stars" })).toBeInViewport();

  const balloon = page.getByRole("button", { name: "Hot-air balloon" });
  await expect(balloon).not.toBeInViewport();
  await balloon.press("Enter");
  await expect(balloon).toBeInViewport();
  await expect(balloon.locator('img[src^="blob:"]')).toBeVisible();
  await expect(balloon.locator("img")).toHaveCount(1);
});

test("a returning player is never shown a new player's static Home", async ({ app, page }) => {
  await withStars(app, 9);
  await page.route("**/tilefair_bg.wasm", () => {});
  await page.reload({ waitUntil: "domcontentloaded" });
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(page.locator(".stall").first()).toBeHidden();
});
