// Measures frames, hints, reviews, the dealer and memory in Chromium, and prints them as Markdown. With names, only those parts.
import { cpus, loadavg } from "node:os";

import { chromium } from "@playwright/test";

import { App } from "../support/app.js";
import { launchOptions, PHONE } from "../support/browser.js";
import { presetSettings } from "../support/levels.js";
import { serveFolder, siteFolder } from "../support/site.js";
import { dealer, memory } from "./endurance.js";
import { effects, work } from "./effects.js";
import { hints } from "./hints.js";
import { loading } from "./loading.js";
import { dialogs, elements } from "./page.js";
import { review } from "./review.js";
import { studio } from "./studio.js";

/**
 * Lends a first visit to the app, on a phone of this pixel ratio.
 * @typedef {<T>(ratio: number, settings: object, work: (app: App) => Promise<T>) => Promise<T>} Visit
 */

/** @type {Record<string, (visit: Visit) => Promise<void>>} */
const PARTS = { loading: () => loading(browser), effects, work, dialogs, elements, hints, review, dealer, memory, studio };
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = names.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`there is no part \`${unknown}\`; the parts are ${Object.keys(PARTS).join(", ")}`);
  process.exit(2);
}

const site = await serveFolder(siteFolder());
const browser = await chromium.launch(launchOptions);

/** @type {Visit} */
async function visit(deviceScaleFactor, settings, work) {
  const page = await browser.newPage({ viewport: PHONE, deviceScaleFactor, hasTouch: true, serviceWorkers: "block" });
  page.setDefaultTimeout(120_000);
  const app = new App(page, site.url);
  await presetSettings(app, settings);
  return work(app).finally(() => page.close());
}

console.log(`Chromium ${browser.version()} without a GPU, on ${cpus().length} cores of ${cpus()[0].model}.`);
try {
  for (const name of names) {
    console.log(`\n## ${name} (load average before: ${loadavg()[0].toFixed(1)})\n`);
    await PARTS[name](visit);
  }
} finally {
  await browser.close();
  site.close();
}
