// The pictures in docs/pictures: the home screen, a map, and each game in the middle of a move.
import { goFrozen, openFrozen, pass, runToRest } from "../support/clock.js";
import { level, presetSettings } from "../support/levels.js";
import { makeMove } from "../support/moves.js";
import { asRegular } from "./screens.js";
import { GALLERIES } from "./subjects.js";

/** @typedef {import("../support/app.js").App} App */
/** @typedef {import("./main.js").Subject} Subject */

/** @type {(name: string, reach: (app: App) => Promise<unknown>) => Subject} */
const subject = (name, reach) => ({
  name: `readme/${name}`,
  views: [""],
  ratio: 1.5,
  async take(app) {
    await reach(app);
    return [await app.page.screenshot({ type: "jpeg", quality: 60 })];
  },
});

/** @type {(entry: [string, import("./subjects.js").GameGallery]) => Subject} */
const inPlay = ([game, { readme: { keys, moves, millis } }]) =>
  subject(game, async (app) => {
    await presetSettings(app, { nudges: false, look: { shake: false } });
    await goFrozen(app);
    await openFrozen(app, level(game, ...keys));
    for (const move of moves.split(" ")) {
      await runToRest(app);
      await makeMove(app, game, move);
    }
    await pass(app, millis);
  });

/** @type {(app: App, route?: string) => Promise<unknown>} */
const settled = (app, route) => asRegular(app, route).then(() => app.page.waitForTimeout(1500));

export const readmeSubjects = [
  subject("home", (app) => settled(app)),
  subject("map", (app) => settled(app, "fruit")),
  ...Object.entries(GALLERIES).map(inPlay),
];
