// Where the browsers are, and the screens that the layouts are made for.
import { existsSync } from "node:fs";
import path from "node:path";

export const SMALL_PHONE = { width: 320, height: 568 };
export const PHONE = { width: 390, height: 844 };
export const SIDEWAYS = { width: 844, height: 390 };
/** A phone held sideways, less the bars of its browser. */
export const SHORT_SIDEWAYS = { width: 740, height: 340 };
export const TABLET = { width: 820, height: 1180 };
export const DESKTOP = { width: 1440, height: 900 };
/** The frames in which game portals show a game. */
export const PORTALS = [
  { width: 640, height: 360 },
  { width: 836, height: 470 },
  { width: 1031, height: 580 },
];
export const SCREENS = [SMALL_PHONE, PHONE, SIDEWAYS, TABLET, DESKTOP];

/**
 * The first of these programs that is on the path.
 * @param {...string} names
 * @returns {string | undefined}
 */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  return names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
}

/** The headless shell opens a page with half the work, as it builds no browser window round it. */
const CHROMIUMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? findProgram(...CHROMIUMS),
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
};
