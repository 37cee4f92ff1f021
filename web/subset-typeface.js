// Run by `npm ci`. It cuts the letters that English needs out of the typeface, which saves a first visit 10 kB, and
// those that our other languages add. A browser fetches the whole typeface only for another letter, by the ranges
// in native/bundle/src/assets.rs.
import { readFile, writeFile } from "node:fs/promises";

import subsetFont from "subset-font";

const FILES = new URL("../node_modules/@fontsource-variable/fredoka/files/", import.meta.url);
const ASCII = String.fromCodePoint(...Array.from({ length: 95 }, (_, place) => 32 + place));

const whole = await readFile(new URL("fredoka-latin-wght-normal.woff2", FILES));
await writeFile(new URL("subset.woff2", FILES), await subsetFont(whole, `${ASCII}\u00a0·×−–—‘’“”…`, { targetFormat: "woff2" }));
const ACCENTS = "¡¿ªº«»‚„‹›ßàáâãäçèéêëíîïñóôõöùúûüœÀÁÄÇÉÊÍÓÖÚÜ";
await writeFile(new URL("accents.woff2", FILES), await subsetFont(whole, ACCENTS, { targetFormat: "woff2" }));
