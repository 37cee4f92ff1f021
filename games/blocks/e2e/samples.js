// Levels and moves of Blocks for the browser tests that every game must pass.
import { grid, level } from "../../../e2e/support/levels.js";
import { holdingPoint, slotCentre } from "./driver.js";

const BOARD = grid("board", `${"........ ".repeat(7)} *.....##`);

/** @type {import("../../../e2e/support/games.js").GameSamples} */
export default {
  shortLevel: level("blocks", 'mode = "puzzle"', 'hands = [["###/.#.", "#####", "#./##"]]', BOARD),
  shortMoves: ["3:g1", "1:a1", "2:b8"],
  mouseDrag: { move: "2:a3", from: slotCentre(2), to: [2.5, 2.5] },
  touchDrag: { move: "2:a3", from: slotCentre(2), to: holdingPoint([0, 2], [5, 1], true), other: slotCentre(1) },
  dealtMode: "classic",
  typicalKeys: 'mode = "puzzle"',
  showsScore: true,
  isSearched: () => false,
};
