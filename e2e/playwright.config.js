import { defineConfig } from "@playwright/test";

import { launchOptions, PHONE } from "./support/browser.js";
import { GAMES } from "./support/registry.js";

export default defineConfig({
  projects: [
    { name: "app", testDir: "tests" },
    { name: "games", testDir: "../games", testMatch: GAMES.map((game) => `${game}/e2e/*.spec.js`) },
  ],
  grepInvert: process.env.TILEFAIR_THOROUGH ? undefined : /@thorough/,
  outputDir: "test-results",
  globalSetup: "./support/set-up.js",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // One more than the cores of a small machine, because a test often waits for an animation.
  workers: Number(process.env.WORKERS ?? 3),
  reporter: "list",
  // No test measures time, so the limits only catch a hang, and leave room for a busy machine.
  timeout: 300_000,
  expect: { timeout: 45_000 },
  use: { launchOptions, viewport: PHONE, locale: "en-GB", hasTouch: true, actionTimeout: 45_000, serviceWorkers: "block" },
});
