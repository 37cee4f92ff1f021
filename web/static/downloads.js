// Fetches the site's files and the program's parts, for the page and for its workers.

/** @type {Record<string, [checksum: number, bytes: number]>} The build fills it in. A draft has no parts, and lists nothing. */
const FILES = {};
const MAIN = "tilefair_bg.wasm";
/** The same list, of the files in `translations/`. */
const TRANSLATIONS = "text/translations.json";

/** @type {Map<string, Promise<Uint8Array<ArrayBuffer>>>} Files that were asked for ahead of their use. */
const early = new Map();
/** @type {Map<string, Promise<WebAssembly.Module>>} */
const compiled = new Map();
/** @type {Map<string, Promise<unknown>>} */
const running = new Map();
/** @type {WebAssembly.ModuleImports} */
let mainExports;
let outdated = false;
/** The bytes of the downloads that are under way, and of those that they overlapped. */
const progress = { received: 0, wanted: 0, files: 0 };

/** Whether the last download that failed was of another version than this page. */
export const isOutdated = () => outdated;

/** @param {string} name A maker's own game has all its parts in one file. */
const partFile = (name) => `parts/${"parts/all.wasm" in FILES ? "all" : name}.wasm`;

/** @param {string} name */
const isTranslation = (name) => name.startsWith("translations/") && TRANSLATIONS in FILES;

/** A host may change these, so they are not listed. */
const HOST_FILES = ["pack.toml", "server.json"];

/**
 * Starts fetching a file that is about to be needed, if the site has it.
 * @param {string} name
 */
export function prefetch(name) {
  if (Object.hasOwn(FILES, name) || HOST_FILES.includes(name) || isTranslation(name)) void once(early, name, () => download(name));
}

/**
 * Starts fetching and compiling the main module, and parts that are about to be needed.
 * @param {string[]} names
 */
export function prefetchCode(names) {
  for (const file of [MAIN, ...names.map(partFile).filter((file) => Object.hasOwn(FILES, file))]) compile(file).catch(() => {});
}

/** @param {string} file */
const compile = (file) => once(compiled, file, () => download(file).then((bytes) => WebAssembly.compile(bytes)));

/** @param {string} name */
export async function download(name) {
  const request = early.get(name);
  if (request) {
    early.delete(name);
    return request;
  }
  if (progress.files++ === 0) progress.received = progress.wanted = 0;
  try {
    return await fetchThisVersion(name);
  } catch (error) {
    outdated = await hasSiteChanged();
    throw error;
  } finally {
    progress.files--;
  }
}

/** @param {string} name */
export async function downloadText(name) {
  return new TextDecoder().decode(await download(name));
}

/** @param {string} name */
async function fetchThisVersion(name) {
  const list = isTranslation(name) ? await once(running, TRANSLATIONS, () => downloadText(TRANSLATIONS).then(JSON.parse)) : FILES;
  const [checksum, size = 0] = /** @type {typeof FILES} */ (list)[name] ?? [];
  let bytes = await fetchBytes(name, size, "default");
  if (checksum === undefined || checksumOf(bytes) === checksum) return bytes;
  // The browser's cache may hold the file of the version before.
  bytes = await fetchBytes(name, size, "reload");
  if (checksumOf(bytes) === checksum) return bytes;
  // A picture that differs on a site that is still this version has been repainted by its maker.
  if (name.endsWith(".svg") && !(await hasSiteChanged())) return bytes;
  throw new Error(`${name} is not of this version`);
}

/**
 * @param {string} name
 * @param {number} size
 * @param {RequestCache} cache
 */
async function fetchBytes(name, size, cache) {
  progress.wanted += size;
  const response = await ((name === MAIN && takeMainRequest()) || fetch(name, { cache }));
  if (!response.ok || !response.body) throw new Error(`${name} is missing`);
  const [reader, chunks] = [response.body.getReader(), /** @type {Uint8Array<ArrayBuffer>[]} */ ([])];
  for (let { value } = await reader.read(); value; { value } = await reader.read()) {
    chunks.push(value);
    progress.received += value.length;
    showProgress();
  }
  const bytes = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  chunks.reduce((place, chunk) => (bytes.set(chunk, place), place + chunk.length), 0);
  return bytes;
}

/** @returns {Promise<Response> | undefined} The one that first-screen.js began, only once. */
function takeMainRequest() {
  const request = Reflect.get(globalThis, "mainRequest");
  Reflect.deleteProperty(globalThis, "mainRequest");
  return request;
}

function showProgress() {
  // A worker has no page.
  const bars = Reflect.get(globalThis, "document")?.querySelectorAll("progress.download");
  bars?.forEach((/** @type {object} */ bar) => Reflect.set(bar, "value", progress.received / (progress.wanted || 1)));
}

/** This file lists every other, so it changes with any of them. */
async function hasSiteChanged() {
  const ours = JSON.stringify(FILES);
  const response = await fetch(import.meta.url, { cache: "reload" }).catch(() => undefined);
  const text = response?.ok ? await response.text().catch(() => "") : "";
  return text.includes("const FILES") && !text.includes(ours);
}

/**
 * FNV-1a. It tells versions apart, and unlike `crypto.subtle` it is there on plain HTTP.
 * @param {Uint8Array} bytes
 */
function checksumOf(bytes) {
  let sum = 0x811c9dc5;
  for (let place = 0; place < bytes.length; place++) sum = Math.imul(sum ^ bytes[place], 0x01000193);
  return sum >>> 0;
}

/** @param {(options: { module_or_path: WebAssembly.Module }) => Promise<WebAssembly.ModuleImports>} init That of `tilefair.js`. */
export async function loadMain(init) {
  mainExports = await init({ module_or_path: await compile(MAIN) });
}

/**
 * One that has failed is tried again.
 * @param {string} [names] Separated by spaces. Without them, it loads every part.
 */
export function loadParts(names) {
  const all = Object.keys(FILES).filter((file) => file.startsWith("parts/"));
  const wanted = all.filter((file) => names?.split(" ").map(partFile).includes(file) ?? true);
  const instantiate = (/** @type {WebAssembly.Module} */ module) => WebAssembly.instantiate(module, { __wasm_split: mainExports });
  return Promise.all(wanted.map((file) => once(running, file, () => compile(file).then(instantiate))));
}

/** The styles that a first level does without. The page may have linked them already, and that may have failed. */
export function loadMenuStyles() {
  const page = Reflect.get(globalThis, "document");
  const linked = page.getElementById("menu-styles");
  return once(running, "menus.css", async () => {
    if (linked && Reflect.get(linked, "sheet")?.cssRules.length) return;
    const link = Object.assign(page.createElement("link"), { id: "menu-styles", rel: "stylesheet", href: "menus.css" });
    page.documentElement.insertBefore(link, page.body);
    await new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));
  });
}

/**
 * Work that fails is forgotten, so that it can be begun again.
 * @template T
 * @param {Map<string, Promise<T>>} begun
 * @param {string} name
 * @param {() => Promise<T>} begin
 */
function once(begun, name, begin) {
  const work = begun.get(name) ?? begin();
  begun.set(name, work);
  work.catch(() => begun.get(name) === work && begun.delete(name));
  return work;
}
