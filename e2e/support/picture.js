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
 * A digest of every pixel of the pieces' canvas. It fails on a blank one.
 * @param {App} app
 */
export function picture(app) {
  return app.page.locator(".canvases canvas:last-child").evaluate(async (/** @type {HTMLCanvasElement} */ canvas) => {
    const pixels = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data;
    if (!pixels?.some(Boolean)) throw new Error("the board is blank");
    return new Uint32Array(await crypto.subtle.digest("SHA-1", pixels)).join(" ");
  });
}

/**
 * The canvas's pixels for each CSS pixel.
 * @param {App} app
 */
export function density(app) {
  const canvas = app.page.locator(".canvases canvas:last-child");
  return canvas.evaluate((/** @type {HTMLCanvasElement} */ it) => it.width / it.getBoundingClientRect().width);
}
