// Reads gamepads, once app.js has heard of one, and passes on their presses as a keyboard would: down, repeats, up.
// The app's side is web/src/gamepad.rs.
import { loadMenuStyles } from "./downloads.js";
import { isInUse, keepFocus, press, scroll, setInUse, tilt } from "./gamepad-actions.js";

/** @typedef {import("./gamepad-actions.js").Control} Control */

/** @type {(Control | null)[]} By their places in the standard mapping. */
const BUTTONS = ["a", "b", "x", "y", "lb", "rb", "lt", "a", "select", "start", null, null, "up", "down", "left", "right"];
/** @type {Control[]} */
const REPEATING = ["up", "down", "left", "right", "lb", "rb"];
const [REPEAT_DELAY, REPEAT_INTERVAL] = [350, 100];
/** A stick that has begun to count goes on counting a little nearer the middle, so that it does not chatter. */
const [DEAD_ZONE, RELEASE_ZONE] = [0.35, 0.25];
/** How much the other axis must lead by to turn a stick's direction. */
const TURN_MARGIN = 1.5;
/** Screens a second, at full tilt. */
const SCROLL_SPEED = 1.6;
/** Looking for the focus takes a layout, which is too much for every frame. */
const FOCUS_INTERVAL = 120;

/** @type {Map<Control, { repeatsAt: number, release?: () => void }>} */
const held = new Map();
/** @type {{ direction: Control, strength: number } | undefined} */
let stick;
let [frame, lastFrame, focusDue] = [0, 0, 0];

const connected = () => [...navigator.getGamepads()].flatMap((pad) => (pad?.connected && pad.mapping === "standard" ? [pad] : []));

/** @type {(pads: Gamepad[]) => Set<Control>} */
const buttonsDown = (pads) => new Set(pads.flatMap((pad) => BUTTONS.flatMap((name, place) => (name && pad.buttons[place]?.pressed ? [name] : []))));

/** @type {(pads: Gamepad[], place: number) => number} That of whichever pad pushes it furthest. */
const axis = (pads, place) => pads.reduce((most, { axes }) => (Math.abs(axes[place]) > Math.abs(most) ? axes[place] : most), 0);

/** @type {(push: number) => number} From 0 to 1, and squared, so that most of a stick's travel is for fine work. */
const strengthOf = (push) => Math.min(1, Math.max(0, (Math.abs(push) - RELEASE_ZONE) / (0.95 - RELEASE_ZONE))) ** 2;

/** @type {(x: number, y: number) => typeof stick} */
function readStick(x, y) {
  /** @type {[Control, number][]} */
  const pushes = [["left", -x], ["right", x], ["up", -y], ["down", y]];
  const most = pushes.reduce((most, push) => (push[1] > most[1] ? push : most));
  const kept = pushes.find(([way, push]) => way === stick?.direction && push > RELEASE_ZONE && push * TURN_MARGIN > most[1]);
  const [direction, push] = kept ?? most;
  return kept || push > DEAD_ZONE ? { direction, strength: Math.ceil(strengthOf(push) * 50) / 50 } : undefined;
}

/** @type {(down: Set<Control>, now: number) => void} */
function follow(down, now) {
  for (const [control, { release }] of held) {
    if (down.has(control)) continue;
    held.delete(control);
    release?.();
  }
  for (const control of down) {
    const was = held.get(control);
    if (was && now < was.repeatsAt) continue;
    const wait = REPEATING.includes(control) ? (was ? REPEAT_INTERVAL : REPEAT_DELAY) : Infinity;
    held.set(control, { repeatsAt: now + wait, release: press(control, Boolean(was)) ?? was?.release });
  }
}

/** @param {number} now */
function poll(now) {
  frame = requestAnimationFrame(poll);
  const pads = connected();
  const [down, before] = [buttonsDown(pads), stick];
  stick = readStick(axis(pads, 0), axis(pads, 1));
  if (stick) down.add(stick.direction);
  follow(down, now);
  if (stick && (stick.direction !== before?.direction || stick.strength !== before.strength)) tilt(stick.strength);

  const pixels = (SCROLL_SPEED * innerHeight * Math.min(now - lastFrame, 100)) / 1000;
  const [across, along] = [axis(pads, 2), axis(pads, 3)].map((push) => Math.sign(push) * strengthOf(push) * pixels);
  if (across || along) scroll(across, along);
  lastFrame = now;
  if (now < focusDue) return;
  focusDue = now + FOCUS_INTERVAL;
  keepFocus();
}

function count() {
  const pads = connected();
  const hasMore = pads.length > Number(document.documentElement.dataset.gamepads ?? 0);
  cancelAnimationFrame(frame);
  follow(new Set(), 0);
  // A browser reveals a pad at its first press, which was not aimed at anything.
  buttonsDown(pads).forEach((control) => held.set(control, { repeatsAt: Infinity }));
  stick = undefined;
  if (pads.length) frame = requestAnimationFrame(poll);
  if (hasMore || !pads.length) setInUse(hasMore);
  document.documentElement.dataset.gamepads = String(pads.length);
  document.dispatchEvent(new Event("gamepadcount"));
}

/** @param {Event} event Its `detail` is the milliseconds of a phone's vibration, which a pad's motors are too slow for. */
function rumble(event) {
  if (!isInUse()) return;
  Reflect.set(event, "isTaken", true);
  const millis = Number(Reflect.get(event, "detail"));
  const effect = { duration: 30 + 3 * millis, weakMagnitude: Math.min(1, 0.15 + millis / 60), strongMagnitude: millis / 100 };
  for (const pad of connected()) pad.vibrationActuator?.playEffect("dual-rumble", effect).catch(() => {});
}

loadMenuStyles().catch(() => {});
for (const name of ["gamepadconnected", "gamepaddisconnected"]) addEventListener(name, count);
for (const name of ["pointerdown", "keydown"]) addEventListener(name, (event) => event.isTrusted && setInUse(false), true);
document.addEventListener("gamepadrumble", rumble);
count();
