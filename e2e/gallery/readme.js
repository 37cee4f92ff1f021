// The pictures in docs/pictures: the home screen, and each game in the middle of a move.
import { goFrozen, openFrozen, pass, runToRest } from "../support/clock.js";
import { grid, level, orchard, overlay, presetSettings } from "../support/levels.js";
import { makeMove } from "../support/moves.js";
import { asRegular } from "./screens.js";

/** @typedef {import("../support/app.js").App} App */
/** @typedef {import("./main.js").Subject} Subject */

/** @type {(name: string, reach: (app: App) => Promise<unknown>) => Subject} */
const subject = (name, reach) => ({
  name: `readme/${name}`,
  views: [""],
  ratio: 1.5,
  async take(app) {
    await reach(app);
    return [await app.page.screenshot({ type: "jpeg", quality: 60 })];
  },
});

/**
 * Stops so many milliseconds into the last of some moves.
 * @type {(game: import("../support/moves.js").GameName, moves: string, millis: number, ...keys: string[]) => Subject}
 */
const inPlay = (game, moves, millis, ...keys) =>
  subject(game, async (app) => {
    await presetSettings(app, { nudges: false, look: { shake: false } });
    await goFrozen(app);
    await openFrozen(app, level(game, ...keys));
    for (const move of moves.split(" ")) {
      await runToRest(app);
      await makeMove(app, game, move);
    }
    await pass(app, millis);
  });

const SKY = `...GB..... ..BGBY..G. R.BYYYRGG. RGGYBRRBBY BGRRBBGYYY BBYRGGGRYB YYYBBRRRGB GYBRRRRGGG GGBRRRRYYR RBBYRRGYBB
  RRGYYBGGBY YGGBBBYRRY YYRRGBYYGG`;
const TRAY = "........ C.....P. C....PPP CC..Y... RRRR..BB OOGG..BB O.GGYY.R PPP.YY.R";
const BUBBLES = "GGYYBBPP GYYBBPP BBGG@YGG P#RRY#G PPRRRYYB .BG.PBB .BG..YG. ..Y.OO. ..Y..O..";
const DRIFT = "ABCABCAB C**ABC*B BA**CA*A ABC*BC*A CAB*A**B BCA*BCAC A**ABCAB BCABCABC";

export const readmeSubjects = [
  subject("home", (app) => asRegular(app)),
  inPlay("stars", "b12 e8", 230, grid("board", SKY)),
  inPlay(
    "fruit",
    "d4-e4",
    850,
    "moves = 18",
    'goals = { collect = { R = 24 }, clear = ["shell", "syrup"] }',
    orchard({ d4: "-", e4: "|", g2: "*", b6: "@", a8: "3", b8: "2", g8: "2", h8: "3" }),
    overlay("floor", { c7: "1", d7: "2", e7: "2", f7: "1", c8: "1", d8: "2", e8: "2", f8: "1" }),
  ),
  inPlay("blocks", "1:e5", 330, 'hands = [["##/##", "###/.#.", "#./#./##"]]', grid("board", TRAY)),
  inPlay("bubbles", "up", 470, "moves = 24", 'shots = "RG"', grid("board", BUBBLES)),
  inPlay("snow", "c7-d7", 300, "par = 4", grid("board", DRIFT)),
];
