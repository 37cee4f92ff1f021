// What `cargo xtask frames` measures of Lights.
import { grid } from "../../../e2e/support/levels.js";

/** @type {import("../../../e2e/frames/subjects.js").GameMeasurements} */
export default {
  heaviestEffect: { name: "the last lamps go out", keys: [grid("board", ".*.. ***. .*.. ....")], move: "b2" },
  hintLevels: [["a scrambled board"]],
};
