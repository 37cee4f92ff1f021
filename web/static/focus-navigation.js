// Moves the focus to the nearest control in a direction, and scrolls to what lies between controls.

const CONTROLS = ":is(a[href], button, input, select, textarea, summary):not(:disabled, [tabindex='-1'], [inert] *)";
/** These hold text, so they are scrolled through. Any other scroller, such as a map, is only stepped through. */
const READING = "[tabindex='0'], .body";
/** The share of a scroller that one step scrolls, and that is kept clear on each side of the focus. */
const [STEP, MARGIN] = [0.35, 0.3];
/** A smooth scroll has ended by then. */
const SCROLL_MILLIS = 500;

/** @type {{ place: unknown, box: DOMRect } | undefined} Where the focus last was. */
let last;
let settlesAt = 0;

/** The dialog in front, or else the page. */
export const topLayer = () => /** @type {HTMLElement} */ ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body);

/** The control that has the focus, if one has. */
export function focused() {
  const control = document.activeElement;
  return control instanceof HTMLElement && control.matches(CONTROLS) && topLayer().contains(control) ? control : undefined;
}

/** @param {Element} control What a player takes for it. */
const faceOf = (control) => control.closest("label") ?? control;
/** @param {Element} control */
const boxOf = (control) => faceOf(control).getBoundingClientRect();

/** @type {(scope: Element) => HTMLElement[]} */
export function controlsIn(scope) {
  const all = /** @type {HTMLElement[]} */ ([...scope.querySelectorAll(CONTROLS)]);
  return all.filter((control) => boxOf(control).width > 1 && getComputedStyle(control).visibility === "visible");
}

/** @param {Element} control Whether its middle is neither scrolled away nor covered. */
function isInView(control) {
  const { x, y, width, height } = boxOf(control);
  return document.elementsFromPoint(x + width / 2, y + height / 2).slice(0, 2).some((hit) => faceOf(control).contains(hit));
}

/** @type {(element: Element, isAcross: boolean) => boolean} */
function canScroll(element, isAcross) {
  const hidden = isAcross ? element.scrollWidth - element.clientWidth : element.scrollHeight - element.clientHeight;
  return hidden > 1 && /auto|scroll/.test(getComputedStyle(element)[isAcross ? "overflowX" : "overflowY"]);
}

/** @type {(element: Element | null | undefined, isAcross: boolean) => Element | undefined} */
function scrollerOf(element, isAcross) {
  if (!element || element === topLayer()) return undefined;
  return canScroll(element, isAcross) ? element : scrollerOf(element.parentElement, isAcross);
}

/** @param {boolean} isAcross That of the focus, or else the screen's own. */
const mainScroller = (isAcross) =>
  scrollerOf(focused(), isAcross) ?? [...topLayer().querySelectorAll(`.scroller, .camera, ${READING}`)].find((each) => canScroll(each, isAcross));

/** @type {(scroller: Element | undefined, left: number, top: number, behavior?: ScrollBehavior) => void} */
function scrollBy(scroller, left, top, behavior = matchMedia("(prefers-reduced-motion: reduce)").matches ? "instant" : "smooth") {
  scroller?.scrollBy({ left, top, behavior });
}

/** @type {(across: number, down: number, behavior?: ScrollBehavior) => void} In pixels. */
export function scrollView(across, down, behavior) {
  if (across) scrollBy(mainScroller(true), across, 0, behavior);
  if (down) scrollBy(mainScroller(false), 0, down, behavior);
}

/** @type {(box: DOMRect, isAcross: boolean) => [number, number]} */
const span = (box, isAcross) => (isAcross ? [box.left, box.right] : [box.top, box.bottom]);

/** @param {HTMLElement | undefined} control It is scrolled towards the middle, clear of any bars that lie over its scroller. */
export function focus(control) {
  if (!control) return;
  control.focus({ preventScroll: true });
  for (const isAcross of [true, false]) {
    const scroller = scrollerOf(control.parentElement, isAcross);
    if (!scroller) continue;
    const [[start, end], [low, high]] = [span(boxOf(control), isAcross), span(scroller.getBoundingClientRect(), isAcross)];
    const margin = Math.min(MARGIN * (high - low), (high - low - (end - start)) / 2);
    const by = Math.min(0, start - low - margin) || Math.max(0, end - high + margin);
    scrollBy(scroller, isAcross ? by : 0, isAcross ? 0 : by);
    settlesAt = performance.now() + SCROLL_MILLIS;
  }
  remember(control);
}

/** A dialog that is built again is the same place, whereas each visit to a screen is a new one. */
const place = () => (topLayer() === document.body ? document.querySelector("main") : topLayer().className);

/** @param {Element} control */
function remember(control) {
  last = { place: place(), box: boxOf(control) };
}

/** @type {(controls: HTMLElement[], cost: (box: DOMRect) => number) => HTMLElement | undefined} */
function cheapest(controls, cost) {
  const costs = controls.map((control) => cost(boxOf(control)));
  const least = Math.min(...costs);
  return least < Infinity ? controls[costs.indexOf(least)] : undefined;
}

/**
 * What lies in line comes before what is nearer but aside. Rows matter more than columns, as screens are laid out in rows.
 * @type {(from: DOMRect, to: DOMRect, isAcross: boolean, sign: number) => number}
 */
function distance(from, to, isAcross, sign) {
  const [[start, end], [toStart, toEnd]] = [span(from, isAcross), span(to, isAcross)];
  const [[low, high], [toLow, toHigh]] = [span(from, !isAcross), span(to, !isAcross)];
  const gap = sign > 0 ? toStart - end : start - toEnd;
  const aside = Math.max(0, toLow - high + 4, low - toHigh + 4);
  // Neighbours may overlap a little, as stops on a winding road do.
  const isAhead = Math.min(sign * (toStart - start), sign * (toEnd - end)) > 4;
  if (!isAhead || (isAcross && aside > Math.max(gap, 0) + high - low)) return Infinity;
  const offset = Math.abs(toLow + toHigh - low - high) / 2;
  return Math.max(gap, 0) + (aside && 20 + aside * (isAcross ? 4 : 0.5)) + offset / 20;
}

/** @type {(across: number, down: number) => void} One of them is 1 or -1. */
export function moveFocus(across, down) {
  const [from, isAcross, sign] = [focused(), across !== 0, across + down];
  if (!from) return;
  const others = controlsIn(topLayer()).filter((control) => control !== from);
  /** @param {HTMLElement[]} controls */
  const nearest = (controls) => cheapest(controls, (box) => distance(boxOf(from), box, isAcross, sign));
  const scroller = mainScroller(isAcross);
  const isInside = scroller?.contains(from) ?? false;
  const inView = () => nearest(others.filter(isInView));
  const next = isInside ? nearest(others.filter((control) => scroller?.contains(control))) : inView();
  if (scroller?.matches(READING) && !isAcross) {
    const [room, { top, bottom }] = [scroller.clientHeight, scroller.getBoundingClientRect()];
    const unread = sign > 0 ? scroller.scrollHeight - room - scroller.scrollTop : scroller.scrollTop;
    const isNear = next && boxOf(next).top < bottom + STEP * room && boxOf(next).bottom > top - STEP * room;
    if (unread > 1 && !isNear) return scrollBy(scroller, 0, sign * STEP * room);
  }
  focus(next ?? inView());
}

/**
 * Gives the focus to a control in view, unless one has it: the nearest to where it was, or on a new screen the first.
 * @param {string[]} firsts Selectors, from the most wanted.
 */
export function restoreFocus(firsts) {
  const [control, was] = [focused(), last?.place === place() ? last.box : undefined];
  const isArriving = topLayer().matches("dialog:not([data-arrived])");
  if (control && (isArriving || performance.now() < settlesAt || isInView(control))) return remember(control);
  const controls = controlsIn(topLayer()).filter(isInView);
  const next = was
    ? cheapest(controls, (box) => Math.hypot(box.x - was.x, box.y - was.y))
    : [...firsts, "*"].flatMap((selector) => controls.filter((each) => each.matches(selector)))[0];
  next?.focus({ preventScroll: true });
}
