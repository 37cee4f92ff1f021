// Levels and moves of Fruit for the browser tests that every game must pass.
import { grid, level } from "../../../e2e/support/levels.js";

const BOARD = grid("board", "-GYPOB GYPOBG YPORGY PRRBRO OBGYPB *GY+@G");

/** @type {import("../../../e2e/support/games.js").GameSamples} */
export default {
  shortLevel: level("fruit", "moves = 3", "colours = 6", BOARD),
  shortMoves: ["a1", "d3-d4", "e6-d6"],
  mouseDrag: { move: "d3-d4", from: [3.5, 2.5], to: [3.5, 3.5] },
  touchDrag: { move: "d3-d4", from: [3.5, 2.5], to: [3.5, 3.5], other: [0.5, 0.5] },
  refusedSwap: { level: level("fruit", "colours = 6", "moves = 3", BOARD), move: "e1-f1" },
  dealtMode: "classic",
  typicalKeys: "moves = 20\ngoals = { collect = { R = 20, G = 20, P = 12 } }",
  showsScore: true,
  isSearched: () => false,
};
