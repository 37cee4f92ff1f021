// Starts the build of the app that players download.
import { start } from "./start.js";
import init, { run } from "./tilefair.js";

await start(init, run);
