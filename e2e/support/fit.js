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
