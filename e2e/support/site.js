// The binary under test, and a plain file server for the site that it exports.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const BINARY = process.env.TILEFAIR ?? path.join(ROOT, "target/release/tilefair");
export const DATA = process.env.TILEFAIR_DATA ?? path.join(ROOT, "../shared/data");

const SUB_PATH = "/arcade/tilefair/";
/** @type {Record<string, string>} */
export const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/**
 * Runs a command outside the checkout, and gives what it prints.
 * @param {string[]} args
 * @param {string} [input]
 */
export function tilefair(args, input) {
  return execFileSync(BINARY, args, { input, cwd: tmpdir(), encoding: "utf8", stdio: "pipe" });
}

/**
 * The position after some moves of a level, as the command line has it.
 * @param {string} level
 * @param {string[]} moves
 */
export function played(level, moves) {
  return JSON.parse(tilefair(["play", "-", "--json", "--moves", moves.join(" ")], level));
}

/** A new folder that goes when the process ends. */
export function scratch() {
  const folder = mkdtempSync(path.join(tmpdir(), "tilefair-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** @param {string[]} options Those of `tilefair export`. */
export function exportSite(...options) {
  const folder = path.join(scratch(), "site");
  tilefair(["export", folder, ...options]);
  return folder;
}

/**
 * Serves a folder from a sub-path on loopback, with nothing that a plain file server would not do.
 * @param {string} folder
 * @param {string} [addition] What the host adds to the end of every HTML page's body.
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export async function serveFolder(folder, addition = "") {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://localhost");
    // Chromium asks for the host's own icon when it shows a file that is no page, and logs a refusal as an error.
    if (pathname === "/favicon.ico") return void response.writeHead(204).end();
    const name = pathname.startsWith(SUB_PATH) ? pathname.slice(SUB_PATH.length) || "index.html" : "";
    readFile(path.join(folder, name)).then(
      (bytes) =>
        response
          .writeHead(200, { "content-type": TYPES[path.extname(name)] ?? "text/plain" })
          .end(name.endsWith(".html") ? String(bytes).replace("</body>", `${addition}</body>`) : bytes),
      () => response.writeHead(404).end(),
    );
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}${SUB_PATH}`, close: () => server.close().closeAllConnections() };
}

/** The folder of the site under test: a draft if one is named, else the binary's export. */
export function siteFolder() {
  return process.env.TILEFAIR_DRAFT ?? exportSite();
}
