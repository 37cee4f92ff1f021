// The app in a page, driven as a player would drive it.

/** @typedef {{ x: number, y: number }} Point */

export class App {
  /** @type {Promise<import("@playwright/test").CDPSession> | undefined} */
  #devtools;

  /**
   * @param {import("@playwright/test").Page} page
   * @param {string} url
   */
  constructor(page, url) {
    this.page = page;
    this.url = url;
    /** @type {{ press: (key: string) => Promise<void> }} */
    this.keyboard = page.keyboard;
    this.field = page.locator(".field");
    this.dialog = page.locator("dialog[open]");
    /** @type {(english: string | RegExp) => string | RegExp} What the page calls something. See `languages.js`. */
    this.say = (english) => english;
  }

  /** @param {string} [route] What follows `#/`. */
  async go(route = "") {
    await this.page.goto(`${this.url}#/${route}`);
    await this.started();
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  async started() {
    await this.page.locator("#splash").waitFor({ state: "detached" });
  }

  /** @param {string} text */
  async paste(text) {
    await this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
  }

  /** @param {string} level The text of a level file. */
  async open(level) {
    await this.go();
    await this.field.waitFor({ state: "detached" });
    await this.paste(level);
    await this.rest();
  }

  /** Waits until the picture has caught up with the game. */
  async rest() {
    await this.page.locator('.field:is([data-state="settled"], [data-state="still"])[data-rows]').waitFor();
  }

  /** The board as last seen at rest, in the rows of `play --json`. */
  async rows() {
    await this.rest();
    return ((await this.field.getAttribute("data-rows")) ?? "").split(" ").filter(Boolean);
  }

  /** The score on the result dialog. */
  async finalScore() {
    return Number(await this.page.locator(".final-score").getAttribute("data-score"));
  }

  /**
   * Where a point of the board, in cells from its top left corner, is on the screen.
   * @param {number} x
   * @param {number} y
   * @returns {Promise<Point>}
   */
  at(x, y) {
    return this.field.evaluate(
      (field, [x, y]) => {
        const [box, style] = [field.getBoundingClientRect(), getComputedStyle(field)];
        const length = (/** @type {string} */ name) => parseFloat(style.getPropertyValue(name));
        const cell = length("--cell");
        return { x: box.x + length("--origin-x") + x * cell, y: box.y + length("--origin-y") + y * cell };
      },
      [x, y],
    );
  }

  /** @param {string} name A cell of a square grid, such as `c4`. */
  cell(name) {
    return this.at(name.charCodeAt(0) - "a".charCodeAt(0) + 0.5, Number(name.slice(1)) - 0.5);
  }

  /**
   * A real touch event. `points` are all the fingers that are down, each with a lasting `id` if there are several.
   * @param {"touchStart" | "touchMove" | "touchEnd" | "touchCancel"} type
   * @param {(Point & { id?: number })[]} points
   */
  async touch(type, ...points) {
    this.#devtools ??= this.page.context().newCDPSession(this.page);
    await (await this.#devtools).send("Input.dispatchTouchEvent", { type, touchPoints: points });
  }

  /** @param {Point} point */
  async tap(point) {
    await this.touch("touchStart", point);
    await this.touch("touchEnd");
  }

  /**
   * @param {Point} from
   * @param {Point} to
   */
  async swipe(from, to) {
    await this.touch("touchStart", from);
    await this.touch("touchMove", { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
    await this.touch("touchMove", to);
    await this.touch("touchEnd");
  }

  /**
   * Presses a button or follows a link: in the dialog, once it has arrived, if there is one.
   * @param {string | RegExp} name
   */
  async press(name) {
    const scope = (await this.dialog.count()) ? await this.arrived() : this.page;
    const named = { name: this.say(name), exact: true };
    await scope.getByRole("button", named).or(scope.getByRole("link", named)).first().click();
  }

  /**
   * Presses something in Home's menu.
   * @param {string} name
   */
  async pressInMore(name) {
    await this.press("More");
    await this.dialog.waitFor();
    await this.press(name);
  }

  /** Waits until the dialog takes input. */
  async arrived() {
    await this.dialog.and(this.page.locator("[data-arrived]")).waitFor();
    return this.dialog;
  }
}
