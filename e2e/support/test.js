// Playwright's `test`, with the app in it. Any error in the page, or request to another origin, fails the test.
import { test as base, expect } from "@playwright/test";

import { App } from "./app.js";

/** @type {import("@playwright/test").Fixtures<{ app: App }, {}, import("@playwright/test").PlaywrightTestArgs>} */
const fixtures = {
  app: async ({ page, context }, use) => {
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
