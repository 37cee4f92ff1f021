// A board outlives its GPU. It needs a browser of its own, with an emulated one.
import { launchOptions } from "../support/browser.js";
import { BRISK, level, presetSettings } from "../support/levels.js";
import { changedSince, picture, still } from "../support/picture.js";
import { expect, test } from "../support/test.js";

const EMULATED_GPU = ["--use-angle=swiftshader", "--enable-gpu-rasterization", "--ignore-gpu-blocklist", "--enable-gpu"];
test.use({
  launchOptions: { ...launchOptions, args: [...launchOptions.args.filter((arg) => arg !== "--disable-gpu"), ...EMULATED_GPU] },
});

test("a board is drawn again after the GPU process has crashed", { tag: "@thorough" }, async ({ app, page, browser }) => {
  await presetSettings(app, BRISK);
  await app.open(level("stars"));
  await still(app);
  const before = await picture(app);
  await page.evaluate(() => addEventListener("contextrestored", () => (window.wasRestored = true), true));
  await (await browser.newBrowserCDPSession()).send("Browser.crashGpuProcess");
  await page.waitForFunction(() => window.wasRestored);
  await expect.poll(() => changedSince(app, before)).toBe(0);
});
