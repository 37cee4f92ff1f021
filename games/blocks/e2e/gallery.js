// What `cargo xtask gallery` pictures of Blocks.
import { every, holding, typing } from "../../../e2e/gallery/acts.js";
import { pass } from "../../../e2e/support/clock.js";
import { askForHint } from "../../../e2e/support/hints.js";
import { grid } from "../../../e2e/support/levels.js";
import { holdingPoint, slotCentre } from "./driver.js";

const OPEN = "........ ".repeat(3);
const GAP = grid("board", `${OPEN} C......O CC..P..O YYG..GOO YYG..BBB RRRR.BBB`);
const HAND = 'hands = [["##/##", "###/.#.", "#####"]]';

/**
 * Carries the first piece to a corner, and perhaps lets go.
 * @param {[number, number]} corner
 * @param {[number, number]} size
 * @param {boolean} drops
 */
function carrying(corner, size, drops) {
  return async (/** @type {import("../../../e2e/support/app.js").App} */ app) => {
    const [x, y] = holdingPoint(corner, size, true);
    await holding(slotCentre(1), [x + 0.25, y - 0.3])(app);
    await pass(app, 200);
    if (drops) await app.touch("touchEnd");
  };
}

/** @type {import("../../../e2e/gallery/subjects.js").Effect[]} */
const effects = [
  { name: "opening", keys: [], times: every(120, 150) },
  { name: "pick-up", keys: [HAND, GAP], act: holding([0.4, 10.6]), times: [16, 48, 140] },
  { name: "ghost", keys: [HAND, GAP], act: carrying([3, 5], [2, 2], false), times: [20] },
  { name: "by-keys", keys: [HAND, GAP], act: typing("2", "ArrowDown", "ArrowDown"), times: [200] },
  { name: "hint", keys: [HAND, GAP], act: askForHint, times: every(20, 200) },
  { name: "bad-drop", keys: [HAND, GAP], act: carrying([0, 5], [2, 2], true), times: every(16, 45) },
  { name: "place", keys: [HAND, GAP], act: carrying([3, 1], [2, 2], true), times: every(30, 80) },
  { name: "clear", keys: [HAND, GAP], act: carrying([3, 5], [2, 2], true), times: [70, 150, 230, 330, 480, 750] },
  {
    name: "combo",
    keys: ['hands = [["#", "#", "#"]]', grid("board", `${OPEN} .....G.. RRR.RRRR ........ YYYYYY.Y ........`)],
    after: ["2:g7"],
    act: carrying([3, 4], [1, 1], true),
    times: [70, 150, 230, 330, 480, 750],
  },
  {
    name: "new-hand",
    keys: ['hands = [["#", "#", "#"]]'],
    after: ["2:a1", "3:c1"],
    act: carrying([3, 4], [1, 1], true),
    times: every(60, 60),
  },
  {
    name: "all-clear",
    keys: ['hands = [["####", "####", "#"]]'],
    after: ["2:a4"],
    act: carrying([4, 3], [4, 1], true),
    times: every(160, 170),
  },
  {
    name: "gems",
    keys: ['mode = "puzzle"', HAND, grid("board", `${OPEN} ........ ........ #*#..#*# YYG..B*B ........`)],
    act: carrying([3, 5], [2, 2], true),
    times: every(160, 200),
  },
  {
    name: "crates",
    keys: [HAND, grid("board", `${OPEN} ........ ........ G=-..-=G YYG..BBB ........`)],
    act: carrying([3, 5], [2, 2], true),
    times: [70, 150, 230, 330, 480, 750],
  },
  {
    name: "fuse-put-out",
    keys: [HAND, "fuses = { 2 = 4 }", grid("board", `${OPEN} .2...... ........ ~~1..G~~ ~~G...~~ ~~....~~`)],
    act: carrying([3, 5], [2, 2], true),
    times: [70, 150, 230, 330, 480, 750],
  },
  {
    name: "fuse-runs-out",
    keys: [HAND, "fuses = { 1 = 1 }", grid("board", `${OPEN} ........ ....=... ...G1B.. ...GG... ........`)],
    act: carrying([0, 0], [2, 2], true),
    times: every(250, 190),
  },
  {
    name: "game-over",
    keys: [
      'hands = [["#", "#####", "###/###/###"]]',
      grid("board", "..YY.BB. RR.YGG.O .RCC.GOO PP.CB.B. .PP.BBG. YY.RR.GG .Y.RRO.C GG.P.OO."),
    ],
    act: carrying([0, 0], [1, 1], true),
    times: every(250, 190),
  },
];

const README_BOARD = "........ C.....P. C....PPP CC..Y... RRRR..BB OOGG..BB O.GGYY.R PPP.YY.R";

/** @type {import("../../../e2e/gallery/subjects.js").GameGallery} */
export default {
  effects,
  readme: {
    moves: "1:e5",
    keys: [
      'hands = [["##/##", "###/.#.", "#./#./##"]]',
      grid("board", README_BOARD),
    ],
  },
  everyPiece: [{ keys: ['mode = "puzzle"', grid("board", `${"........ ".repeat(5)} RGBYPOC. RGBYPOC. **#=-1~.`)] }],
};
