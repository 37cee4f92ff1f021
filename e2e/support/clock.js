// A page whose time passes only when it is told to, so that a picture of it is the same on any machine.
import { paintOnThePage } from "./picture.js";

/** @typedef {import("./app.js").App} App */

export const FRAME = 16;

/**
 * Stops the worlds' ambient motion, which is CSS and keeps time by itself.
 * @param {App} app
 */
export async function stillTheAir(app) {
  await app.page.addInitScript(() => {
    const still = new CSSStyleSheet();
    still.replaceSync(".ambient { animation: none !important; }");
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, still];
  });
}

/**
 * Loads the app and stops its clock.
 * @param {App} app
 */
export async function goFrozen(app) {
  await stillTheAir(app);
  // The painter's worker would keep its own time.
  await paintOnThePage(app);
  await app.page.clock.install({ time: 0 });
  await app.page.addInitScript(numberFramesFromOne);
  await app.go();
  await app.page.clock.pauseAt(3_600_000);
}

/** Runs in the page. The fake clock's ids do not fit the 32 bits of a real one, so the app could cancel no frame. */
function numberFramesFromOne() {
  const { requestAnimationFrame: request, cancelAnimationFrame: cancel } = window;
  const ids = [0];
  window.requestAnimationFrame = (callback) => ids.push(request(callback)) - 1;
  window.cancelAnimationFrame = (id) => cancel(ids[id]);
}

/**
 * Jumps ahead and shows one frame. Timelines are sampled by time, so the frames in between make no difference.
 * @param {App} app
 * @param {number} millis
 */
export function pass(app, millis) {
  return app.page.clock.fastForward(millis);
}

/**
 * Opens a level, and stops at the first frame of its opening.
 * @param {App} app
 * @param {string} level
 */
export async function openFrozen(app, level) {
  await app.field.evaluateAll((fields) => fields.forEach((field) => field.setAttribute("data-left", "")));
  await app.paste(level);
  const shown = app.page.locator('.field:not([data-left])[data-state]:not([data-state="loading"])');
  for (let frames = 0; !(await shown.count()); frames++) {
    if (frames > 2000) throw new Error(`the level did not open: ${await app.dialog.allTextContents()}`);
    await pass(app, FRAME);
  }
}

/**
 * Lets time pass until the board asks for no more frames.
 * @param {App} app
 */
export async function runToRest(app) {
  do await pass(app, 400);
  while ((await app.field.getAttribute("data-state")) !== "still");
}
