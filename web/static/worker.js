// Runs hints, solvers and generators off the main thread. Jobs are answered in the order they came.
import { loadMain, loadParts } from "./downloads.js";
import init, { Runner } from "./tilefair.js";

/** @type {Promise<void> | undefined} */
let main;
/** @type {Runner | undefined} */
let runner;
let queue = Promise.resolve();

/** @param {string | undefined} parts */
async function hasLoaded(parts) {
  try {
    await (main ??= loadMain(init).catch((/** @type {unknown} */ error) => ((main = undefined), Promise.reject(error))));
    await loadParts(parts);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} job An empty one only has the parts loaded, and gets no answer.
 * @param {string} [parts]
 */
async function answer(job, parts) {
  const canAnswer = await hasLoaded(parts);
  if (job) self.postMessage(canAnswer ? (runner ??= Runner.of_jobs()).answer(job) : null);
}

self.addEventListener("message", (/** @type {MessageEvent<[job: string, parts?: string]>} */ { data }) => {
  // A rejection would reach nobody, whereas a reported error reaches the page, which then does the job itself.
  queue = queue.then(() => answer(...data)).catch((/** @type {unknown} */ error) => self.reportError(error));
});
