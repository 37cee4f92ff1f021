// What a release left in `fixtures/`, and what a page that has opened it must show.
import { readFileSync } from "node:fs";
import path from "node:path";

import { expect } from "@playwright/test";

import { ROOT } from "./site.js";
import { stored } from "./storage.js";

/** @typedef {import("./app.js").App} App */

export class Release {
  /** @param {string} name Its folder in `fixtures/`. */
  constructor(name) {
    this.folder = path.join(ROOT, "fixtures", name);
    /** @type {Record<string, string>} */
    this.storage = this.json("storage.json");
    this.screens = this.json("screens.json");
  }

  /** @param {string} file */
  path(file) {
    return path.join(this.folder, file);
  }

  /** @param {string} file */
  text(file) {
    return readFileSync(this.path(file), "utf8");
  }

  /** @param {string} file */
  json(file) {
    return JSON.parse(this.text(file));
  }

  /**
   * @param {App} app It shows Records.
   * @param {string[]} [names] Those whose stored values must be whole.
   */
  async expectRecords(app, names = ["progress", "statistics", "settings", "entrant"]) {
    for (const [label, figure] of Object.entries(this.screens.figures)) {
      const tile = app.page.locator(".statistics div", { has: app.page.getByText(label, { exact: true }) });
      await expect(tile.locator("dd"), label).toHaveText(figure);
    }
    for (const name of names) expect(await stored(app, name), name).toMatchObject(JSON.parse(this.storage[name]));
  }
}

/** @type {(app: App, rows: string, message: string) => Promise<void>} */
export const expectBoard = (app, rows, message) => expect.poll(async () => (await app.rows()).join(" "), { message }).toBe(rows);

/** @param {App} app */
export async function expectNothingSetAside({ page }) {
  await expect(page.locator(".banner")).toHaveCount(0);
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(":damaged/")))).toEqual([]);
}
