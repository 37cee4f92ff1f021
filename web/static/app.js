// Starts the app. Everything else is in the WebAssembly.
import { isOutdated, loadMain, loadMenuStyles, prefetch, prefetchCode } from "./downloads.js";

const root = document.documentElement;
const hasStudio = root.hasAttribute("data-studio");

/** @type {(language: string, kind: string) => string} */
const catalogue = (language, kind) => `${language === "en" ? "text" : "translations"}/${language}${kind}.txt`;

/** The app asks for these itself, but only once it has started. A wrong guess costs nothing but time. */
function prefetchFirstScreen() {
  const [game = "", kind = "", id = ""] = location.hash.split("/").slice(1);
  const isBack = performance.getEntriesByType("navigation").some((page) => Reflect.get(page, "workerStart") > 0);
  const parts = game === "link" ? ["links", "toml"] : [game];
  if (isBack || !(kind === "level" || game === "link")) parts.push("actions", `${game}_animation`);
  if (isBack || (game && !kind)) parts.push("toml");
  if (!id && game !== "link") parts.push("menus");
  if (id && kind !== "level") parts.push("jobs", `${game}_bots`);
  prefetchCode(parts);
  const isFirstLevel = kind === "level" && !isBack;
  if (!isFirstLevel) loadMenuStyles().catch(() => {});
  const text = catalogue(root.lang, hasStudio ? "-studio" : isFirstLevel && !root.hasAttribute("data-standalone") ? `-first-${game}` : "");
  const files = ["pack.toml", "server.json", text, "art/ui.svg", `art/${game}.svg`];
  if (id) files.push("art/fx.svg");
  if (!id || kind === "level") files.push(`campaigns/${game}/index.bin`);
  if (kind === "level") files.push(`campaigns/${game}/1.bin`);
  if (!game) document.querySelectorAll(".stall").forEach((stall) => files.push(`campaigns/${stall.getAttribute("data-game")}/index.bin`));
  files.forEach(prefetch);
}

/** A browser is slow at its first number and its first words in each weight, so it does those while it waits. */
function warmUp() {
  const sample = document.body.appendChild(Object.assign(document.createElement("p"), { className: "unseen" }));
  for (const weight of [500, 600, 700]) {
    const words = sample.appendChild(document.createElement("span"));
    words.style.fontWeight = String(weight);
    words.textContent = `${new Intl.PluralRules(root.lang).select(weight)} ${weight.toLocaleString(root.lang)}`;
  }
  sample.getBoundingClientRect();
  sample.remove();
}

async function start() {
  addEventListener("gamepadconnected", () => import("./gamepad.js").catch(() => {}));
  if (hasStudio && !location.hash) history.replaceState(null, "", "#/studio");
  // Left lazy, Home's pictures would queue behind the program.
  for (const picture of document.querySelectorAll('[data-first-screen="home"] .showcase')) {
    Object.assign(picture, { fetchPriority: "high", loading: "eager" });
  }
  prefetchFirstScreen();
  // A link on the static home screen may be followed before the app has started.
  addEventListener("hashchange", prefetchFirstScreen);
  // A canvas does not wait for its typeface, so the first lettering would be drawn in the wrong one.
  const typeface = document.fonts.load("700 1em Fredoka", /^(es|pt|fr|de)/.test(root.lang) ? "eé" : "e").then(warmUp, () => {});
  // The downloads above need not wait for the glue.
  const { default: init, run } = await import("./tilefair.js");
  await Promise.all([loadMain(init), typeface]);
  removeEventListener("hashchange", prefetchFirstScreen);
  await run(hasStudio).catch(async (/** @type {unknown} */ error) => {
    // Offline, the browser may now prefer a language that was never downloaded.
    for (const language of root.dataset.languages?.split(" ") ?? []) {
      if (language === root.lang || !(await caches.match(catalogue(language, "")))) continue;
      root.lang = language;
      return run(hasStudio);
    }
    throw error;
  });
}

if (!root.hasAttribute("data-unsupported")) {
  await start().catch(async (/** @type {unknown} */ error) => {
    // first-screen.js shows the cause, as it does when this script cannot be loaded.
    document.getElementById("main-script")?.dispatchEvent(new CustomEvent("error", { detail: isOutdated() }));
    // Even a version that cannot start must be able to give way to one that can.
    void (await import("./updates.js")).keepUpToDate();
    throw error;
  });
}
