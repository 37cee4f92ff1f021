// A gamepad of the standard mapping, behind a fake `navigator.getGamepads`.
import { expect } from "@playwright/test";

import { DRIVERS } from "./moves.js";

const BUTTONS = { a: 0, b: 1, x: 2, y: 3, lb: 4, rb: 5, lt: 6, rt: 7, select: 8, start: 9, up: 12, down: 13, left: 14, right: 15 };
/** @typedef {keyof typeof BUTTONS} Button */
/** @type {Record<string, Button>} */
const FOR_KEYS = { ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right", Space: "a", Enter: "a" };

/** Runs in the page. */
function install() {
  /** @type {((value?: unknown) => void)[]} */
  const waiting = [];
  const fake = {
    reads: 0,
    rumbles: 0,
    pad: {
      connected: false,
      mapping: "standard",
      axes: [0, 0, 0, 0],
      buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
      vibrationActuator: { playEffect: async () => void fake.rumbles++ },
    },
    /** Waits until the page has read the pad, and acted on it. */
    read: () => new Promise((read) => waiting.push(read)),
  };
  Reflect.set(window, "fakePad", fake);
  Reflect.set(navigator, "getGamepads", () => {
    fake.reads++;
    waiting.splice(0).forEach((read) => read());
    return [null, fake.pad.connected ? fake.pad : null];
  });
}

export class Gamepad {
  /** @param {import("./app.js").App} app */
  constructor(app) {
    this.app = app;
  }

  /** @param {import("@playwright/test").Page} page It has a pad's socket from its next load. */
  static async allow(page) {
    await page.addInitScript(install);
  }

  /** @param {boolean} connected */
  async plug(connected = true) {
    await this.app.page.evaluate((connected) => {
      Reflect.get(window, "fakePad").pad.connected = connected;
      dispatchEvent(new Event(connected ? "gamepadconnected" : "gamepaddisconnected"));
    }, connected);
  }

  /** Plugs it in, and puts away the list of its controls. */
  async connect() {
    await this.plug();
    const controls = this.app.page.locator("dialog.gamepad[data-arrived]");
    await controls.waitFor();
    await this.press("a");
    await controls.waitFor({ state: "detached" });
  }

  /** @param {...Button} buttons Each is down for one frame. */
  async press(...buttons) {
    await this.app.page.evaluate(
      async (places) => {
        const { pad, read } = Reflect.get(window, "fakePad");
        for (const [place, pressed] of places.flatMap((place) => [[place, true], [place, false]])) {
          pad.buttons[Number(place)].pressed = pressed;
          await read();
        }
      },
      buttons.map((button) => BUTTONS[button]),
    );
  }

  /** @param {...number} axes Across and down for the left stick, then for the right. They stay there. */
  async push(...axes) {
    await this.app.page.evaluate((axes) => {
      const { pad, read } = Reflect.get(window, "fakePad");
      pad.axes = [0, 1, 2, 3].map((place) => axes[place] ?? 0);
      return read();
    }, axes);
  }

  /** @type {(counter: "reads" | "rumbles") => Promise<number>} */
  count = (counter) => this.app.page.evaluate((counter) => Reflect.get(window, "fakePad")[counter], counter);

  /**
   * Steers the focus to a control as a player would, towards where it is, and tries other ways from where that failed.
   * @param {import("@playwright/test").Locator} control
   */
  async reach(control) {
    if (await this.app.dialog.count()) await this.app.page.locator("dialog[open]:is([data-arrived], .screen-keyboard)").last().waitFor();
    await control.waitFor({ state: "attached" });
    /** @type {Map<string, number>} */
    const visits = new Map();
    for (let presses = 0; presses < 60; presses++) {
      const { here, ways } = await control.evaluate((wanted) => {
        const from = document.activeElement ?? document.body;
        const [at, to] = [from, wanted].map((each) => (each.closest("label") ?? each).getBoundingClientRect());
        const [across, along] = [to.x + to.width / 2 > at.x + at.width / 2 ? "right" : "left", to.y > at.y ? "down" : "up"];
        const isInRow = to.top < at.bottom - 4 && to.bottom > at.top + 4;
        const ways = isInRow ? [across, along] : from.matches("[type=range], select") ? [along] : [along, along, across];
        return { here: from.outerHTML.slice(0, 200) + Math.round(at.y), ways: from === wanted ? [] : ways };
      });
      if (!ways.length) return;
      const visit = visits.get(here) ?? 0;
      visits.set(here, visit + 1);
      await this.press(/** @type {Button} */ (ways[visit % ways.length]));
    }
    await expect(control).toBeFocused({ timeout: 1 });
  }

  /** @param {string | RegExp} name That of a button or a link, in the dialog if there is one. */
  async choose(name) {
    const scope = (await this.app.dialog.count()) ? this.app.dialog.last() : this.app.page;
    const named = { name, exact: true };
    await this.reach(scope.getByRole("button", named).or(scope.getByRole("link", named)).first());
    await this.press("a");
  }

  /** @type {(game: string, move: string) => Promise<void>} The pad takes the keyboard's place in the game's driver. */
  makeMove(game, move) {
    const { byKeys, gamepad = {} } = DRIVERS[game];
    const press = (/** @type {string} */ key) => gamepad[key]?.(this) ?? this.press(FOR_KEYS[key]);
    return byKeys(Object.assign(Object.create(this.app), { keyboard: { press } }), move);
  }
}
