// Every kind of piece, as people with each kind of colour vision see it.
import { goFrozen, openFrozen, runToRest } from "../support/clock.js";
import { level, presetSettings } from "../support/levels.js";
import { pieceSets } from "../support/rewards.js";
import { GALLERIES } from "./subjects.js";

/** Chromium's names for them. */
const VISIONS = /** @type {const} */ (["none", "achromatopsia", "protanopia", "deuteranopia", "tritanopia"]);

const BOARDS = Object.entries(GALLERIES).flatMap(([game, { everyPiece }]) =>
  ["", ...pieceSets(game)].flatMap((set) =>
    everyPiece.map(({ keys }, place) => ({
      name: [game, set, place].filter(Boolean).join("-"),
      text: level(game, ...keys),
      choices: { [`${game}-shapes`]: set },
    })),
  ),
);

/** @type {import("./main.js").Subject[]} */
export const visionSubjects = BOARDS.map(({ name, text, choices }) => ({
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
