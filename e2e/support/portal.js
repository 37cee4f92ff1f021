// A game portal on loopback: it unpacks each upload at a new path, adds a script to its page, and frames it from another origin.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { inflateRawSync } from "node:zlib";

import { ROOT, TYPES } from "./site.js";

export const EXAMPLE = path.join(ROOT, "examples/toadstool-hollow");

/**
 * The files of one of our zips, which states each one's size before its bytes.
 * @param {Buffer} zip
 */
export function unzip(zip) {
  /** @type {Map<string, Buffer>} */
  const files = new Map();
  for (let at = 0; zip.readUInt32LE(at) === 0x04034b50; ) {
    const [size, nameEnd] = [zip.readUInt32LE(at + 18), at + 30 + zip.readUInt16LE(at + 26)];
    const start = nameEnd + zip.readUInt16LE(at + 28);
    files.set(zip.toString("utf8", at + 30, nameEnd), inflateRawSync(zip.subarray(start, start + size)));
    at = start + size;
  }
  return files;
}

/** @param {import("node:http").RequestListener} answer */
async function listen(answer) {
  const server = createServer(answer);
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { origin: `http://127.0.0.1:${port}`, close: () => server.close().closeAllConnections() };
}

export async function startPortal() {
  /** @type {Map<string, Buffer>[]} */
  const uploads = [];
  const files = await listen((request, response) => {
    const [, upload, name] = /^\/html\/(\d+)\/game\/([^?]*)/.exec(request.url ?? "") ?? [];
    const bytes = uploads[Number(upload)]?.get(name || "index.html");
    if (!bytes) return void response.writeHead(request.url === "/favicon.ico" ? 204 : 404).end();
    const type = TYPES[path.extname(name || "index.html")] ?? "application/octet-stream";
    const added = "<script>window.isHosted = true</script></body>";
    response.writeHead(200, { "content-type": type }).end(type === "text/html" ? String(bytes).replace("</body>", added) : bytes);
  });
  const latest = () => `${files.origin}/html/${uploads.length - 1}/game/index.html`;
  const page = await listen((_, response) => {
    const frame = `<iframe src="${latest()}" style="position:fixed;inset:0;width:100%;height:100%;border:0"></iframe>`;
    response.writeHead(200, { "content-type": "text/html" }).end(`<!doctype html><title>Portal</title>${frame}`);
  });
  return {
    /** The portal's own page, which frames the latest upload. */
    url: page.origin,
    latest,
    upload: (/** @type {string} */ zip) => uploads.push(unzip(readFileSync(zip))),
    close: () => [files, page].forEach((server) => server.close()),
  };
}
