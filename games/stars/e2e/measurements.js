// What `cargo xtask frames` measures of Stars.
import { grid } from "../../../e2e/support/levels.js";

const BOARD = `${"GBYPGBYPGB BYPGBYPGBY ".repeat(3)} ${"RRRRRRRRRR ".repeat(9)}`;

/** @type {import("../../../e2e/frames/subjects.js").GameMeasurements} */
export default {
  heaviestEffect: {
    name: "90 stars pop and 60 fall",
    keys: [grid("board", BOARD)],
    move: "e11",
  },
  hintLevels: [
    ["classic"],
    ["clear", 'mode = "clear"'],
    ["challenge", 'mode = "challenge"'],
  ],
};
