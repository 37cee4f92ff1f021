// Levels and moves of Snow for the browser tests that every game must pass.
import { grid, level } from "../../../e2e/support/levels.js";

const BOARD = grid("board", "A*BCA BCA*B C*BAC ABCBA BCA*C");

/** @type {import("../../../e2e/support/games.js").GameSamples} */
export default {
  shortLevel: level("snow", "par = 3", BOARD),
  shortMoves: ["b1-b2", "d2-c2", "d5-d4", "d4-d3", "d3-d2"],
  mouseDrag: { move: "b1-b2", from: [1.5, 0.5], to: [1.5, 1.5] },
  touchDrag: { move: "b1-b2", from: [1.5, 0.5], to: [1.5, 1.5], other: [3.5, 1.5] },
  refusedSwap: { level: level("snow", grid("board", "AABCA B*ABC CAB*A ABCBA BCABC")), move: "a1-b1" },
  dealtMode: "slide",
  typicalKeys: "width = 7\nheight = 7\npar = 5",
  showsScore: false,
  isSearched: () => true,
};
