// How browser tests make the moves of Snow.
import { actOn, swapOrTap } from "../../../e2e/support/gestures.js";

/** @type {import("../../../e2e/support/gestures.js").GameDriver} */
export default {
  byPointer: swapOrTap,
  async byKeys(app, move) {
    for (const cell of move.split("-")) await actOn(app, cell);
  },
  hints: [
    [/^Swap (\w+) with (\w+)$/, (from, to) => `${from}-${to}`],
  ],
};
