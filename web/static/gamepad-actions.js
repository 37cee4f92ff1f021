// What a gamepad's controls do. In a game each is a key, so that no rule of input is written twice; elsewhere they
// move the focus and click.
import { controlsIn, focus, focused, moveFocus, restoreFocus, scrollView, topLayer } from "./focus-navigation.js";

/** @typedef {"up" | "down" | "left" | "right" | "a" | "b" | "x" | "y" | "lb" | "rb" | "lt" | "select" | "start"} Control */

/** @type {Partial<Record<Control, string>>} These work wherever a game's focus is. */
const SHORTCUTS = { x: "n", y: "h", lb: "z", rb: "y", lt: "b", start: "p" };
/** @type {Partial<Record<Control, string>>} */
const BOARD_KEYS = { ...SHORTCUTS, up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight", a: "Enter", b: "Escape" };
/** @type {Partial<Record<Control, [number, number]>>} */
const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

/** Where the focus starts, from the most wanted. */
const FIRST = ["[autofocus]", ".proclamation :is(button, a)", ".onward", ".to-result", ".stall .button", ".stall a", ".transport .green", ".button.green", ":not(header *)"];
/** What B presses, likewise. */
const BACK = [".dismiss", "header > :has(use[href='#ui-back'])"];
const OPTIONS = "header button:has(use[href='#ui-options'])";

const root = document.documentElement;

/** Whether a gamepad was touched more lately than a screen, a mouse or a keyboard. The styles then show its focus and its buttons. */
export const isInUse = () => root.hasAttribute("data-gamepad-in-use");
/** @param {boolean} is */
export const setInUse = (is) => void root.toggleAttribute("data-gamepad-in-use", is);

/** @type {(selector: string) => HTMLElement | null} */
const find = (selector) => topLayer().querySelector(selector);
const board = () => find(".table:not(.watch) .field");
const hasEnded = () => find(".to-result") !== null;
const isOnBoard = () => board() !== null && !hasEnded() && !focused();

/**
 * @param {Control} control
 * @param {boolean} repeat Whether it is only being held.
 * @returns {(() => void) | undefined} What to do when it is let go.
 */
export function press(control, repeat) {
  const wasInUse = isInUse();
  setInUse(true);
  const key = isOnBoard() ? BOARD_KEYS[control] : board() && SHORTCUTS[control];
  if (key) return pressKey(key, repeat);
  const step = STEPS[control];
  // The first press only shows the focus, so that nothing is done blind.
  if ((step || control === "a") && !(wasInUse && focused())) keepFocus();
  else if (step) steer(step, repeat);
  else if (control === "a") activate();
  else if (control === "b") goBack();
  else if (control === "select") changeSides();
  else if (control === "start") start();
  else if (control === "lb" || control === "rb") turn(control === "lb" ? -1 : 1);
  else if (control === "x") find(".screen-keyboard .erase")?.click();
  return undefined;
}

/** @param {number} strength How hard the stick's direction is pushed, from 0 to 1. */
export function tilt(strength) {
  if (isOnBoard()) document.dispatchEvent(new CustomEvent("gamepadtilt", { detail: strength }));
}

/** @type {(across: number, down: number) => void} */
export function scroll(across, down) {
  setInUse(true);
  scrollView(across, down, "instant");
}

/** A screen comes with the focus on its title, and a control may go or be scrolled away while it has it. */
export function keepFocus() {
  if (isInUse() && !isOnBoard()) restoreFocus(FIRST);
}

/** @type {(key: string, repeat: boolean) => () => void} */
function pressKey(key, repeat) {
  (board() ?? topLayer()).dispatchEvent(new KeyboardEvent("keydown", { key, repeat, bubbles: true, cancelable: true }));
  return () => document.dispatchEvent(new KeyboardEvent("keyup", { key }));
}

/** @type {(step: [number, number], repeat: boolean) => void} */
function steer([across, down], repeat) {
  const control = focused();
  const isAdjustable = across !== 0 && control?.matches("select, [type=range]");
  // Each step of a list may start a download.
  if (isAdjustable && repeat && control instanceof HTMLSelectElement) return;
  // A slider that is run to its end keeps the focus until the next press.
  if (!(isAdjustable && (adjust(control, across) || repeat))) moveFocus(across, down);
}

/**
 * Moves a slider or a list by one step, and says whether it moved. A browser does that only for real keys.
 * @type {(control: HTMLElement | null | undefined, by: number) => boolean}
 */
function adjust(control, by) {
  if (!(control instanceof HTMLInputElement || control instanceof HTMLSelectElement)) return false;
  const before = control.value;
  if (control instanceof HTMLInputElement) control.stepUp(by);
  else control.selectedIndex = (control.selectedIndex + by + control.length) % control.length;
  if (control.value === before) return false;
  for (const name of ["input", "change"]) control.dispatchEvent(new Event(name, { bubbles: true }));
  return true;
}

function activate() {
  const control = focused();
  if (control instanceof HTMLSelectElement) return void adjust(control, 1);
  if (control?.matches(":is([type=text], textarea):read-write")) {
    const field = /** @type {HTMLInputElement} */ (control);
    return void import("./screen-keyboard.js").then(({ typeInto }) => typeInto(field), () => {});
  }
  // Undo and redo are often pressed again, whereas a game's other buttons lead back to its board.
  if (!hasEnded() && !control?.closest(".history")) board()?.focus();
  control?.click();
}

function goBack() {
  if (hasEnded()) find(".to-result")?.click();
  else if (board()) board()?.focus();
  else BACK.map(find).find(Boolean)?.click();
}

/** Between a board and its buttons, or between a screen's main control and its top bar. */
function changeSides() {
  const controls = controlsIn(topLayer());
  /** @type {(selectors: string[]) => HTMLElement | undefined} */
  const first = (selectors) => selectors.flatMap((selector) => controls.filter((control) => control.matches(selector)))[0];
  if (isOnBoard()) return focus(first([".tool", ".toolbar *", "*"]));
  if (board() && !hasEnded()) return board()?.focus();
  focus(first(FIRST) === focused() ? first(["header *"]) : first(FIRST));
}

function start() {
  if (topLayer().matches(".pause, .options, .screen-keyboard")) goBack();
  else find(`.transport .green, ${OPTIONS}`)?.click();
}

/** @param {number} by Moves of a replay or a review, or else pages. */
function turn(by) {
  const moves = find("main [type=range]");
  if (moves) adjust(moves, by);
  else scrollView(0, by * 0.7 * innerHeight);
}
