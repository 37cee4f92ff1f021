// What is on the board's canvas.

/** @typedef {import("./app.js").App} App */

/**
 * Waits until the board asks for no more frames.
 * @param {App} app
 */
export function still(app) {
  return app.page.locator('.field[data-state="still"][data-rows]').waitFor();
}

/**
 * Has every later page paint its boards itself, as it does where there is a GPU.
 * @param {App} app
 */
export function paintOnThePage(app) {
  return app.page.addInitScript(() => Reflect.deleteProperty(HTMLCanvasElement.prototype, "transferControlToOffscreen"));
}

/** @param {App} app */
const pieces = (app) => app.page.locator(".canvases canvas:last-child");

/**
 * The pieces' canvas, as a PNG in base 64.
 * @param {App} app
 */
export function picture(app) {
  return pieces(app).evaluate((/** @type {HTMLCanvasElement} */ canvas) => canvas.toDataURL().split(",")[1]);
}

/**
 * How many pixels differ visibly from an earlier picture, which must not be blank. Smooth edges are not painted to
 * the same last bits under every clip, so faint differences do not count.
 * @param {App} app
 * @param {string} earlier
 */
export function changedSince(app, earlier) {
  return pieces(app).evaluate(async (/** @type {HTMLCanvasElement} */ canvas, png) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0))]));
    const [before, now] = [image, canvas].map((source) => {
      const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (
        new OffscreenCanvas(image.width, image.height).getContext("2d")
      );
      pen.fillRect(0, 0, image.width, image.height);
      pen.drawImage(source, 0, 0);
      return pen.getImageData(0, 0, image.width, image.height).data;
    });
    if (!before.some((level, at) => level && at % 4 < 3)) throw new Error("the board was blank");
    let changed = 0;
    for (let at = 0; at < now.length; at += 4) {
      changed += Number([at, at + 1, at + 2].some((channel) => Math.abs(now[channel] - before[channel]) > 24));
    }
    return changed;
  }, earlier);
}

/**
 * The canvas's pixels for each CSS pixel.
 * @param {App} app
 */
export function density(app) {
  return pieces(app).evaluate((/** @type {HTMLCanvasElement} */ it) => it.width / it.getBoundingClientRect().width);
}
