// Starts the build of the app that has the studio in it.
import { start } from "./start.js";
import init, { run } from "./studio-module.js";

if (!location.hash) history.replaceState(null, "", "#/studio");
await start(init, run);
