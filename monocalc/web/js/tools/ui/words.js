// Figures and lists, as the site writes them.

/** @param {number} share */
export const percent = (share, digits = 1) => `${(100 * share).toFixed(digits)}%`;

/**
 * A chance, which is never rounded to impossible or to certain.
 * @param {number} share
 */
export function chance(share, digits = 0) {
  const least = 10 ** -digits / 100;
  if (share > 1e-12 && share < least / 2) return `<${percent(least, digits)}`;
  if (share < 1 - 1e-12 && share >= 1 - least / 2) return `>${percent(1 - least, digits)}`;
  return percent(share, digits);
}

/**
 * A change in a share, in percentage points with its sign.
 * @param {number} change
 */
export function points(change, digits = 1) {
  const size = Math.abs(100 * change).toFixed(digits);
  return Number(size) ? `${change > 0 ? "+" : "−"}${size}` : size;
}

/**
 * How far a chance may be out, in points. It is rounded up, to promise no more than is known.
 * @param {number} margin
 */
export const within = (margin) => `±\u00a0${Math.ceil(100 * margin)}`;

/**
 * How far a change in a chance may be out, in points.
 * @param {number} margin
 */
export const pointsWithin = (margin) => `±\u00a0${Math.max(100 * margin, 0.1).toFixed(1)}`;

/**
 * @param {{ currency: string, currency_after?: boolean }} edition
 * @param {number} amount
 */
export function money({ currency, currency_after }, amount, digits = 0) {
  const places = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  const size = Math.abs(amount).toLocaleString("en", places);
  const written = currency_after && currency ? `${size}\u00a0${currency}` : currency + size;
  return `${amount < 0 && /[1-9]/.test(size) ? "−" : ""}${written}`;
}

/**
 * A price that is an estimate, without its sign.
 * @param {Parameters<typeof money>[0]} edition
 * @param {{ price: number, margin: number, is_vague: boolean }} limit
 */
export function priceWithin(edition, { price, margin, is_vague }) {
  const amount = money(edition, Math.abs(price));
  if (is_vague) return `${amount} or so (the trials cannot pin this price down)`;
  return margin ? `${amount} (give or take ${money(edition, margin)})` : amount;
}

/** @param {string} name */
export const priceIsMoot = (name) =>
  `The price hardly matters to ${named(name)}: it will not change who wins.`;

/**
 * The end of a sentence, after "raises" or "lowers".
 * @param {number} size
 * @param {number} margin
 */
export const chanceBy = (size, margin) =>
  `the chance of winning by ${(100 * size).toFixed(1)} ${pointsWithin(margin)} points`;

/**
 * `the Orange set`, `the Utilities`.
 * @param {import("../game/edition.js").Group} group
 */
export const theSet = ({ name, kind }) => `the ${name}${kind === "street" ? " set" : ""}`;

/**
 * A name in the middle of a sentence.
 * @param {string} name
 */
export const named = (name) => (name === "You" ? "you" : name);

/**
 * `a, b and c`.
 * @param {string[]} items
 */
export const listing = (items) => new Intl.ListFormat("en-GB").format(items);

/**
 * @param {number} count
 * @param {string} thing
 */
export const counted = (count, thing, things = `${thing}s`) =>
  `${count} ${count === 1 ? thing : things}`;
