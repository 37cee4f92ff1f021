// Plays the bots for the studio, off the main thread. Its first message says that it is ready for requests.
import init, { study } from "./studio-module.js";

self.addEventListener("message", (/** @type {MessageEvent<string>} */ { data }) => self.postMessage(study(data)));

// A rejection would reach nobody, whereas a reported error reaches the page.
init().then(
  () => self.postMessage(""),
  (/** @type {unknown} */ error) => self.reportError(error),
);
