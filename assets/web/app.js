// Starts the app. Everything else is in the WebAssembly.
import init, { run } from "./tilefair.js";
import { keepUpToDate } from "./updates.js";

try {
  // A canvas does not wait for its typeface, so the first lettering would be drawn in the wrong one.
  const typeface = document.fonts.load("700 1em Fredoka").catch(() => []);
  await Promise.all([init(), typeface]);
  await run();
  document.getElementById("splash")?.remove();
} catch (error) {
  document.getElementById("failure")?.removeAttribute("hidden");
  throw error;
} finally {
  // Even a version that cannot start must be able to give way to one that can.
  void keepUpToDate();
}
