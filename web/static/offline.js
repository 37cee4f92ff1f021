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

/** Few, so that a file which the player is waiting for does not queue behind the rest. */
const DOWNLOADS_AT_ONCE = 2;

/** @type {Promise<void> | undefined} */
let refilling;

/** Caches the files that are not cached yet. It fails, and caches none, unless all arrive as they were built. */
async function fillCache() {
  const names = Object.keys(FILES);
  const found = await Promise.all(names.map(cached));
  const missing = names.filter((_, place) => !found[place]);
  /** @type {[string, Response][]} */
  const files = [];
  const downloadRest = async () => {
    for (let name; (name = missing.pop()); ) files.push(await download(name));
  };
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, downloadRest));
  if (!files.length) return;
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([name, response]) => cache.put(name, response)));
}

/**
 * @param {string} name
 * @returns {Promise<[string, Response]>}
 */
async function download(name) {
  // A host may add a script to a page, so a page is checked by the hash that it states, not by its bytes.
  const isPage = name.endsWith(".html");
  const response = await fetch(name, { integrity: isPage ? "" : FILES[name], cache: "no-cache" });
  if (!response.ok) throw new Error(`${name} is missing`);
  const body = await response.blob();
  if (isPage && !(await body.text()).includes(FILES[name])) throw new Error(`${name} is of another version`);
  // A copy, because some hosts redirect pages, and a browser will not open a page from a redirected response.
  return [name, new Response(body, { headers: response.headers })];
}

/** @param {string} name */
function cached(name) {
  return caches.match(name, { cacheName: CACHE, ignoreVary: true });
}

/** A browser may evict the cache and keep the worker. If this fails, the next visit tries again. */
function refill() {
  refilling ??= fillCache()
    .catch(() => {})
    .finally(() => (refilling = undefined));
  return refilling;
}

async function takeOver() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(fillCache()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
// A page sends a message only when no tab is in a game.
worker.addEventListener("message", (event) => event.waitUntil(worker.skipWaiting()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const name = request.url.slice(SITE.length).split(/[?#]/)[0] || "index.html";
  if (request.method === "GET" && request.url.startsWith(SITE) && Object.hasOwn(FILES, name)) {
    event.respondWith(cached(name).then((response) => response ?? fetch(request)));
    if (request.mode === "navigate") event.waitUntil(refill());
  }
});
