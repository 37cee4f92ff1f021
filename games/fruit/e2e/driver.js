// How browser tests make the moves of Fruit.
import { actOn, swapOrTap } from "../../../e2e/support/gestures.js";

/** @type {import("../../../e2e/support/gestures.js").GameDriver} */
export default {
  byPointer: swapOrTap,
  async byKeys(app, move) {
    const [from, to] = move.split("-");
    for (const cell of [from, to ?? from]) await actOn(app, cell);
  },
  hints: [
    [/^Swap (\w+) with (\w+)$/, (from, to) => `${from}-${to}`],
    [/^Fire the power at (\w+):/, (cell) => cell],
  ],
};
