// What `cargo xtask frames` measures of Bubbles.
import { grid } from "../../../e2e/support/levels.js";

const BOARD = `RRRRRRRR ${"GYBRPGY YBPRGYBP ".repeat(4)} GYBRPGY`;

/** @type {import("../../../e2e/frames/subjects.js").GameMeasurements} */
export default {
  heaviestEffect: {
    name: "18 pop and 58 drop",
    keys: ['shots = "R"', grid("board", BOARD)],
    move: "up",
  },
  hintLevels: [
    ["puzzle", "colours = 6", "ceiling_every = 9"],
  ],
};
