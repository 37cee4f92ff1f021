// Runs hints, solvers and generators off the main thread. Jobs are answered in the order they came.
import init, { answer, Runner } from "./tilefair.js";

const ready = init().then(() => Runner.create());

self.addEventListener("message", (/** @type {MessageEvent<string>} */ { data }) => {
  // A rejection would reach nobody, whereas a reported error reaches the page, which then does the job itself.
  ready
    .then((runner) => self.postMessage(answer(runner, data)))
    .catch((/** @type {unknown} */ error) => self.reportError(error));
});
