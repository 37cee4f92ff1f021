// Levels and moves of Stars for the browser tests that every game must pass.
import { grid, level } from "../../../e2e/support/levels.js";

const BOARD = grid("board", "GBYGBY YYBBGG PPPPPP PPPPPP RRRRRR RRGGBB");

/** @type {import("../../../e2e/support/games.js").GameSamples} */
export default {
  shortLevel: level("stars", 'mode = "challenge"', "moves = 3", "target = 90000", BOARD),
  shortMoves: ["a3", "a5", "bomb:e5", "shuffle", "c5"],
  // The chain of a longer game would lapse between the two pictures.
  movesToRest: ["a3"],
  mouseDrag: { move: "a3", from: [0.5, 2.5], to: [0.5, 2.5] },
  dealtMode: "classic",
  typicalKeys: 'mode = "challenge"',
  showsScore: true,
  isSearched: (level) => !/timed|endless/.test(level),
};
