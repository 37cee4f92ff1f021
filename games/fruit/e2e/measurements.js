// What `cargo xtask frames` measures of Fruit.
import { orchard } from "./boards.js";

/** @type {import("../../../e2e/frames/subjects.js").GameMeasurements} */
export default {
  heaviestEffect: {
    name: "Solar + Solar, and its cascades",
    keys: ["colours = 5", orchard({ d4: "*", e4: "*" })],
    move: "d4-e4",
  },
  reviewKeys: ["moves = 25", "goals = { collect = { R = 170, G = 170 } }"],
  hintLevels: [
    ["collecting", "moves = 20", "goals = { collect = { R = 40, G = 40 } }"],
  ],
};
