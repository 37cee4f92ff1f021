// How long the served binary takes to start on a slow phone, and how much it sends first.
import { BOARD, BUDGETS, firstLevel, noteFirstSightings, sighting, watchDownloads } from "../support/first-visit.js";
import { GAMES } from "../support/registry.js";
import { startServer } from "../support/server.js";
import { figure, heading, quantile, row, sum } from "./report.js";

/** @typedef {import("@playwright/test").Page} Page */

const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };
const TRIES = 3;
const SIGHTS = { board: BOARD, home: "main.home" };

/**
 * @template T
 * @param {import("@playwright/test").Browser} browser
 * @param {(page: Page, asked: Awaited<ReturnType<typeof watchDownloads>>) => Promise<T>} work
 */
async function onSlowPhone(browser, work) {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true });
  page.setDefaultTimeout(120_000);
  const devtools = await page.context().newCDPSession(page);
  const asked = await watchDownloads(devtools);
  await devtools.send("Network.emulateNetworkConditions", SLOW_4G);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await noteFirstSightings(page, SIGHTS);
  return work(page, asked).finally(() => page.close());
}

/**
 * The median of each figure.
 * @param {() => Promise<number[]>} measure
 */
async function medians(measure) {
  /** @type {number[][]} */
  const tries = [];
  while (tries.length < TRIES) tries.push(await measure());
  return tries[0].map((_, place) => quantile(tries.map((figures) => figures[place]), 0.5));
}

/**
 * Touches the board as soon as there is a board, as the most impatient player would, and then comes back.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} address
 */
function visitLevel(browser, address) {
  return onSlowPhone(browser, async (page, asked) => {
    await page.goto(address, { waitUntil: "commit" });
    const board = await sighting(page, "board");
    await page.locator(".field").tap();
    await page.locator(".waiting").waitFor({ state: "detached" });
    const playable = await page.evaluate(() => performance.now());
    await page.waitForFunction(() => navigator.serviceWorker.controller, undefined, { polling: 250 });
    const kilobytes = (/** @type {number} */ until) => sum(asked(until).map(({ bytes }) => bytes)) / 1000;
    await page.reload({ waitUntil: "commit" });
    const later = await sighting(page, "board");
    return [kilobytes(board.at), board.after / 1000, kilobytes(board.at - board.after + playable), playable / 1000, later.after / 1000];
  });
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 */
function visitHome(browser, url) {
  return onSlowPhone(browser, async (page) => {
    await page.goto(url, { waitUntil: "commit" });
    const live = await sighting(page, "home");
    const [painted, pictures] = await page.evaluate(() => [
      performance.getEntriesByName("first-contentful-paint")[0].startTime,
      Math.max(...performance.getEntriesByType("resource").filter(({ name }) => /showcase|logo/.test(name)).map((file) => file.startTime + file.duration)),
    ]);
    return [painted / 1000, pictures / 1000, live.after / 1000];
  });
}

/** @param {import("@playwright/test").Browser} browser */
export async function loading(browser) {
  const { url, stop } = await startServer();
  try {
    heading("first level of", "kB until the board is up", "its time, s", "kB until a move can be made", "its time, s", "a later visit, s");
    for (const game of GAMES) {
      const [bytes, time, allBytes, playable, later] = await medians(() => visitLevel(browser, firstLevel(url, game)));
      row(game, figure(bytes, BUDGETS.served / 1000), figure(time, 3), figure(allBytes), figure(playable), figure(later, 1));
    }
    console.log();
    heading("Home is drawn, s", "with its pictures, s", "the app has taken it over, s");
    const [painted, pictures, live] = await medians(() => visitHome(browser, url));
    row(figure(painted, 1.5), figure(pictures, 1.5), figure(live));
  } finally {
    await stop();
  }
}
