// What `cargo xtask gallery` pictures of Stars.
import { every, holding } from "../../../e2e/gallery/acts.js";
import { askForHint } from "../../../e2e/support/hints.js";
import { grid } from "../../../e2e/support/levels.js";

const TOP = "GBYGBYGB BYGBYGBY YGBYGBYG GBYYBGGB";
const SMALL = grid("board", `${TOP} BYGRRBYG YGBRRRBY GBYGBYGB`);
const BIG = grid("board", `${TOP} BRRRRRRG YRRRRRRY GRRRRRRB`);
/** @type {(rows: string) => string[]} */
const earning = (rows) => ['mode = "challenge"', "target = 90000", grid("board", `${TOP} ${TOP} ${rows}`)];

/** @type {import("../../../e2e/gallery/subjects.js").Effect[]} */
const effects = [
  { name: "opening", keys: [], times: every(150, 110) },
  { name: "pressed", keys: [SMALL], act: holding([3.5, 4.5]), times: [20, 200] },
  { name: "hint", keys: [SMALL], act: askForHint, times: every(20, 200) },
  { name: "lone-star", keys: [SMALL], act: "a1", times: every(40, 80) },
  { name: "pop", keys: [SMALL], act: "d5", times: [40, 120, 200, 300, 420, 640] },
  { name: "big-pop", keys: [BIG], act: "c6", times: [60, 160, 280, 440, 640, 900] },
  { name: "earning", keys: earning("RRRRRRRR"), act: "c9", times: every(200, 170) },
  { name: "bomb", keys: earning("RRRRRRRR"), after: ["c9"], act: "bomb:d5", times: every(100, 100) },
  { name: "shuffle", keys: earning("RRRRRRRR RRRRBGYB"), after: ["c9"], act: "shuffle", times: every(60, 90) },
  { name: "colour-bomb", keys: earning("RRRRRRRR RRRRRRRR"), after: ["c9"], act: "colour:d5", times: every(100, 110) },
  {
    name: "new-row",
    keys: ['mode = "endless"', grid("board", "...... G..... BG.G.B GBGBYG BYRRGB")],
    act: "c5",
    times: every(250, 110),
  },
  {
    name: "cleared",
    keys: ['scoring = "samegame"', grid("board", "...... ...... ...... RRR... RRRRR. RRRRRR")],
    act: "a6",
    times: every(200, 220),
  },
  { name: "meteors", keys: [grid("board", ".#...#. .GG#GG. BB#Y#BB BYYYYYB RRR#RRR")], act: "d3", times: every(60, 90) },
  {
    name: "moon",
    keys: ['mode = "moons"', grid("board", ".@..@. .B.YY. PBGYYR PBGRCR GBCCCP")],
    act: "b3",
    times: every(200, 150),
  },
  {
    name: "frost",
    keys: [grid("board", ".BYYB. BBGGBB GRRRRG GGPPGG"), grid("frost", "..**.. ****** ...... ......")],
    act: "c3",
    times: every(60, 90),
  },
  {
    name: "next-board",
    keys: ['mode = "galaxy"', grid("board", "...... ...... ...... ...... BG.... RRRRRR")],
    act: "a6",
    times: every(400, 260),
  },
  { name: "over", keys: [grid("board", "GBGBGB BGBGBG GBGBGB BGBGBG RRRRRR")], act: "a5", times: every(200, 200) },
];

const README_BOARD = `...GB..... ..BGBY..G. R.BYYYRGG. RGGYBRRBBY BGRRBBGYYY BBYRGGGRYB YYYBBRRRGB GYBRRRRGGG GGBRRRRYYR RBBYRRGYBB
  RRGYYBGGBY YGGBBBYRRY YYRRGBYYGG`;

/** @type {import("../../../e2e/gallery/subjects.js").GameGallery} */
export default {
  effects,
  readme: {
    moves: "b12 e8",
    keys: [
      grid("board", README_BOARD),
    ],
  },
  everyPiece: [
    {
      keys: [
        'mode = "moons"',
        grid("board", "@#@#@ RGBYP OCWMR GBYPO CWMRG RRGGB"),
        grid("frost", "..... ..... ..... ***** ****. ....."),
      ],
    },
  ],
};
