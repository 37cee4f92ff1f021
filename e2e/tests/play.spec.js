// Each game, played to its result by every kind of input, ends as the command line says it does.
import { DESKTOP, PHONE } from "../support/browser.js";
import { SAMPLES, SHORT_GAMES } from "../support/games.js";
import { BRISK, presetSettings } from "../support/levels.js";
import { GAMES, makeMove } from "../support/moves.js";
import { played } from "../support/site.js";
import { expect, test, thoroughUnless } from "../support/test.js";

const INPUTS = ["mouse", "keys", "touch"];

// The sample takes the inputs in turn. Every game is also played by touch in input.spec.js, and by keys natively.
for (const [place, game] of GAMES.entries()) {
  for (const by of INPUTS) {
    const details = thoroughUnless(by === INPUTS[place % INPUTS.length]);
    test(`${game} is played to its result by ${by}`, details, async ({ app, page }) => {
      const { text, moves } = SHORT_GAMES[game];
      const end = played(text, moves);
      expect(end.status).not.toBe("playing");

      await page.setViewportSize(by === "mouse" ? DESKTOP : PHONE);
      await presetSettings(app, BRISK);
      await app.open(text);
      for (const move of moves) {
        await makeMove(app, game, move, by);
        await app.rest();
      }
      await app.arrived();
      expect(await app.rows()).toEqual(end.board);
      if (SAMPLES[game].showsScore) expect(await app.finalScore()).toBe(end.score);
    });
  }
}
