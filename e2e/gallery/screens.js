// Every screen, and how to get there from a first visit. Each is pictured at the five sizes.
import { campaign } from "../support/campaigns.js";
import { SAMPLES } from "../support/games.js";
import { grid, level, presetStored } from "../support/levels.js";
import { GAMES, makeMove } from "../support/moves.js";
import { pieceSets, replayAfter } from "../support/rewards.js";
import { played } from "../support/site.js";

/** @typedef {import("../support/app.js").App} App */

const [REVIEWED_LEVEL, REVIEWED_MOVES] = [15, 6];

/** @type {(app: App, keys: string, move: string) => Promise<unknown>} */
async function finish(app, keys, move) {
  await app.open(level("stars", keys));
  await makeMove(app, "stars", move);
  return app.arrived();
}

/** @type {(app: App, ...buttons: string[]) => Promise<unknown>} */
async function inPlay(app, ...buttons) {
  await app.open(level("stars"));
  for (const name of buttons) await app.press(name);
  return app.arrived();
}

/** @param {App} app */
async function watchSolution(app) {
  await app.open(level("snow", SAMPLES.snow.typicalKeys));
  for (const name of ["Pause", "Show me a solution", "Use help"]) await app.press(name);
  await app.page.locator(".scrubber").waitFor();
}

/**
 * Reviews the first moves of a campaign's level, each from the middle of the legal ones.
 * @type {(app: App, game: string) => Promise<unknown>}
 */
async function reviewOpening(app, game) {
  const [{ text }, moves] = [campaign(game)[REVIEWED_LEVEL], /** @type {string[]} */ ([])];
  await app.open(text);
  let { legal } = played(text, moves);
  while (legal.length && moves.length < REVIEWED_MOVES) {
    moves.push(legal[Math.floor(legal.length / 2)]);
    await makeMove(app, game, moves[moves.length - 1], "mouse").then(() => app.rest());
    ({ legal } = played(text, moves));
  }
  if (legal.length) await app.press("Pause");
  await app.arrived();
  await app.press("Review");
  if (legal.length) await app.page.getByText(app.say("Review this game?")).waitFor().then(() => app.press("Review"));
  return app.page.locator('.review[aria-busy="false"]').waitFor();
}

/** @type {(game: string) => number} */
const levelsWon = (game) => 6 + 5 * GAMES.indexOf(game);

/**
 * Opens an address as a player who is some way into each campaign.
 * @type {(app: App, route?: string) => Promise<unknown>}
 */
export async function asRegular(app, route) {
  const levels = GAMES.flatMap((game) => {
    const won = campaign(game).slice(0, levelsWon(game));
    return won.map(({ id }, place) => [`${game}/${id}`, { done: true, stars: [3, 3, 2, 3, 1][place % 5] }]);
  });
  const told = ["fairground", "today", "missions", "records", "studio"].map((system) => [`shown/${system}`, { done: true }]);
  await presetStored(app, "progress", { bests: {}, levels: Object.fromEntries([...levels, ...told, ["shown/attractions", { best: 30 }]]) });
  await app.go(route);
  return app.page.waitForLoadState("networkidle");
}

/**
 * Opens Home as a player who has so many stars, and has seen so many attractions built.
 * @type {(app: App, stars: number, shown?: number) => Promise<unknown>}
 */
export async function withStars(app, stars, shown = 30) {
  const inTurn = GAMES.flatMap((game) => campaign(game).map(({ id }, place) => ({ key: `${game}/${id}`, place })));
  const won = inTurn.sort((one, other) => one.place - other.place).slice(0, Math.ceil(stars / 3));
  const levels = won.map(({ key }, count) => [key, { done: true, stars: Math.min(3, stars - 3 * count) }]);
  await presetStored(app, "progress", { bests: {}, levels: { ...Object.fromEntries(levels), "shown/attractions": { best: shown } } });
  await app.go();
  return app.page.waitForLoadState("networkidle");
}

/** @type {(app: App, game: string, won: number, button?: string) => Promise<unknown>} */
async function afterLevels(app, game, won, button) {
  const levels = campaign(game).map(({ id }, place) => [`${game}/${id}`, { done: place < won, stars: place < won ? 3 : 0 }]);
  await presetStored(app, "progress", { bests: {}, levels: Object.fromEntries(levels) });
  await app.go(game);
  await app.page.locator(".map:not(.arriving)").waitFor();
  if (button) await app.press(button).then(() => app.arrived());
  return app.page.waitForLoadState("networkidle");
}

/** @type {(app: App, days: number) => Promise<unknown>} */
async function afterDailies(app, days) {
  const levels = [...Array(days).keys()].map((day) => [`daily/${GAMES[0]}/2026-12-${10 + day}`, { done: true, stars: 3, on_time: true }]);
  await presetStored(app, "progress", { bests: {}, levels: Object.fromEntries(levels) });
  await app.go("today");
  return app.page.waitForLoadState("networkidle");
}

/** @type {[name: string, reach: (app: App) => Promise<unknown>][]} */
export const SCREEN_LIST = [
  ["home", (app) => asRegular(app)],
  ["home-first", (app) => app.go()],
  ["home-5", (app) => withStars(app, 41)],
  ["home-15", (app) => withStars(app, 272)],
  ["home-30", (app) => withStars(app, 1700)],
  ["more", (app) => app.go().then(() => app.press("More")).then(() => app.arrived())],
  ...GAMES.flatMap((game) => {
    /** @type {typeof SCREEN_LIST} */
    const own = [
      [`map-${game}`, (app) => asRegular(app, game)],
      [`help-${game}`, (app) => app.go(`${game}/help`)],
      [`play-${game}`, (app) => app.open(level(game, SAMPLES[game].typicalKeys))],
      [`review-${game}`, (app) => reviewOpening(app, game)],
    ];
    return own;
  }),
  ["map-chapters", (app) => afterLevels(app, "fruit", 47, "Chapters")],
  ["map-mode", (app) => afterLevels(app, "snow", 3, "Slide")],
  ["map-gate", (app) => afterLevels(app, "fruit", 40)],
  ["map-finale", (app) => afterLevels(app, "stars", campaign("stars").length)],
  ["goal", (app) => asRegular(app, `fruit/level/${campaign("fruit")[levelsWon("fruit")].id}`).then(() => app.arrived())],
  ["goal-new", (app) => afterLevels(app, "fruit", 4, "Play level 5")],
  ["lesson", (app) => app.go(`fruit/level/${campaign("fruit")[0].id}`).then(() => app.page.locator(".host use").first().waitFor())],
  ["daily", (app) => app.go("blocks/daily")],
  ["today", (app) => asRegular(app, "today")],
  ["circles", (app) => app.go("circles")],
  ["sync", (app) => app.go("sync")],
  ["today-postcards", (app) => afterDailies(app, 8)],
  ["album", (app) => afterDailies(app, 8).then(() => app.press("Album")).then(() => app.arrived())],
  ["records", (app) => asRegular(app, "records")],
  ["fair", (app) => app.go("fair")],
  ["open", (app) => app.go().then(() => app.pressInMore("Open a level"))],
  ["opened", (app) => app.go().then(() => app.paste("4x3:1,1,2,2,3,3,1,2,1,2,3,3\n".repeat(5)))],
  ["solution", (app) => watchSolution(app)],
  ["pause", (app) => inPlay(app, "Pause")],
  ["options", (app) => inPlay(app, "Pause", "Options")],
  ["booster", (app) => replayAfter(app, "fruit", 20, {}).then(() => app.press(/^Rake/)).then(() => app.page.keyboard.press("ArrowUp"))],
  ...GAMES.flatMap((game) =>
    pieceSets(game).map((set) => {
      const look = { choices: { [`${game}-shapes`]: set, [`${game}-theme`]: set } };
      return /** @type {(typeof SCREEN_LIST)[number]} */ ([`look-${game}-${set}`, (app) => replayAfter(app, game, 60, { look })]);
    }),
  ),
  ["won", (app) => finish(app, grid("board", "RRRR RRRR RRRR"), "a1")],
  ["lost", (app) => finish(app, `mode = "clear"\n${grid("board", "RRRG RRRR RRRR")}`, "a1")],
  ["over", (app) => finish(app, grid("board", "GBGB BGBG RRRR"), "a3")],
  ["share", (app) => finish(app, grid("board", "GBGB BGBG RRRR"), "a3").then(() => app.press("Share"))],
];
