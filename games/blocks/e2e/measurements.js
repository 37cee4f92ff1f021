// What `cargo xtask frames` measures of Blocks.
import { grid } from "../../../e2e/support/levels.js";

const BOARD = "..###... ..###... ..###... ##...### ##...### ##...### ..###... ..###...";

/** @type {import("../../../e2e/frames/subjects.js").GameMeasurements} */
export default {
  heaviestEffect: {
    name: "six lines and an all clear",
    keys: ['hands = [["###/###/###", "#", "#"]]', grid("board", BOARD)],
    move: "1:c4",
  },
  hintLevels: [
    ["classic"],
    ["puzzle", 'mode = "puzzle"'],
  ],
};
