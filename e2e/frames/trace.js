// The page's main thread frame by frame, from Chromium's own trace.

/** @typedef {{ name: string, ph: string, pid: number, tid: number, ts: number, dur?: number, tts?: number, tdur?: number }} Event */

/**
 * One frame, in milliseconds.
 * @typedef {object} Frame
 * @property {number} length From its animation callback to the next frame's.
 * @property {number} script All the script that ran in that time: drawing, input, timers, sound and garbage collection.
 */

const SCRIPT = new Set([
  "FunctionCall",
  "FireAnimationFrame",
  "EventDispatch",
  "TimerFire",
  "RunMicrotasks",
  "MinorGC",
  "MajorGC",
]);

/**
 * The frames that the app asks for during some work. The first also bears the input that caused it.
 * @param {import("@playwright/test").Page} page
 * @param {() => Promise<unknown>} work
 * @param {"wall" | "processor"} [clock] The thread's processor time leaves out whatever else the machine is doing.
 * @returns {Promise<Frame[]>}
 */
export async function framesDuring(page, work, clock = "wall") {
  const browser = page.context().browser();
  if (!browser) throw new Error("the page has no browser");
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await work();
  /** @type {Event[]} */
  const traced = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  const events = clock === "wall" ? traced : traced.map((event) => ({ ...event, ts: event.tts ?? 0, dur: event.tdur }));
  events.sort((one, other) => one.ts - other.ts);
  const starts = events.filter(({ name }) => name === "FireAnimationFrame");
  const scripts = events.filter(
    ({ name, pid, tid }) => SCRIPT.has(name) && pid === starts[0].pid && tid === starts[0].tid,
  );
  return starts.slice(1).map((next, place) => {
    const from = place ? starts[place].ts : 0;
    const script = covered(scripts.filter(({ ts }) => from <= ts && ts < next.ts));
    return { length: (next.ts - starts[place].ts) / 1000, script: script / 1000 };
  });
}

/**
 * The microseconds that these events take, counting nested ones once.
 * @param {Event[]} events The earliest first.
 */
function covered(events) {
  let [total, reached] = [0, 0];
  for (const { ts, dur = 0 } of events) {
    total += Math.max(0, ts + dur - Math.max(ts, reached));
    reached = Math.max(reached, ts + dur);
  }
  return total;
}
