// Starts the app. Everything else is in the WebAssembly.
import { isOutdated, loadMain, partFile, prefetch } from "./downloads.js";
import init, { run } from "./tilefair.js";
import { keepUpToDate } from "./updates.js";

const root = document.documentElement;
const hasStudio = root.hasAttribute("data-studio");

/** The app asks for these itself, but only once it has started. A wrong guess costs nothing but time. */
function prefetchFirstScreen() {
  const [game = "", kind = "", id = ""] = location.hash.split("/").slice(1);
  const parts = game === "link" ? ["links", "toml"] : [game];
  const files = ["pack.toml", "server.json", `text/en${hasStudio ? "-studio" : ""}.txt`, "art/ui.svg", `art/${game}.svg`, `campaigns/${game}/index.bin`];
  if (kind === "level") files.push(`campaigns/${game}/1.bin`);
  else if (kind === "play" || (kind === "daily" && id)) parts.push("actions", `${game}_animation`, "jobs", `${game}_bots`);
  else if (game !== "link") parts.push("actions", `${game}_animation`, "menus");
  if (id) files.push("art/fx.svg");
  ["tilefair_bg.wasm", ...parts.map(partFile), ...files].forEach(prefetch);
}

if (!root.hasAttribute("data-unsupported")) {
  if (hasStudio && !location.hash) history.replaceState(null, "", "#/studio");
  try {
    prefetchFirstScreen();
    // A link on the static home screen may be followed before the app has started.
    addEventListener("hashchange", prefetchFirstScreen);
    // A canvas does not wait for its typeface, so the first lettering would be drawn in the wrong one.
    await Promise.all([loadMain(init), document.fonts.load("700 1em Fredoka").catch(() => [])]);
    removeEventListener("hashchange", prefetchFirstScreen);
    await run(hasStudio);
  } catch (error) {
    // Even a version that cannot start must be able to give way to one that can.
    void keepUpToDate();
    // first-screen.js shows the cause, as it does when the script itself cannot be loaded.
    document.getElementById("main-script")?.dispatchEvent(new CustomEvent("error", { detail: isOutdated() }));
    throw error;
  }
}
