// Long play by the casual bot, with the mouse: the dealer's time, and memory.
import { askForHint } from "../support/hints.js";
import { BRISK, level } from "../support/levels.js";
import { GAMES, makeMove } from "../support/moves.js";
import { figure, heading, quantile, row } from "./report.js";

/** @typedef {import("../support/app.js").App} App */

const [HANDS, DEAL_TARGET] = [300, 8];
const [MOVES, SAMPLES] = [2000, 5];

/** @param {import("./main.js").Visit} visit */
export async function dealer(visit) {
  console.log(
    "The whole of the release that places a hand's last piece: the move, the deal, its timeline and the save.",
  );
  console.log(`Unthrottled. Target: ${DEAL_TARGET} ms at the 99th percentile.\n`);
  heading("mode", "hands", "ms: median", "99th", "most");
  for (const mode of ["classic", "hard"]) {
    const times = await visit(1, BRISK, async (app) => {
      await app.page.addInitScript(timeReleases);
      const times = [];
      for await (const made of endlessPlay(app, "blocks", `mode = "${mode}"`)) {
        if (made % 3 === 0) times.push(await app.page.evaluate(() => Reflect.get(window, "releaseMillis")));
        if (times.length === HANDS) break;
      }
      return times;
    });
    row(
      mode,
      HANDS,
      figure(quantile(times, 0.5)),
      figure(quantile(times, 0.99), DEAL_TARGET),
      figure(quantile(times, 1)),
    );
  }
}

/** @param {import("./main.js").Visit} visit */
export async function memory(visit) {
  console.log("After a garbage collection, with particles and sound on.\n");
  heading("play", "moves", "WebAssembly MB", "JavaScript heap MB", "nodes", "listeners");
  /** @type {[name: string, games: string[]][]} */
  const sessions = [
    ["one game of Fruit", ["fruit"]],
    ["every game in turn", GAMES],
  ];
  for (const [name, games] of sessions) {
    await visit(1, { nudges: false, knows_about_help: true, look: { speed: 400 } }, async (app) => {
      await app.page.addInitScript(keepMemory);
      let play = endlessPlay(app, games[0]);
      for (let sample = 1; sample <= SAMPLES; sample++) {
        for (const game of games) {
          if (games.length > 1) play = endlessPlay(app, game);
          for (let made = 0; made < MOVES / SAMPLES / games.length; made++) await play.next();
        }
        row(name, (sample * MOVES) / SAMPLES, ...(await weigh(app)));
      }
    });
  }
}

/**
 * Plays one game after another in the same page. After each move, gives how many its game has had.
 * @param {App} app
 * @param {string} game
 * @param {...string} keys
 */
async function* endlessPlay(app, game, ...keys) {
  await app.page.addInitScript(keepLevelOfHint);
  for (let seed = 0; ; seed++) {
    await app.open(level(game, `seed = ${seed}`, ...keys));
    await askForHint(app);
    for (let made = 0; ; yield ++made) {
      const { move, stored } = await app.page.evaluate(casualMove, game);
      if (stored !== made) throw new Error(`${game} took ${stored} of ${made} moves`);
      if (!move) break;
      await makeMove(app, game, move, "mouse");
    }
  }
}

/** @param {App} app */
async function weigh({ page }) {
  const devtools = await page.context().newCDPSession(page);
  await page.waitForTimeout(3000);
  await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
  const wasm = await page.evaluate(() => Reflect.get(window, "memory").buffer.byteLength);
  return [(wasm / 1e6).toFixed(2), (usedSize / 1e6).toFixed(2), nodes, jsEventListeners];
}

// The rest run in the page.

/**
 * Asks a worker of our own about the saved game, so that the app's is left alone.
 * @param {string} game
 * @returns {Promise<{ move?: string, stored: number }>}
 */
async function casualMove(game) {
  const key = Object.keys(localStorage).find((key) => key.endsWith(`save/${game}/opened`));
  const { replay, ended } = JSON.parse(localStorage.getItem(key ?? "") ?? "");
  const stored = replay.moves.length;
  if (ended) return { stored };
  const bot =
    Reflect.get(window, "bot") ?? Object.assign(window, { bot: new Worker("worker.js", { type: "module" }) }).bot;
  const log = { moves: replay.moves, clock: replay.clock };
  bot.postMessage([JSON.stringify({ Advise: { level: Reflect.get(window, "levelOfHint"), log, want: "Nudge" } })]);
  const { data } = await new Promise((answered) => (bot.onmessage = answered));
  return { move: JSON.parse(data).Move, stored };
}

/** The worker takes a level as parsed keys, which only the app can write. */
function keepLevelOfHint() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (/** @type {string[]} */ request, /** @type {any} */ transfer) {
    const level = JSON.parse(request[0] || "{}").Advise?.level;
    if (level) Reflect.set(window, "levelOfHint", level);
    postMessage.call(this, request, transfer);
  };
}

function timeReleases() {
  let began = 0;
  addEventListener("pointerup", () => (began = performance.now()), true);
  addEventListener("pointerup", () => Reflect.set(window, "releaseMillis", performance.now() - began));
}

/** The first module to be instantiated is the main one, whose memory the parts share. */
function keepMemory() {
  const { instantiate } = WebAssembly;
  Reflect.set(WebAssembly, "instantiate", async (/** @type {BufferSource} */ bytes, /** @type {WebAssembly.Imports} */ imports) => {
    const made = await instantiate(bytes, imports);
    if (!Reflect.has(window, "memory")) Reflect.set(window, "memory", made.instance.exports.memory);
    return made;
  });
}
