// `tilefair serve` on loopback, as someone who has only the download would run it: no checkout, and nothing on the path.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

import { BINARY, scratch } from "./site.js";

/**
 * Its leaderboards start empty, in a home folder of its own.
 * @param {string[]} options Those of `tilefair serve`.
 * @returns {Promise<{ url: string, stop: () => Promise<unknown> }>}
 */
export async function startServer(...options) {
  const home = scratch();
  const env = { PATH: "", HOME: home, APPDATA: home, TILEFAIR_DRAFT: process.env.TILEFAIR_DRAFT };
  const words = ["serve", "--port", "0", "--no-open", ...options];
  const child = spawn(BINARY, words, { cwd: home, env, stdio: ["ignore", "pipe", "inherit"] });
  const ended = once(child, "exit");
  const stop = () => {
    child.kill();
    return ended;
  };
  for await (const line of createInterface({ input: child.stdout })) {
    const url = /http:\/\/127\.0\.0\.1:\d+\//.exec(line)?.[0];
    if (url) return { url, stop };
  }
  throw new Error("the server ended without printing an address");
}
