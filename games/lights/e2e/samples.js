// Levels and moves of Lights for the browser tests that every game must pass.
import { grid, level } from "../../../e2e/support/levels.js";

/** @type {import("../../../e2e/support/games.js").GameSamples} */
export default {
  shortLevel: level("lights", "moves = 5", grid("board", ".*** **** .*.* ..**")),
  shortMoves: ["b2", "d4", "d1"],
  mouseDrag: { move: "b2", from: [1.4, 1.5], to: [1.6, 1.5] },
  dealtMode: "classic",
  typicalKeys: "moves = 12",
  showsScore: true,
  isSearched: () => false,
};
