// Every kind of piece, as people with each kind of colour vision see it.
import { goFrozen, openFrozen, runToRest } from "../support/clock.js";
import { grid, level, presetSettings } from "../support/levels.js";

/** Chromium's names for them. */
const VISIONS = /** @type {const} */ (["none", "achromatopsia", "protanopia", "deuteranopia", "tritanopia"]);
const NINE_COLOURS = grid("board", "RGBYP OCWMR GBYPO CWMRG RRGGB");

/** @type {[name: string, level: string, choices?: Record<string, string>][]} */
const BOARDS = [
  ...["star", "gem", "sea", "wood"].map((shapes) => {
    /** @type {(typeof BOARDS)[number]} */
    const board = [`stars-${shapes}`, level("stars", NINE_COLOURS), { "stars-shapes": shapes }];
    return board;
  }),
  [
    "fruit",
    level(
      "fruit",
      grid("board", "RGBYPO -|*@+R OPYBGR RGBYPO BYPORG 123%RG"),
      grid("cover", "...... ...... NN1122 ...... ...... ......"),
      grid("floor", "...... ...... ...... 111222 ...... ......"),
    ),
  ],
  ["blocks", level("blocks", 'mode = "puzzle"', grid("board", `${"........ ".repeat(5)} RGBYPOC. RGBYPOC. **##....`))],
  ["bubbles", level("bubbles", 'shots = "*R"', grid("board", "RGBYPOCW WCOPYBG RGBYPOCW #@...@#"))],
  ["snow", level("snow", grid("board", "A*BCAB C**ABC BAC*BA *BCA*C CAB**B BCABCA"))],
];

/** @type {import("./main.js").Subject[]} */
export const visionSubjects = BOARDS.map(([name, text, choices = {}]) => ({
  name: `vision/${name}`,
  views: ["colour", "greyscale", ...VISIONS.slice(2)],
  async take(app) {
    await presetSettings(app, { muted: true, look: { effects: false, choices } });
    await goFrozen(app);
    await openFrozen(app, text);
    await runToRest(app);
    const devtools = await app.page.context().newCDPSession(app.page);
    const clip = (await app.page.locator(".canvases").boundingBox()) ?? undefined;
    const pictures = [];
    for (const type of VISIONS) {
      await devtools.send("Emulation.setEmulatedVisionDeficiency", { type });
      pictures.push(await app.page.screenshot({ type: "jpeg", quality: 90, clip }));
    }
    return pictures;
  },
}));
