// What the page has stored, and other tabs that share it.
import { App } from "./app.js";

/** @type {(app: App, name: string) => string} */
export const keyOf = (app, name) => `tilefair:${new URL(app.url).pathname}:${name}`;

/**
 * @param {App} app
 * @param {string} name
 */
export async function stored(app, name) {
  return JSON.parse((await app.page.evaluate((key) => localStorage.getItem(key), keyOf(app, name))) ?? "null");
}

/**
 * Writes to the page's storage from a page of the site that runs nothing, and so cannot write over it.
 * @param {App} app
 * @param {Record<string, string | object>} entries
 */
export async function store(app, entries) {
  await app.page.goto(`${app.url}files.json`);
  const pairs = Object.entries(entries).map(([name, value]) => [
    keyOf(app, name),
    typeof value === "string" ? value : JSON.stringify({ format: 1, ...value }),
  ]);
  await app.page.evaluate((pairs) => pairs.forEach(([key, text]) => localStorage.setItem(key, text)), pairs);
}

/**
 * Another tab, or a page of another profile.
 * @param {App} app
 * @param {import("@playwright/test").BrowserContext} [context]
 * @returns {Promise<App>}
 */
export async function anotherTab(app, context = app.page.context()) {
  return new App(await context.newPage(), app.url);
}
