// How browser tests make the moves of Lights.
import { actOn, swapOrTap } from "../../../e2e/support/gestures.js";

/** @type {import("../../../e2e/support/gestures.js").GameDriver} */
export default {
  byPointer: swapOrTap,
  byKeys: actOn,
  hints: [[/^Tap (\w+)$/, (cell) => cell]],
};
