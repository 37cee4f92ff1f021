// Screens at the five sizes that have layouts of their own.
import { SCREENS } from "../support/browser.js";
import { stillTheAir } from "../support/clock.js";
import { SCREEN_LIST } from "./screens.js";

/** Long enough for sprites of a new size to be made, and for a score to count up. */
const CALM_MILLIS = 900;

/** @type {import("./main.js").Subject[]} */
export const screenSubjects = SCREEN_LIST.map(([name, reach]) => ({
  name: `screens/${name}`,
  views: SCREENS.map(({ width, height }) => `${width}×${height}`),
  async take(app) {
    await stillTheAir(app);
    await reach(app);
    const pictures = [];
    for (const size of SCREENS) {
      await app.page.setViewportSize(size);
      await app.page.waitForTimeout(CALM_MILLIS);
      pictures.push(await app.page.screenshot({ type: "jpeg", quality: 90, animations: "disabled" }));
    }
    return pictures;
  },
}));
