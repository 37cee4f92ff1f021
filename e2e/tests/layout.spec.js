// Every level's goal card, board, title and tutorial fit every size of screen.
import { PORTALS, SCREENS, SHORT_SIDEWAYS } from "../support/browser.js";
import { campaign } from "../support/campaigns.js";
import { faultsOfFit } from "../support/fit.js";
import { BRISK, presetSettings, presetStored } from "../support/levels.js";
import { GAMES } from "../support/registry.js";
import { expect, test } from "../support/test.js";

const SIZES = [...SCREENS, SHORT_SIDEWAYS, ...PORTALS];
const LEVELS = GAMES.flatMap((game) => campaign(game).map((level) => ({ game, level })));

/** How much of each thing that crowds a screen a level has. */
const CROWDING = {
  "the longest tutorial": ({ steps }) => Math.max(0, ...steps.map(({ text }) => text.length)),
  "the most goals": ({ text }) => /^\[goals\]$[^]*?(?=^\[|$(?![^]))/m.exec(text)?.[0].match(/[=,]/g)?.length ?? 0,
};

test.use({ reducedMotion: "reduce" });

for (const [what, amount] of Object.entries(CROWDING)) {
  const { game, level } = LEVELS.reduce((most, next) => (amount(next.level) > amount(most.level) ? next : most));
  test(`the level with ${what} fits every screen`, ({ app }) => expectFit(app, game, [level]));
}

for (const game of GAMES) {
  const levels = campaign(game);
  for (let first = 0; first < levels.length; first += 20) {
    const some = levels.slice(first, first + 20);
    test(`levels ${first + 1} to ${first + some.length} of ${game} fit every screen`, { tag: "@thorough" }, ({ app }) =>
      expectFit(app, game, some),
    );
  }
}

async function expectFit(app, game, levels) {
  // The level before is won, which unlocks each one and leaves its tutorial to come.
  const all = campaign(game).map(({ id }) => id);
  const faults = [];
  const measure = async (where, sentences) => {
    for (const size of SIZES) {
      await app.page.setViewportSize(size);
      const found = await app.page.evaluate(faultsOfFit, sentences);
      faults.push(...found.map((fault) => `${where} at ${size.width}×${size.height}: ${fault}`));
    }
  };
  await presetSettings(app, BRISK);
  for (const { id, steps } of levels) {
    const won = all.slice(0, all.indexOf(id)).map((id) => [`${game}/${id}`, { done: true, stars: 3 }]);
    await presetStored(app, "progress", { bests: {}, levels: Object.fromEntries(won) });
    await app.page.goto("about:blank");
    await app.go(`${game}/level/${id}`);
    if (id !== all[0]) {
      await app.arrived();
      await measure(`the goal card of ${id}`, []);
      await app.press("Play");
    }
    await app.rest();
    if (steps.length) await app.page.locator(".coach p").waitFor();
    await measure(
      `the board of ${id}`,
      steps.map(({ text }) => text),
    );
  }
  expect(faults).toEqual([]);
}
