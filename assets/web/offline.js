const PACK = "";
// The service worker. It keeps every file of one version, and serves no file of any other.
// The build fills in the version and the files. The first line is rewritten when a maker adds a campaign.
const VERSION = "";
/** @type {Record<string, string>} Each file with its hash, unless the host may change it. */
const FILES = {};

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SITE = worker.registration.scope;
/** Other sites on the same host share the list of caches. */
const FAMILY = `tilefair ${SITE} `;
const CACHE = `${FAMILY}${VERSION}${PACK}`;

/** Fails, and so leaves the old version in place, unless every file arrives as it was built. */
async function install() {
  const files = await Promise.all(Object.entries(FILES).map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([name, response]) => cache.put(name, response)));
}

/**
 * @param {[string, string]} file
 * @returns {Promise<[string, Response]>}
 */
async function download([name, integrity]) {
  const response = await fetch(name, { integrity, cache: "no-cache" });
  if (!response.ok) throw new Error(`${name} is missing`);
  // A copy, because some hosts redirect pages, and a browser will not open a page from a redirected response.
  return [name, new Response(await response.blob(), { headers: response.headers })];
}

async function takeOver() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
// A page sends a message only when no tab is in a game.
worker.addEventListener("message", (event) => event.waitUntil(worker.skipWaiting()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const name = request.url.slice(SITE.length).split(/[?#]/)[0] || "index.html";
  if (request.method === "GET" && request.url.startsWith(SITE) && Object.hasOwn(FILES, name)) {
    event.respondWith(caches.match(name, { cacheName: CACHE, ignoreVary: true }).then((kept) => kept ?? fetch(request)));
  }
});
