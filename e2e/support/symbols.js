// Whether the page has the symbols that its icons and pictures refer to.

/** Runs in the page: the ids that something refers to and that are not there, and the icons that have no extent. */
export function missingSymbols() {
  const markup = [...document.querySelectorAll("svg")].map((svg) => svg.outerHTML).join("");
  const ids = [...markup.matchAll(/(?:href="|url\()#([\w-]+)/g)].map(([, id]) => id);
  const icons = /** @type {SVGUseElement[]} */ ([...document.querySelectorAll(".icon use, .still use")]);
  const blank = icons.filter((icon) => icon.closest("svg")?.getBoundingClientRect().width && !icon.getBBox().width);
  return [...ids.filter((id) => !document.getElementById(id)), ...blank.map((icon) => icon.href.baseVal)];
}
