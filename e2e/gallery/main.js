// Pictures every screen and effect in target/gallery. With names, retakes only the pictures whose names start so.
// `--language TAG` pictures the screens in that language, in target/gallery-TAG.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";

import { chromium } from "@playwright/test";

import { App } from "../support/app.js";
import { launchOptions, PHONE } from "../support/browser.js";
import { offeredBy, understand } from "../support/languages.js";
import { ROOT, serveFolder, siteFolder } from "../support/site.js";
import { indexPage } from "./page.js";
import { readmeSubjects } from "./readme.js";
import { screenSubjects } from "./shots.js";
import { stripSubjects } from "./strips.js";
import { visionSubjects } from "./vision.js";

/**
 * Something to picture. Subjects that follow one another with the same `setUp` share a page.
 * @typedef {object} Subject
 * @property {string} name Its section, a slash, and its own name.
 * @property {string[]} views The caption of each of its pictures.
 * @property {number} [ratio] Pixels for each CSS pixel.
 * @property {string} [extension] That of its pictures, unless they are JPEGs.
 * @property {(app: App) => Promise<void>} [setUp]
 * @property {(app: App) => Promise<Buffer[]>} take Gives a picture for each view.
 */

const { values: { language }, positionals: names } = parseArgs({ options: { language: { type: "string" } }, allowPositionals: true });
const FOLDER = path.join(ROOT, language ? `target/gallery-${language}` : "target/gallery");
const subjects = language ? screenSubjects : [...screenSubjects, ...stripSubjects, ...visionSubjects, ...readmeSubjects];
const wanted = subjects.filter(({ name }) => !names.length || names.some((start) => name.startsWith(start)));
if (!wanted.length) {
  console.error(`no picture's name starts with ${names.join(" or ")}; the names are:`);
  console.error(subjects.map(({ name }) => name).join(" "));
  process.exit(2);
}

/** @type {(subject: Subject, view: string) => string} */
const fileOf = ({ name, extension = "jpg" }, view) => `${name}${view && "."}${view.replaceAll("×", "x")}.${extension}`;

const folder = siteFolder();
if (language && !offeredBy(folder).includes(language)) {
  console.error(`--language is ${language}, which is not one of ${offeredBy(folder).join(", ")}`);
  process.exit(2);
}
const site = await serveFolder(folder);
const browser = await chromium.launch(launchOptions);
if (!names.length) rmSync(FOLDER, { recursive: true, force: true });

/** @type {{ app: App, setUp: Subject["setUp"] } | undefined} */
let studio;

/** @param {Subject} subject */
async function appFor({ setUp, ratio }) {
  if (setUp && studio?.setUp === setUp) return studio.app;
  await studio?.app.page.close();
  const page = await browser.newPage({
    viewport: PHONE,
    deviceScaleFactor: ratio,
    hasTouch: true,
    locale: language ?? "en-GB",
    serviceWorkers: "block",
  });
  page.on("pageerror", (error) => fail("the page", error));
  studio = { app: new App(page, site.url), setUp };
  if (language) understand(studio.app, folder, language);
  await setUp?.(studio.app);
  return studio.app;
}

/** @type {(name: string, error: unknown) => void} */
function fail(name, error) {
  console.error(`${name}: ${error}`);
  process.exitCode = 1;
}

for (const subject of wanted) {
  const { name, views, take } = subject;
  try {
    const pictures = await take(await appFor(subject));
    mkdirSync(path.dirname(path.join(FOLDER, name)), { recursive: true });
    views.forEach((view, place) => writeFileSync(path.join(FOLDER, fileOf(subject, view)), pictures[place]));
    console.log(name);
  } catch (error) {
    fail(name, error);
    if (studio) studio.setUp = undefined;
  }
}
await browser.close();
site.close();
mkdirSync(FOLDER, { recursive: true });
writeFileSync(path.join(FOLDER, "index.html"), indexPage(subjects, fileOf));
console.log(`open ${path.join(FOLDER, "index.html")}`);
