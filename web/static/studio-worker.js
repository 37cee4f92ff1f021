// Plays the bots for the studio, off the main thread. Its first message says that it is ready for requests.
import { loadMain, loadParts } from "./downloads.js";
import init, { Runner } from "./tilefair.js";

async function start() {
  await loadMain(init);
  await loadParts();
  const runner = Runner.of_studies();
  self.addEventListener("message", (/** @type {MessageEvent<string>} */ { data }) => self.postMessage(runner.answer(data)));
  self.postMessage("");
}

// A rejection would reach nobody, whereas a reported error reaches the page.
start().catch((/** @type {unknown} */ error) => self.reportError(error));
