// What `cargo xtask gallery` pictures of Lights.
import { every } from "../../../e2e/gallery/acts.js";
import { askForHint } from "../../../e2e/support/hints.js";
import { grid } from "../../../e2e/support/levels.js";

const TWO_TAPS = [grid("board", ".*.. ***. .*.* ..**")];

/** @type {import("../../../e2e/gallery/subjects.js").GameGallery} */
export default {
  effects: [
    { name: "opening", keys: TWO_TAPS, times: every(20, 50) },
    { name: "hint", keys: TWO_TAPS, act: askForHint, times: every(20, 200) },
    { name: "tap", keys: TWO_TAPS, act: "c2", times: every(20, 40) },
    { name: "win", keys: TWO_TAPS, after: ["b2"], act: "d4", times: every(100, 150) },
  ],
  readme: { keys: TWO_TAPS, moves: "c2" },
  everyPiece: [{ keys: TWO_TAPS }],
};
