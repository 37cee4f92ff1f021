// Boards of Fruit for tests and pictures.
import { overlay } from "../../../e2e/support/levels.js";

/**
 * An 8 by 8 board that holds no match, with some cells changed.
 * @param {Record<string, string>} changes Letters by the names of their cells.
 */
export function orchard(changes) {
  return overlay("board", changes, (col, row) => "RGBYPO"[(col + 2 * row + (row > 3 ? 1 : 0)) % 6]);
}
