// Firefox and WebKitGTK as the system has them. Playwright drives only its own builds of those.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";

import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";

import { findProgram } from "./browser.js";

/** @typedef {import("./app.js").Point} Point */

/**
 * @typedef {object} Driver
 * @property {(url: string) => Promise<unknown>} go
 * @property {(work: (argument: any) => any, argument?: unknown) => Promise<any>} evaluate
 * @property {(from: Point, to: Point) => Promise<unknown>} drag With the mouse.
 * @property {() => Promise<unknown>} close
 */

const WINDOW = { width: 600, height: 800 };

/** @type {Record<string, { programs: (string | undefined)[], start: (...programs: any[]) => Promise<Driver> }>} */
export const OTHER_BROWSERS = {
  Firefox: { programs: [findProgram("firefox-esr", "firefox")], start: firefox },
  WebKitGTK: { programs: [findProgram("WebKitWebDriver"), findProgram("Xvfb")], start: webKit },
};

/** @type {(executablePath: string) => Promise<Driver>} */
async function firefox(executablePath) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    defaultViewport: WINDOW,
    timeout: 120_000,
  });
  const page = await browser.newPage();
  return {
    go: (url) => page.goto(url, { timeout: 120_000 }),
    evaluate: (work, argument) => page.evaluate(work, argument),
    async drag(from, to) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y);
      await page.mouse.up();
    },
    close: () => browser.close(),
  };
}

/** @type {(webDriver: string, xvfb: string) => Promise<Driver>} */
async function webKit(webDriver, xvfb) {
  const screen = spawn(xvfb, ["-displayfd", "1", "-nolisten", "tcp"], { stdio: ["ignore", "pipe", "ignore"] });
  const [[display], port] = [await once(screen.stdout, "data"), await freePort()];
  const env = { ...process.env, DISPLAY: `:${Number(display)}`, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const server = spawn(webDriver, ["--host=127.0.0.1", `--port=${port}`], { env, stdio: "ignore" });
  const stop = () => [server, screen].forEach((child) => child.kill());
  process.once("exit", stop);

  /** @type {(method: string, path: string, body?: object) => Promise<any>} */
  const send = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  await expect(() => send("GET", "/status")).toPass({ timeout: 60_000 });
  const session = `/session/${(await send("POST", "/session", { capabilities: {} })).sessionId}`;
  await send("POST", `${session}/window/rect`, WINDOW);
  const moveTo = (/** @type {Point} */ { x, y }) => ({ type: "pointerMove", x, y });
  return {
    go: (url) => send("POST", `${session}/url`, { url }),
    evaluate: (work, argument = null) =>
      send("POST", `${session}/execute/sync`, { script: `return (${work})(...arguments)`, args: [argument] }),
    drag(from, to) {
      const actions = [moveTo(from), { type: "pointerDown", button: 0 }, moveTo(to), { type: "pointerUp", button: 0 }];
      return send("POST", `${session}/actions`, { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    close: () => send("DELETE", session).finally(stop),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}
