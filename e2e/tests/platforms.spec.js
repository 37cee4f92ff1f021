// The WebAssembly that players download gives the same results as the native build.
import { readFileSync } from "node:fs";

import { SAMPLES } from "../support/games.js";
import { GAMES, gamePath } from "../support/registry.js";
import { tilefair } from "../support/site.js";
import { expect, test, thoroughUnless } from "../support/test.js";

// A node is a position where a game has a search, and a move where it is solved by repeated play.
const NODES = { search: 40_000, play: 12 };

/** The worker's answer to an audit of each record. */
async function audit(app, audits) {
  // The worker needs a page of the site, but not the app.
  await app.page.goto(`${app.url}files.json`);
  const answers = await app.page.evaluate(async (audits) => {
    const worker = new Worker("worker.js", { type: "module" });
    const answers = [];
    for (const Audit of audits) {
      const answer = new Promise((resolve, reject) => {
        worker.onmessage = ({ data }) => resolve(JSON.parse(data));
        worker.onerror = ({ message }) => reject(new Error(message));
      });
      worker.postMessage([JSON.stringify({ Audit })]);
      answers.push(await answer);
    }
    return answers;
  }, audits);
  return answers.map((answer) => answer.Audit ?? answer);
}

for (const game of GAMES) {
  // The conformance suite holds the native build to these same recordings.
  const recordings = readFileSync(gamePath(game, "tests", "recorded.jsonl"), "utf8").trim().split("\n").map(JSON.parse);

  test(`${game}: every recorded game is generated and played to the same end`, async ({ app }) => {
    const audits = recordings.map(({ source, replay }) => ({ replay: { ...replay, level: source } }));
    expect(await audit(app, audits)).toMatchObject(recordings.map(({ end }) => ({ position: end })));
  });

  // One seed of each sample will do. A target out of reach makes the expert search afresh at every move, slowly.
  const quick = recordings.filter(({ source }) => source.includes("seed = 1\n") && !source.includes("target ="));
  for (const [which, sample] of [
    ["one level", quick.slice(0, 1)],
    ["each kind of level", quick],
  ]) {
    test(`${game}: the same nodes find the same line in ${which}`, thoroughUnless(sample !== quick), async ({ app }) => {
      const audits = sample.map(({ source }) => ({
        replay: { level: source, moves: [], clock: 0 },
        nodes: SAMPLES[game].isSearched(source) ? NODES.search : NODES.play,
      }));
      const native = audits.map(({ replay, nodes }) => {
        const { moves } = JSON.parse(tilefair(["solve", "-", "--json", "--nodes", String(nodes)], replay.level));
        return { line: moves.join(" ") };
      });
      expect(native).not.toHaveLength(0);
      expect(await audit(app, audits)).toMatchObject(native);
    });
  }
}
