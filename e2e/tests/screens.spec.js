// Every screen, from our own server: its strict policy breaks nothing, axe finds nothing serious, and a small phone fits it.
import AxeBuilder from "@axe-core/playwright";

import { SCREEN_LIST } from "../gallery/screens.js";
import { SMALL_PHONE } from "../support/browser.js";
import { GAMES } from "../support/registry.js";
import { startServer } from "../support/server.js";
import { expect, test as base, thoroughUnless } from "../support/test.js";

const test = base.extend({
  server: [
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],
});

test.use({ viewport: SMALL_PHONE, reducedMotion: "reduce", showsWorld: true });

/** The controls that are off the screen's sides, or too small for a finger. */
function awkwardControls() {
  const scope = document.querySelector("dialog[open]") ?? document;
  const isAwkward = (control) => {
    const { left, right, width, height } = (control.closest("label, .stall:has(.name)") ?? control).getBoundingClientRect();
    // Seven days share the width of the screen.
    const least = control.matches(".date") ? 42 : 44;
    return width > 0 && (left < 0 || right > innerWidth || Math.round(Math.min(width, height)) < least);
  };
  // The fairground scrolls sideways, and an attraction's target reaches beyond its box.
  return [...scope.querySelectorAll("a, button:not(.attraction), input")].filter(isAwkward).map((control) => control.outerHTML.slice(0, 120));
}

/** The screens that every game has are sampled in turn, so that each kind and each game is seen once. */
const PER_GAME = ["map", "help", "play"];
const SAMPLED = ["home", "options", "won", ...GAMES.map((game, place) => `${PER_GAME[place % PER_GAME.length]}-${game}`)];

for (const [name, reach] of SCREEN_LIST) {
  test(`the screen ${name} is within everyone's reach`, thoroughUnless(SAMPLED.includes(name)), async ({ app, page, server }) => {
    app.url = server.url;
    await reach(app);
    await page.locator("main").waitFor();
    expect(await page.evaluate(awkwardControls)).toEqual([]);
    // The pictures are hidden from screen readers, and are thousands of elements.
    const { violations } = await new AxeBuilder({ page }).exclude(".sheets").exclude(".still").analyze();
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`))).toEqual([]);
  });
}
