// Figures and tables.

/**
 * The least value that this share of the values does not exceed.
 * @param {number[]} values
 * @param {number} share
 */
export function quantile(values, share) {
  return values.toSorted((one, other) => one - other)[Math.max(0, Math.ceil(share * values.length) - 1)];
}

/** @param {number[]} values */
export const sum = (values) => values.reduce((total, value) => total + value, 0);

/** @param {number[]} gaps The milliseconds between frames, which are due 60 times a second. */
export const lostFrames = (gaps) => sum(gaps.map((gap) => Math.max(0, Math.round(gap / (1000 / 60)) - 1)));

/**
 * A figure, marked if it is over its target.
 * @param {number} value
 * @param {number} [most]
 */
export const figure = (value, most = Infinity) => `${value.toFixed(1)}${value > most ? " (missed)" : ""}`;

/** @param {...(string | number)} cells */
export function row(...cells) {
  console.log(`| ${cells.join(" | ")} |`);
}

/** @param {...string} columns */
export function heading(...columns) {
  row(...columns);
  console.log(`|${"---|".repeat(columns.length)}`);
}
