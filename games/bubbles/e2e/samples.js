// Levels and moves of Bubbles for the browser tests that every game must pass.
import { level } from "../../../e2e/support/levels.js";

/** @type {import("../../../e2e/support/games.js").GameSamples} */
export default {
  shortLevel: level("bubbles", "moves = 4", "height = 3"),
  shortMoves: ["l12.5", "swap", "r7", "r41", "up"],
  // The launcher keeps its last aim, and is upright after a reload.
  movesToRest: ["r7", "up"],
  mouseDrag: { move: "up", from: [4, 8], to: [4, 1] },
  touchDrag: { move: "up", from: [2, 8], to: [4, 5], other: [7, 9] },
  dealtMode: "endless",
  typicalKeys: "moves = 30\nceiling_every = 9",
  showsScore: true,
  isSearched: () => false,
};
