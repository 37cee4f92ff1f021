// Boosters are aimed with real input. What they cost and earn is tested in app/player.
import { finger, mouse, type } from "../support/gestures.js";
import { replayAfter } from "../support/rewards.js";
import { stored } from "../support/storage.js";
import { expect, test } from "../support/test.js";

test("a booster is aimed by touch, mouse and keys, cancelled by Escape and given back by Undo", async ({ app, page }) => {
  await replayAfter(app, "blocks", 20);
  const chisel = (count) => page.getByRole("button", { name: `Chisel booster, ${count} left` });
  const made = async () => {
    const place = new URL(page.url()).hash.slice("#/".length);
    return (await stored(app, `save/${place}`)).replay.moves.map(([, move]) => move);
  };
  const rows = await app.rows();
  const row = rows.findIndex((cells) => /[^.~]/.test(cells));
  const cell = `${"abcdefgh"[rows[row].search(/[^.~]/)]}${row + 1}`;

  await chisel(2).click();
  await expect(page.getByRole("button", { name: "Cancel the Chisel booster" })).toHaveAttribute("aria-pressed", "true");
  await type(app, "Escape");
  await expect(app.dialog).toHaveCount(0);

  for (const hand of [finger(app), mouse(app)]) {
    await chisel(2).click();
    await hand.tap(await app.cell(cell));
    await expect(chisel(1)).toBeVisible();
    expect(await made()).toEqual([`boost:chisel:${cell}`]);
    await type(app, "z");
  }
  await page.mouse.move(0, 0);
  await type(app, "b", "ArrowUp", "Enter");
  await expect(chisel(1)).toBeVisible();
  await app.reload();
  await expect(chisel(1)).toBeVisible();
});
