// What a first visit downloads until its board is up, and the budgets for that.
import { get } from "node:http";

import { campaign } from "./campaigns.js";

/** As the binary serves it, and as a file host does with plain gzip. */
export const BUDGETS = { served: 350_000, exported: 420_000 };

/**
 * The address of the one level that a new player can open.
 * @param {string} url
 * @param {string} game
 */
export const firstLevel = (url, game) => `${url}#/${game}/level/${campaign(game)[0].id}`;

/** The board has been painted. */
export const BOARD = '.field[data-state]:not([data-state="loading"])';

/**
 * Counts the bytes that reach a page from now on, headers included.
 * @param {import("@playwright/test").CDPSession} devtools
 * @returns {Promise<(until: number) => { name: string, bytes: number }[]>} Gives the files asked for before a Unix time.
 */
export async function watchDownloads(devtools) {
  /** @type {Map<string, { name: string, asked: number, bytes: number }>} */
  const files = new Map();
  devtools.on("Network.requestWillBeSent", ({ requestId, request, wallTime }) => {
    if (!request.url.startsWith("http")) return;
    const file = { name: new URL(request.url).pathname, asked: wallTime * 1000, bytes: NaN };
    files.set(requestId, file);
    // A worker's script arrives in the worker, where this session does not see it.
    if (file.name.endsWith("worker.js")) {
      get(request.url, { agent: false, headers: { "accept-encoding": "br, gzip" } }, (response) => {
        const { socket } = response;
        response.resume().on("end", () => (file.bytes = socket.bytesRead));
      }).on("error", () => {});
    }
  });
  devtools.on("Network.loadingFinished", ({ requestId, encodedDataLength }) => {
    const file = files.get(requestId);
    if (file) file.bytes = encodedDataLength;
  });
  await devtools.send("Network.enable");
  return (until) => [...files.values()].filter(({ asked }) => asked < until);
}

/**
 * Has each page that opens from now on note when these selectors first match, in `window.seen`, by its own clock.
 * @param {import("@playwright/test").Page} page
 * @param {Record<string, string>} selectors
 */
export function noteFirstSightings(page, selectors) {
  return page.addInitScript((selectors) => {
    /** @type {Record<string, number>} */
    const seen = {};
    Object.assign(window, { seen });
    const look = () => {
      for (const [name, selector] of Object.entries(selectors)) {
        if (!(name in seen) && document.querySelector(selector)) seen[name] = performance.now();
      }
    };
    new MutationObserver(look).observe(document, { subtree: true, childList: true, attributes: true });
  }, selectors);
}

/**
 * Waits for a sighting, and gives it in milliseconds since the navigation began, and as a Unix time.
 * @param {import("@playwright/test").Page} page
 * @param {string} name
 * @returns {Promise<{ after: number, at: number }>}
 */
export async function sighting(page, name) {
  const time = (/** @type {string} */ name) => {
    const after = Reflect.get(window, "seen")[name];
    return after && { after, at: performance.timeOrigin + after };
  };
  return (await page.waitForFunction(time, name, { polling: 100 })).jsonValue();
}
