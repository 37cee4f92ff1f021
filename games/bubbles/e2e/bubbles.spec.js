// What only a browser can show of Bubbles.
import { goFrozen, openFrozen, pass } from "../../../e2e/support/clock.js";
import { makeMove } from "../../../e2e/support/moves.js";
import { played } from "../../../e2e/support/site.js";
import { expect, test } from "../../../e2e/support/test.js";
import samples from "./samples.js";

test("a shot that is shown in a single frame lands where the rules put it", async ({ app }) => {
  const text = samples.shortLevel;
  await goFrozen(app);
  await openFrozen(app, text);
  await makeMove(app, "bubbles", "r55");
  await pass(app, 10_000);
  expect(await app.rows()).toEqual(played(text, ["r55"]).board);
});
