// The studio in a page, driven as a maker would drive it.
import { readFile } from "node:fs/promises";

/** @typedef {import("./app.js").App} App */

export class Studio {
  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.page = app.page;
    this.outlook = app.page.locator(".outlook");
    this.source = app.page.locator("textarea.source");
  }

  async go() {
    await this.page.goto(`${this.app.url}studio.html`);
    await this.app.started();
  }

  /** @param {string} file The text of a file that holds one level. */
  async edit(file) {
    await this.go();
    await this.app.paste(file);
    await this.outlook.waitFor();
  }

  text() {
    return this.source.inputValue();
  }

  /**
   * One of the level's grids, as rows parted by blanks.
   * @param {string} [key]
   */
  async grid(key = "board") {
    const [, rows = ""] = new RegExp(`^${key} = """([^"]*)`, "m").exec(await this.text()) ?? [];
    return rows.trim().replaceAll(" ", "").replaceAll("\n", " ");
  }

  /** @param {string} name */
  pick(name) {
    return this.page.getByRole("radio", { name, exact: true }).first().check();
  }

  /**
   * Where a cell of a square grid is on the screen.
   * @param {string} name Such as `c4`.
   */
  cell(name) {
    const [x, y] = [name.charCodeAt(0) - "a".charCodeAt(0) + 0.5, Number(name.slice(1)) - 0.5];
    return this.page.locator(".easel svg").evaluate(
      (svg, [x, y]) => {
        const point = new DOMPoint(100 * x, 100 * y).matrixTransform(/** @type {SVGSVGElement} */ (svg).getScreenCTM() ?? undefined);
        return { x: point.x, y: point.y };
      },
      [x, y],
    );
  }

  /**
   * A stroke of the mouse.
   * @param {string} from
   * @param {string} [to]
   */
  async stroke(from, to = from) {
    const [start, end] = [await this.cell(from), await this.cell(to)];
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y);
    await this.page.mouse.up();
  }

  /**
   * Presses a button, and gives the file that the browser saves.
   * @param {string} button
   */
  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download", { timeout: 0 }), this.app.press(button)]);
    const path = await download.path();
    return { name: download.suggestedFilename(), path, bytes: await readFile(path) };
  }
}
