// Driving the app by its English names while it speaks another language, or a lengthened English.
import { readFileSync } from "node:fs";
import path from "node:path";

import { campaign } from "./campaigns.js";
import { GAMES } from "./registry.js";

/** @typedef {import("./app.js").App} App */
/** @typedef {[file: string, key: string, text: string]} Entry */

const PLACEHOLDER = /(\{\w+\})/;

/** @type {(catalogue: string) => Entry[]} */
const entriesOf = (catalogue) => catalogue.split("\x1e").filter(Boolean).map((entry) => /** @type {Entry} */ (entry.split("\x1f")));

/**
 * All of a language's words in a site's folder.
 * @type {(folder: string, tag: string) => Entry[]}
 */
const wordsOf = (folder, tag) => entriesOf(readFileSync(path.join(folder, tag === "en" ? "text" : "translations", `${tag}-studio.txt`), "utf8"));

/**
 * The tags that a site offers.
 * @param {string} folder
 */
export const offeredBy = (folder) => /data-languages="([^"]*)/.exec(readFileSync(path.join(folder, "index.html"), "utf8"))?.[1].split(" ") ?? [];

/**
 * One entry of a language, by a name such as `play.pause`.
 * @type {(folder: string, tag: string, name: string) => string}
 */
export const wordOf = (folder, tag, name) => wordsOf(folder, tag).find(([file, key]) => `${file}.${key}` === name)?.[2] ?? name;

/** @type {(text: string, fill: (placeholder: string) => string) => string} */
const pattern = (text, fill) =>
  text.split(PLACEHOLDER).map((part, place) => (place % 2 ? fill(part) : part.replace(/[^\p{L}\d ]/gu, (mark) => (/\s/.test(mark) ? "\\s" : /[ -~]/.test(mark) ? `\\${mark}` : mark)))).join("");

/**
 * Gives the function that finds what an English name has become. A pattern must be `^` and a name.
 * @type {(english: Entry[], translated: Entry[]) => App["say"]}
 */
function translator(english, translated) {
  const entryOf = (/** @type {Entry} */ [file, key]) => `${file}.${key.replace(/\.(one|few|many|other)$/, "")}`;
  return (name) => {
    const [said, start, end] = typeof name === "string" ? [name, "^", "$"] : [name.source.slice(1), "", ""];
    const hasWords = (/** @type {string} */ text) => /\p{L}/u.test(text.replace(/\{\w+\}/g, ""));
    const same = english.filter(([, , text]) => text === said);
    const like = english.filter(([, , text]) => hasWords(text) && new RegExp(`^${pattern(text, () => ".+")}$`).test(said));
    const sources = (same.length ? same : like).map(entryOf);
    const numbers = said.match(/\d+/g)?.join("|") ?? ".+";
    const texts = translated.filter((entry) => sources.includes(entryOf(entry))).map(([, , text]) => pattern(text, () => `(${numbers})`));
    return texts.length ? new RegExp(`${start}(${texts.join("|")})${end}`) : name;
  };
}

/**
 * For a page that is in this language.
 * @type {(app: App, folder: string, tag: string) => void}
 */
export function understand(app, folder, tag) {
  app.say = translator(wordsOf(folder, "en"), wordsOf(folder, tag));
}

/**
 * Doubles each vowel. That adds about a third, more to short words, and no place to break a line: as German does.
 * @param {string} text
 */
const lengthened = (text) => text.split(PLACEHOLDER).map((part, place) => (place % 2 ? part : part.replace(/[aeiou]/gi, (vowel) => vowel + vowel.toLowerCase()))).join("");

/**
 * Has the page show a pseudo-language in place of English, in the campaigns' texts too.
 * @type {(app: App, folder: string) => Promise<void>}
 */
export async function lengthen(app, folder) {
  const ofLevels = GAMES.flatMap((game) => {
    const texts = campaign(game).flatMap(({ text }) => [...text.matchAll(/^(?:text|chapter) = "(.*)"/gm)].map(([, text]) => text));
    return [...new Set(texts)].map((text) => /** @type {Entry} */ ([`${game}_levels`, text, text]));
  });
  const english = wordsOf(folder, "en");
  const long = [...english, ...ofLevels].map(([file, key, text]) => /** @type {Entry} */ ([file, key, lengthened(text)]));
  const lines = long.map((entry) => Buffer.from(`${entry.join("\x1f")}\x1e`)).sort(Buffer.compare);
  await app.page.route("**/text/en*.txt", (route) => route.fulfill({ body: Buffer.concat(lines) }));
  // A catalogue that has no checksum is taken as it comes.
  const downloads = readFileSync(path.join(folder, "downloads.js"), "utf8").replace(/"text\/en[^\]]*\],/g, "");
  await app.page.route("**/downloads.js", (route) => route.fulfill({ contentType: "text/javascript", body: downloads }));
  app.say = translator(english, long);
}
