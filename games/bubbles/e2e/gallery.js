// What `cargo xtask gallery` pictures of Bubbles.
import { every, holding } from "../../../e2e/gallery/acts.js";
import { askForHint } from "../../../e2e/support/hints.js";
import { grid } from "../../../e2e/support/levels.js";

const TOP = "GGYYBBPP GYYBBPP BBGGYYGG";
const MATCH = ['shots = "RG"', grid("board", `${TOP} PPRRRYY GG.RR.BB`)];
const HANGING = ['shots = "RG"', grid("board", "GGYYBBPP GYYBBPP ...RR... ..YRB.. ..Y..BB. .PP.GG. .PY..GB.")];
const TALL = ['shots = "RG"', grid("board", `${TOP} ${"..YBY.. ...GG... ".repeat(5)} ...R... ...RR... ...R...`)];

/** @type {import("../../../e2e/gallery/subjects.js").Effect[]} */
const effects = [
  { name: "opening", keys: [], times: every(120, 80) },
  { name: "guide", keys: MATCH, act: holding([5, 9], [6.5, 9.6]), times: [20] },
  { name: "cancel", keys: MATCH, act: holding([5, 9], [5.5, 12.2]), times: [20] },
  { name: "hint", keys: MATCH, act: askForHint, times: every(20, 200) },
  { name: "swap", keys: MATCH, act: "swap", times: every(20, 28) },
  { name: "bounce", keys: MATCH, act: "r38", times: every(40, 90) },
  { name: "pop", keys: MATCH, act: "up", times: every(200, 80) },
  { name: "drop", keys: HANGING, act: "up", times: every(380, 130) },
  { name: "bomb", keys: ['shots = "R"', grid("board", `${TOP} PP#@#YY GG.@@.BB`)], act: "up", times: every(300, 100) },
  {
    name: "rainbow",
    keys: ['shots = "*"', grid("board", `${TOP} PPRRYYY GGRRYYBB`)],
    act: "up",
    times: every(200, 90),
  },
  { name: "firefly", keys: [...MATCH, grid("cover", "F....... ....... ........ ..F.F..")], act: "up", times: every(300, 150) },
  { name: "cage", keys: [...MATCH, grid("cover", "........ ....... ........ ..XX&..")], act: "up", times: every(280, 80) },
  { name: "chameleon", keys: [...MATCH, grid("cover", "........ ....... ........ BG...BG")], act: "up", times: every(480, 50) },
  { name: "tour", keys: TALL, times: every(300, 300) },
  { name: "climb", keys: TALL, act: "up", times: every(200, 150) },
  { name: "lost-shot", keys: TALL, act: "r12", times: every(150, 150) },
  { name: "warning", keys: ["ceiling_every = 2", ...MATCH], act: "l20", times: every(300, 130) },
  { name: "ceiling", keys: ["ceiling_every = 1", ...MATCH], after: ["l20"], act: "r20", times: every(300, 90) },
  {
    name: "win",
    keys: ["moves = 9", 'shots = "R"', grid("board", "...RR... ..BRG.. ..B..G..")],
    act: "up",
    times: every(500, 260),
  },
  {
    name: "loss",
    keys: ['shots = "R"', grid("board", "GGYYBBPP GYYBBPP ".repeat(6))],
    act: "up",
    times: every(100, 160),
  },
];

const README_BOARD = "GGYYBBPP GYYBBPP BBGG@YGG P#RRY#G PPRRRYYB .BG.PBB .BG..YG. ..Y.OO. ..Y..O..";

/** @type {import("../../../e2e/gallery/subjects.js").GameGallery} */
export default {
  effects,
  readme: {
    moves: "up",
    keys: [
      "moves = 24",
      'shots = "RG"',
      grid("board", README_BOARD),
    ],
  },
  everyPiece: [
    { keys: ['shots = "*R"', grid("board", "RGBYPOCW WCOPYBG RGBYPOCW #@...@#")] },
    { keys: [grid("board", "RGBYPOCW WCOPYBG RGBYPOCW"), grid("cover", "FFFFFFFF XX&&&XX GBYPOCWR")] },
  ],
};
