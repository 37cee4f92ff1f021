// How browser tests make the moves of Stars.
import { actOn, pressTool, type } from "../../../e2e/support/gestures.js";

/** The power-ups, in the order of their buttons and number keys. */
const POWER_UPS = ["bomb", "shuffle", "colour"];

/** @type {import("../../../e2e/support/gestures.js").GameDriver} */
export default {
  async byPointer(app, move, hand) {
    const [first, cell] = move.split(":");
    if (POWER_UPS.includes(first)) await pressTool(app, POWER_UPS.indexOf(first), hand);
    if (first !== "shuffle") await hand.tap(await app.cell(cell ?? first));
  },
  async byKeys(app, move) {
    const [first, cell] = move.split(":");
    if (POWER_UPS.includes(first)) await type(app, String(POWER_UPS.indexOf(first) + 1));
    if (first !== "shuffle") await actOn(app, cell ?? first);
  },
  gamepad: Object.fromEntries(
    POWER_UPS.map((_, place) => [
      place + 1,
      async (pad) => {
        await pad.press("select");
        await pad.reach(pad.app.page.locator(".tools button").nth(place));
        await pad.press("a");
      },
    ]),
  ),
  hints: [
    [/^Pop the group at (\w+)$/, (cell) => cell],
    [/^Use the (bomb|colour).* at (\w+)$/i, (power, cell) => `${power.toLowerCase()}:${cell}`],
    [/^Use the shuffle$/, () => "shuffle"],
  ],
};
