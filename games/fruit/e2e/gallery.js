// What `cargo xtask gallery` pictures of Fruit.
import { every, holding } from "../../../e2e/gallery/acts.js";
import { askForHint } from "../../../e2e/support/hints.js";
import { grid, overlay } from "../../../e2e/support/levels.js";
import { orchard } from "./boards.js";

/** @typedef {import("../../../e2e/gallery/subjects.js").Effect} Effect */

const POWERS = Object.entries({ wind: "-", water: "|", solar: "*", volcano: "@", earth: "+" });
const SIX = "colours = 6";

/** @type {Effect[]} */
const powers = POWERS.map(([name, letter]) => ({
  name: `power-${name}`,
  keys: [SIX, orchard({ d4: letter })],
  act: "d4",
  times: name === "solar" ? [120, 300, 440, 540, 660, 900] : [100, 220, 320, 400, 500, 760],
}));

/** @type {Effect[]} */
const combos = POWERS.flatMap(([one, first], place) =>
  POWERS.slice(place).map(([other, second]) => ({
    name: `combo-${one}-${other}`,
    keys: [SIX, orchard({ d4: first, e4: second })],
    act: "d4-e4",
    times:
      (one === "solar") !== (other === "solar") ? [340, 720, 1000, 1160, 1280, 1420] : [340, 640, 790, 880, 1000, 1200],
  })),
);

/** @type {(name: string, cells: string, move?: string) => Effect} */
const making = (name, cells, move = "d3-d4") => ({
  name: `make-${name}`,
  keys: [SIX, grid("board", cells)],
  act: move,
  times: [80, 220, 330, 430, 600, 800],
});

const SWEPT = ["a4", "c4", "f4", "h4"];
/** @type {(letters: string) => Record<string, string>} */
const inLine = (letters) => Object.fromEntries([...letters].map((letter, place) => [SWEPT[place], letter]));
/** @type {(name: string, ...keys: string[]) => Effect} */
const obstacle = (name, ...keys) => ({ name, keys: [SIX, ...keys], act: "d4", times: [20, 330, 420, 520, 680, 1500] });

/** @type {Effect[]} */
const effects = [
  { name: "opening", keys: [SIX], times: every(60, 120) },
  { name: "held-power", keys: [orchard({ d4: "+" })], act: holding([3.5, 3.5]), times: [20] },
  { name: "hint", keys: [SIX], act: askForHint, times: every(20, 200) },
  { name: "refused", keys: [orchard({ h8: "-" })], act: "a1-b1", times: every(30, 50) },
  making("nothing", "BGYPOB GYPOBG YPORGY PORBRO OBGYPB BGYPOG"),
  making("wind", "BGYPOB GYPOBG YPORGY PRRBRO OBGYPB BGYPOG"),
  making("water", "BGYPOB GYPRBG YPORGY PORBYO OBGRPB BGYPOG", "c4-d4"),
  making("solar", "BGYPOB GYPOBG YPORGY PRRBRR OBGYPB BGYPOG"),
  making("volcano", "BGYPOB GYPOBG YPORGY PRRBYO OBGRPB BGYROG"),
  ...powers,
  ...combos,
  { name: "chain", keys: [SIX, orchard({ b2: "-", g2: "|", g6: "@" })], act: "b2", times: every(300, 200) },
  obstacle("shell", orchard({ d4: "-", ...inLine("321") })),
  obstacle("seaweed", orchard({ d4: "-", ...inLine("%%%") })),
  obstacle("driftwood", orchard({ d4: "-", ...inLine("DDD"), f2: "D" })),
  obstacle("coconut", orchard({ d3: "N", d4: "|" })),
  obstacle("clam", "goals = { pearls = 9 }", orchard({ d4: "-", ...inLine("UUU") })),
  obstacle("reef", orchard({ d4: "-", ...inLine("FFF") })),
  obstacle("painted-shell", orchard({ d4: "-", ...inLine("SEAL") })),
  obstacle("chest", "chest_hits = 2", orchard({ d4: "-", f4: "H", g4: "H", f5: "H", g5: "H" })),
  obstacle("crab", orchard({ d4: "-", ...inLine("<>"), b6: ">", h7: ">" })),
  {
    name: "current",
    keys: [SIX, orchard({ a1: "-" }), overlay("current", { c5: ">", d5: ">", e5: "V", e6: "<", d6: "<", c6: "^" })],
    act: "a1",
    times: every(900, 110),
  },
  obstacle("net", orchard({ d4: "-" }), overlay("cover", inLine("NNNN"))),
  obstacle("ice", orchard({ d4: "-" }), overlay("cover", inLine("2121"))),
  obstacle("syrup", orchard({ d4: "-" }), overlay("floor", inLine("2121"))),
  { name: "seaweed-spreads", keys: [SIX, orchard({ a1: "-", d7: "%" })], act: "a1", times: every(900, 110) },
  {
    name: "shaped-board",
    keys: [SIX, orchard({ a1: "#", h1: "#", d2: "#", e2: "#", a8: "#", h8: "#", c5: "3", f5: "3", d7: "-" })],
    act: "d7",
    times: every(500, 130),
  },
  { name: "cascade", keys: ["colours = 3", orchard({ d4: "*", e4: "*" })], act: "d4-e4", times: every(1500, 330) },
  {
    name: "win",
    keys: [SIX, "moves = 9", "goals = { collect = { R = 1 } }", orchard({ d4: "-" })],
    act: "d4",
    times: [780, 1800, 2600, 3200, 3900, 5200],
  },
  {
    name: "loss",
    keys: [SIX, "moves = 1", "goals = { score = 9000 }", orchard({ d4: "-" })],
    act: "d4",
    times: every(700, 200),
  },
];

/** @type {import("../../../e2e/gallery/subjects.js").GameGallery} */
export default {
  effects,
  readme: {
    moves: "d4-e4",
    keys: [
      "moves = 18",
      'goals = { collect = { R = 24 }, clear = ["shell", "syrup"] }',
      orchard({ d4: "-", e4: "|", g2: "*", b6: "@", a8: "3", b8: "2", g8: "2", h8: "3" }),
      overlay("floor", { c7: "1", d7: "2", e7: "2", f7: "1", c8: "1", d8: "2", e8: "2", f8: "1" }),
    ],
  },
  everyPiece: [
    {
      keys: [
        grid("board", "RGBYPO -|*@+R OPYBGR RGBYPO BYPORG 123%RG"),
        grid("cover", "...... ...... NN1122 ...... ...... ......"),
        grid("floor", "...... ...... ...... 111222 ...... ......"),
      ],
    },
    { keys: [grid("board", "-NDRGB <>^VGY SEALMT HHUFPO HHRGBY")] },
  ],
};
