// What a map does in a browser: scrolling, fetching its pictures, and the focus.
import { campaign } from "../support/campaigns.js";
import { store } from "../support/storage.js";
import { expect, test } from "../support/test.js";

/** @type {(count: number) => object} */
function progress(count) {
  const won = campaign("fruit").slice(0, count);
  return { bests: {}, levels: Object.fromEntries(won.map(({ id }) => [`fruit/${id}`, { done: true, stars: 3 }])) };
}

test("a long map holds and fetches only the chapters near the view", async ({ app, page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(...(request.url().match(/chapters\/(?!gate|stop|present).*/) ?? [])));
  await store(app, { progress: progress(129) });
  await app.go("fruit");
  await expect(page.locator(".stop.current")).toBeInViewport();
  await expect.poll(() => fetched).toContain("chapters/smugglers-caves.svg");
  expect(fetched.length).toBeLessThanOrEqual(3);
  await app.press("Chapters");
  await app.press(/Palm Cove/);
  await expect(page.getByRole("heading", { name: "Palm Cove" })).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(page.getByRole("link", { name: /^Level 21, .*crown$/ })).toBeFocused();
  expect(await page.locator(".stop").count()).toBeLessThanOrEqual(60);
  await app.press("Back to my level");
  await expect(page.locator(".stop.current")).toBeFocused();
  await expect(page.locator(".stop.current")).toBeInViewport();
});

test("a gate says that it is open, and its chapter's level has that chapter's backdrop", async ({ app, page }) => {
  await store(app, { progress: progress(40) });
  await app.go("fruit");
  await expect(page.getByRole("heading", { name: "The gate to Fishing Harbour is open!" })).toBeFocused();
  await app.press("Play level 41");
  await expect(page.locator(".world")).toHaveCSS("background-image", /worlds\/fishing-harbour\.svg/);
  await page.goBack();
  await expect(page.locator(".stop.current")).toHaveText("41");
  await expect(page.locator(".proclamation")).toHaveCount(0);
});
