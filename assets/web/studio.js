// Starts the build of the app that has the studio in it.
import init, { run } from "./studio-module.js";
import { keepUpToDate } from "./updates.js";

if (!location.hash) history.replaceState(null, "", "#/studio");

try {
  await Promise.all([init(), document.fonts.load("700 1em Fredoka").catch(() => [])]);
  await run();
  document.getElementById("splash")?.remove();
} catch (error) {
  document.getElementById("failure")?.removeAttribute("hidden");
  throw error;
} finally {
  // Even a version that cannot start must be able to give way to one that can.
  void keepUpToDate();
}
