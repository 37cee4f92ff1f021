// Starts a build of the app. Everything else is in the WebAssembly.
import { keepUpToDate } from "./updates.js";

/**
 * @param {() => Promise<unknown>} init Loads the WebAssembly.
 * @param {() => Promise<void>} run Shows the app.
 */
export async function start(init, run) {
  try {
    if (document.documentElement.hasAttribute("data-unsupported")) return;
    // A canvas does not wait for its typeface, so the first lettering would be drawn in the wrong one.
    await Promise.all([init(), document.fonts.load("700 1em Fredoka").catch(() => [])]);
    await run();
    document.getElementById("splash")?.remove();
  } catch (error) {
    // startup-errors.js shows the cause, as it does when the script itself cannot be loaded.
    document.getElementById("main-script")?.dispatchEvent(new Event("error"));
    throw error;
  } finally {
    // Even a version that cannot start must be able to give way to one that can.
    void keepUpToDate();
  }
}
