// Plays the bots for the studio, off the main thread. Its first message says that it is ready for requests.
import init, { StudyRunner } from "./studio-module.js";

// A rejection would reach nobody, whereas a reported error reaches the page.
init().then(
  () => {
    const runner = StudyRunner.create();
    self.addEventListener("message", (/** @type {MessageEvent<string>} */ { data }) => self.postMessage(runner.answer(data)));
    self.postMessage("");
  },
  (/** @type {unknown} */ error) => self.reportError(error),
);
