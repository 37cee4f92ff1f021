// The pictures in docs/pictures: a film of one move in each game, side by side, and stills of Home and a map.
import sharp from "sharp";

import { goFrozen, openFrozen, pass, runToRest } from "../support/clock.js";
import { level, presetSettings } from "../support/levels.js";
import { GAMES, makeMove } from "../support/moves.js";
import { asRegular } from "./screens.js";
import { GALLERIES } from "./subjects.js";

/** @typedef {import("../support/app.js").App} App */
/** @typedef {import("./main.js").Subject} Subject */

const PANEL = { width: 195, height: 422, gap: 6 };
const FRAME_MILLIS = 50;
const FRAMES = 48;
/** How long the film rests on its first frame and on its last. */
const REST_MILLIS = 900;

/** @type {(name: string, route?: string) => Subject} */
const still = (name, route) => ({
  name: `readme/${name}`,
  views: [""],
  ratio: 1.5,
  async take(app) {
    await asRegular(app, route);
    await app.page.waitForTimeout(1500);
    return [await app.page.screenshot({ type: "jpeg", quality: 60 })];
  },
});

/** @type {(app: App, game: string) => Promise<Buffer[]>} */
async function filmLastMove(app, game) {
  const { keys, moves } = GALLERIES[game].readme;
  const shoot = async () => sharp(await app.page.screenshot()).resize(PANEL.width, PANEL.height).toBuffer();
  // The last game's achievements must have gone.
  await pass(app, 60_000);
  await openFrozen(app, level(game, ...keys));
  /** @type {Buffer[]} */
  let frames = [];
  for (const move of moves.split(" ")) {
    await runToRest(app);
    await app.page.waitForTimeout(1000);
    frames = [await shoot()];
    await makeMove(app, game, move);
  }
  while (frames.length < FRAMES) {
    await pass(app, FRAME_MILLIS);
    frames.push(await shoot());
  }
  return frames;
}

/** @type {Subject} */
const film = {
  name: "readme/games",
  views: [""],
  extension: "webp",
  async take(app) {
    await presetSettings(app, { nudges: false, look: { shake: false } });
    await goFrozen(app);
    /** @type {Buffer[][]} */
    const films = [];
    for (const game of GAMES) films.push(await filmLastMove(app, game));
    const join = { across: films.length, shim: PANEL.gap, background: "#16132b" };
    const rows = films[0].map((_, frame) => sharp(films.map((panels) => panels[frame]), { join }).png().toBuffer());
    const delay = rows.map((_, frame) => (frame % (FRAMES - 1) ? FRAME_MILLIS : REST_MILLIS));
    return [await sharp(await Promise.all(rows), { join: { animated: true } }).webp({ quality: 70, delay }).toBuffer()];
  },
};

export const readmeSubjects = [film, still("home"), still("map", "fruit")];
