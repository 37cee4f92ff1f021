// What `cargo xtask frames` measures of Snow.
import { grid } from "../../../e2e/support/levels.js";

const BOARD =
  "ABCABCABCA B********B CABCABCA*C A********A B*CABCABCB C****B***C ABCAB*CA*A BCABCABC*B C********C ABCABCABCA";

/** @type {import("../../../e2e/frames/subjects.js").GameMeasurements} */
export default {
  heaviestEffect: {
    name: "a trail of 36 lights up",
    keys: [grid("board", BOARD)],
    move: "f7-f6",
  },
  hintLevels: [
    ["10×10, par 16", "width = 10", "height = 10", "par = 16"],
    ["leap", 'mode = "leap"', "width = 10", "height = 10", "par = 6"],
  ],
};
