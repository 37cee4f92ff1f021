// Playwright's `test`, with the app in it. Any error in the page, or request to another origin, fails the test.
import { test as base, expect } from "@playwright/test";

import { App } from "./app.js";

/** Runs in the page. With no GPU, painting the world behind the screens is much of a test's work. */
function hideWorld() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(".world { visibility: hidden; } .ambient { animation: none !important; }");
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}

/** @type {import("@playwright/test").Fixtures<{ app: App, showsWorld: boolean }, {}, import("@playwright/test").PlaywrightTestArgs>} */
const fixtures = {
  showsWorld: [false, { option: true }],
  app: async ({ page, context, showsWorld }, use) => {
    if (!showsWorld) await context.addInitScript(hideWorld);
    /** @type {string[]} */
    const faults = [];
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("console", (message) => {
      if (message.type() === "error") faults.push(`${message.text()} at ${message.location().url}`);
    });
    context.on("request", (request) => {
      const { protocol, hostname } = new URL(request.url());
      if (protocol.startsWith("http") && hostname !== "127.0.0.1") faults.push(`a request to ${request.url()}`);
    });
    await use(new App(page, process.env.SITE_URL ?? ""));
    expect(faults).toEqual([]);
  },
};

export const test = base.extend(fixtures);
export { expect };

/**
 * The details of a test that is one case of a sweep: only the sample runs without `cargo xtask test thorough`.
 * @param {boolean} isSample
 */
export const thoroughUnless = (isSample) => (isSample ? {} : { tag: "@thorough" });
