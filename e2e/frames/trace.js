// The page's threads, from Chromium's own trace.
import { sum } from "./report.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{ name: string, pid: number, tid: number, ts: number, dur?: number, tts?: number, tdur?: number, args?: any }} Event */

/**
 * Times are milliseconds of processor time, which leaves out whatever else the machine is doing.
 * @typedef {object} Run
 * @property {number} frames Those that the page worked out.
 * @property {number} rate Frames painted a second.
 * @property {number} cost The main thread's time a frame: script, styles, layout, painting and garbage collection.
 * @property {number} longest The time of its longest task.
 * @property {number} painter The time a painted frame of the painter's worker, if there is one.
 */

const CATEGORIES = ["devtools.timeline", "disabled-by-default-devtools.timeline"];

/**
 * @param {Page} page
 * @param {number} rate
 */
export async function throttle(page, rate) {
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });
}

/**
 * The events of some work, the earliest first. It must call `console.timeStamp("begin")` on the page's main thread.
 * @param {Page} page
 * @param {() => Promise<unknown>} work
 */
export async function traced(page, work) {
  const browser = page.context().browser();
  if (!browser) throw new Error("the page has no browser");
  await browser.startTracing(page, { categories: CATEGORIES });
  await work();
  /** @type {Event[]} */
  const events = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  events.sort((one, other) => one.ts - other.ts);
  const begin = stamp(events, "begin");
  const ofPage = events.filter(({ pid, ts, dur = 0 }) => pid === begin.pid && ts + dur >= begin.ts);
  return { main: ofPage.filter(({ tid }) => tid === begin.tid), others: ofPage.filter(({ tid }) => tid !== begin.tid) };
}

/**
 * @param {Event[]} events
 * @param {string} label That of a call of `console.timeStamp`.
 */
export function stamp(events, label) {
  const found = events.find(({ name, args }) => name === "TimeStamp" && args.data.message === label);
  if (!found) throw new Error(`the trace has no "${label}"`);
  return found;
}

/**
 * The processor time of each of a thread's tasks that began before an event.
 * @param {Event[]} events
 * @param {Event} last
 */
export function taskTimes(events, last) {
  return events.filter(({ name, ts }) => name === "RunTask" && ts <= last.ts).map(({ tdur = 0 }) => tdur / 1000);
}

/**
 * @param {Page} page
 * @param {() => Promise<unknown>} work
 * @returns {Promise<Run>}
 */
export async function framesDuring(page, work) {
  const { main, others } = await traced(page, work);
  const frames = main.filter(({ name }) => name === "FireAnimationFrame");
  const [first, last] = [frames[0], frames[frames.length - 1]];
  const times = taskTimes(main, last);
  const painted = others.filter(({ args }) => args?.data?.functionName === "paintDue");
  const skipped = others.filter(({ name, args }) => name === "TimeStamp" && args.data.message === "skipped").length;
  const painting = painted.length ? (painted[painted.length - 1].tts ?? 0) - (painted[0].tts ?? 0) : 0;
  return {
    frames: frames.length,
    rate: (1e6 * (frames.length - 1 - skipped)) / Math.max(1, last.ts - first.ts),
    cost: sum(times) / frames.length,
    longest: Math.max(...times),
    painter: painting / 1000 / Math.max(1, painted.length - 1),
  };
}
