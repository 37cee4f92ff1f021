// Whether what is on show fits the screen.

/**
 * Runs in the page: what is off the screen or cut short, in the open dialog or else beside the board.
 * @param {string[]} sentences Each is tried in the tutorial's box, after the one that is there.
 */
export async function faultsOfFit(sentences) {
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  const scope = document.querySelector("dialog[open]") ?? document.querySelector("main") ?? document.body;
  const faults = new Set();
  const measure = () => {
    for (const part of scope.querySelectorAll("button, a, h1, .ribbon, .body, .plaque, .coach, .coach p")) {
      const { left, top, right, bottom } = part.getBoundingClientRect();
      // On the smallest phones the title is kept for screen readers alone.
      if (!part.clientWidth || part.closest(".level-title")?.clientWidth === 1 || part.closest("[data-cramped]")) continue;
      const name = part.ariaLabel ?? (part.className || part.localName);
      const beyond = Math.max(-left, -top, right - innerWidth, bottom - innerHeight);
      const hidden = Math.max(part.scrollWidth - part.clientWidth, part.scrollHeight - part.clientHeight);
      if (beyond > 0.5) faults.add(`${name} is ${Math.ceil(beyond)} px off the screen`);
      if (hidden > 1 && getComputedStyle(part).overflow !== "visible") faults.add(`${hidden} px of ${name} are hidden`);
    }
  };
  measure();
  const words = scope.querySelector(".coach p")?.firstChild;
  for (const sentence of words ? [...sentences, words.nodeValue] : []) {
    if (words) words.nodeValue = sentence;
    words?.parentElement?.classList.toggle("long", (sentence ?? "").length > 110);
    measure();
  }
  return [...faults];
}

/** Runs in the page: the words that are cut short, off the screen or out of their box, where no scrolling brings them in. */
export async function clippedWords() {
  await document.fonts.ready;
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  const scope = document.querySelector("dialog[open]") ?? document.querySelector("main") ?? document.body;
  const [walker, range, faults] = [document.createTreeWalker(scope, NodeFilter.SHOW_TEXT), document.createRange(), new Set()];
  for (let words = walker.nextNode(); words; words = walker.nextNode()) {
    const parent = words.parentElement;
    if (!parent?.checkVisibility({ visibilityProperty: true, opacityProperty: true }) || !words.nodeValue?.trim() || parent.closest("textarea")) continue;
    range.selectNodeContents(words);
    const own = range.getBoundingClientRect();
    // A line's box is taller than its letters.
    const slack = parseFloat(getComputedStyle(parent).fontSize) * 0.4;
    let [scrollsAcross, scrollsDown, hangs] = [false, false, false];
    for (let box = /** @type {Element | null} */ (parent); box && own.width; box = box.parentElement) {
      const [style, room] = [getComputedStyle(box), box.getBoundingClientRect()];
      // It is there for screen readers alone.
      if (style.clipPath === "inset(50%)") break;
      scrollsAcross ||= style.overflowX === "auto" && box.matches(".camera, .modes");
      scrollsDown ||= style.overflowY === "auto" || style.overflowY === "scroll";
      const holdsIt = !hangs && box.matches(".button, .ribbon, .card, .panel, .plaque, .coach, .stall, .segments label");
      // A tag may hang over the edge of its box.
      hangs ||= style.position === "absolute";
      if (style.display === "contents" || (style.overflow === "visible" && !holdsIt)) continue;
      const across = scrollsAcross ? 0 : Math.max(room.left - own.left, own.right - room.right);
      const down = scrollsDown || parent.closest(".ribbon") ? 0 : Math.max(room.top - own.top, own.bottom - room.bottom) - slack;
      if (Math.max(across, down) <= 1) continue;
      faults.add(`"${words.nodeValue.slice(0, 40)}" is ${Math.ceil(Math.max(across, down))} px ${across > down ? "beside" : "above or below"} ${box.localName}.${box.className}`);
      break;
    }
  }
  return [...faults];
}
