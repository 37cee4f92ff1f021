const PACK = "";
// The service worker. It keeps the files of one version, in the languages that have been used, and serves no file of any other.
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

/** @type {Promise<void> | undefined} */
let keepingLanguage;

/** @param {string} name */
const languageOf = (name) => /^(?:text|translations)\/([a-z]+(?:-[A-Z]\w+)?)(?:-[a-z][^.]*)?\.(?:txt|js)$/.exec(name)?.[1];

/** @param {(string | undefined)[]} languages `undefined` stands for the files of no language. */
const filesIn = (languages) => Object.keys(FILES).filter((name) => languages.includes(languageOf(name)));

/** Those that this version or an earlier one has cached. */
async function keptLanguages() {
  const family = (await caches.keys()).filter((name) => name.startsWith(FAMILY));
  const requests = await Promise.all(family.map(async (name) => (await caches.open(name)).keys()));
  const languages = requests.flat().flatMap(({ url }) => languageOf(url.slice(SITE.length)) ?? []);
  // A release that had only English named its catalogue otherwise.
  return languages.length || family.every((name) => name === CACHE) ? languages : ["en"];
}

async function fillCache() {
  await cacheAll(filesIn([undefined, ...(await keptLanguages())]));
  await keepingLanguage;
}

/**
 * Caches the files that are not cached yet. It fails, and caches none, unless all arrive as they were built.
 * @param {string[]} names
 */
async function cacheAll(names) {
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
// A page says which language it is in. It sends any other message only when no tab is in a game.
worker.addEventListener("message", (event) => {
  const language = event.data?.language;
  event.waitUntil(language ? (keepingLanguage = cacheAll(filesIn([language])).catch(() => {})) : worker.skipWaiting());
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const name = request.url.slice(SITE.length).split(/[?#]/)[0] || "index.html";
  if (request.method === "GET" && request.url.startsWith(SITE) && Object.hasOwn(FILES, name)) {
    event.respondWith(cached(name).then((response) => response ?? fetch(request)));
    if (request.mode === "navigate") event.waitUntil(refill());
  }
});
