// Sets of pieces and backdrops: how they are chosen and fetched, and that red and green differ in lightness.
import { readFileSync } from "node:fs";

import { changedSince, picture, still } from "../support/picture.js";
import { GAMES } from "../support/registry.js";
import { pieceSets, replayAfter } from "../support/rewards.js";
import { expect, test } from "../support/test.js";

/** In CIE L*, from 0 for black to 100 for white. */
const LEAST_LIGHTNESS_APART = 15;

test("a look is fetched when it is shown, and then dresses the board and the page", async ({ app, page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await replayAfter(app, "fruit", 20);
  await still(app);
  const classic = await picture(app);
  expect(fetched.filter((address) => /felt|neon/.test(address))).toEqual([]);

  await app.press("Pause");
  await app.press("Options");
  await app.arrived();
  await expect(page.getByRole("radio", { name: "Neon, locked. Finish 3 chapters." })).toBeDisabled();
  await page.getByRole("radio", { name: "Felt" }).check();
  await page.getByRole("radio", { name: "Patchwork hills" }).check();
  await expect(page.locator(".world")).toHaveCSS("background-image", /worlds\/felt\.svg/);
  while (await app.dialog.count()) await page.keyboard.press("Escape");
  await expect.poll(() => changedSince(app, classic)).toBeGreaterThan(1000);
  // Its goals are fruit.
  await app.go("fruit/level/fruit-bowl");
  await expect(page.locator(".sheets [id^='fruit_felt-']").first()).toBeAttached();
});

test("in every set of pieces, green is plainly lighter than red at 30 px", async ({ page }) => {
  let measured = 0;
  for (const game of GAMES) {
    const art = new URL(`../../games/${game}/art/`, import.meta.url);
    for (const file of ["sprites.svg", ...pieceSets(game).map((set) => `pieces/${set}.svg`)]) {
      const sheet = readFileSync(new URL(file, art), "utf8");
      const stem = /<symbol id="([^"]+)-r"/.exec(sheet)?.[1];
      if (!stem) continue;
      const [red, green] = await Promise.all(["r", "g"].map((colour) => page.evaluate(lightness, [sheet, `${stem}-${colour}`])));
      expect(green - red, `${game}/${file}`).toBeGreaterThanOrEqual(LEAST_LIGHTNESS_APART);
      measured += 1;
    }
  }
  expect(measured).toBeGreaterThanOrEqual(15);
});

/** The lightness of the mean luminance of a symbol's solid pixels. It runs in the page. */
async function lightness([sheet, id]) {
  const image = new Image();
  const svg = sheet.replace("<svg", '<svg width="30" height="30"').replace("</svg>", `<use href="#${id}"/></svg>`);
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const context = new OffscreenCanvas(30, 30).getContext("2d");
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, 30, 30);
  const linear = (value) => (value < 11 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  const solid = [...Array(900).keys()].map((pixel) => data.slice(4 * pixel, 4 * pixel + 4)).filter((pixel) => pixel[3] > 230);
  const sum = solid.reduce((sum, [r, g, b]) => sum + 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b), 0);
  return 116 * Math.cbrt(sum / solid.length) - 16;
}
