// What `cargo xtask gallery` pictures of Snow.
import { every, holding } from "../../../e2e/gallery/acts.js";
import { askForHint } from "../../../e2e/support/hints.js";
import { grid } from "../../../e2e/support/levels.js";

const APART = [grid("board", "ABCABCA C**ABCB BAC*BA* ABC**CA CABCABC BCAB*CA ABCABCB")];
const NEARLY = ["par = 1", grid("board", "ABCABCA C***BCB BA*ABAC ABC**CA CABC*BC BCAB**A ABCABCB")];
const OBSTACLES = [grid("board", "ABHABCA CA*#BCB BAC*BAH A*CA*CA CAB#ABC"), grid("floor", "....... ....... .~~.... ..~.... .......")];

/** @type {import("../../../e2e/gallery/subjects.js").Effect[]} */
const effects = [
  { name: "opening", keys: APART, times: every(60, 100) },
  { name: "pressed", keys: APART, act: holding([2.5, 1.5]), times: [20] },
  { name: "hint", keys: APART, act: askForHint, times: every(20, 200) },
  { name: "join", keys: APART, act: "e6-e5", times: every(50, 80) },
  { name: "lit", keys: APART, act: "g3-f3", times: every(50, 80) },
  { name: "dimmed", keys: APART, act: "b2-a2", times: every(50, 80) },
  { name: "refused", keys: APART, act: "b2-c2", times: every(40, 70) },
  { name: "boulder", keys: OBSTACLES, act: "c2-d2", times: every(40, 70) },
  { name: "thin-ice", keys: OBSTACLES, act: "d3-c3", times: every(50, 90) },
  { name: "cabin-dark", keys: OBSTACLES, act: "c2-b2", times: every(50, 80) },
  { name: "win", keys: NEARLY, act: "c3-d3", times: every(200, 270) },
];

const README_BOARD = "ABCABCAB C**ABC*B BA**CA*A ABC*BC*A CAB*A**B BCA*BCAC A**ABCAB BCABCABC";

/** @type {import("../../../e2e/gallery/subjects.js").GameGallery} */
export default {
  effects,
  readme: {
    moves: "c7-d7",
    keys: [
      "par = 4",
      grid("board", README_BOARD),
    ],
  },
  everyPiece: [{ keys: [grid("board", "A*BCAB C**ABC BAC*BA *BCA*C CAB**B BCABCA")] }, { keys: OBSTACLES }],
};
