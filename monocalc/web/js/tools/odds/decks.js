// A deck as the odds see it: how many cards there are of each effect on the token.

import { InputError, sum } from "../game/values.js";

/**
 * @typedef {import("../game/edition.js").Card} Card
 * @typedef {Record<string, number>} Counts By `effect`.
 */

/** The effect of every card that leaves the token where it is. */
export const STAY = "stay";
export const MOST_CARDS = 100;

/** @type {Card} */
const BLANK = { do: "cash", amount: 0 };

/**
 * What a card does to the token, as links spell it: `advance24`, `nearest_railroad`, `stay`.
 * @param {Card} card
 */
export function effect(card) {
  if (card.kind) return `${card.do}_${card.kind}`;
  const argument = card.to ?? card.steps;
  if (argument !== undefined) return `${card.do}${argument}`;
  return card.do === "jail" ? card.do : STAY;
}

/** @param {Card[]} deck */
export function countsOf(deck) {
  /** @type {Counts} */
  const counts = {};
  for (const key of deck.map(effect)) counts[key] = (counts[key] ?? 0) + 1;
  const { [STAY]: staying = 0, ...moving } = counts;
  return /** @type {Counts} */ ({ ...moving, [STAY]: staying });
}

/**
 * A deck with other counts. The printed cards that do not move come first, then blank ones.
 * @param {{ name: string, cards: Card[] }} printed
 * @param {Counts} counts
 * @param {Record<string, { card: Card }>} moving The card for each effect but `STAY`.
 */
export function restocked({ name, cards }, counts, moving) {
  const [size, most] = [sum(Object.values(counts)), Math.max(MOST_CARDS, cards.length)];
  if (size < 1 || size > most) {
    throw new InputError(`${name} has ${size} cards, and a deck takes 1 to ${most}.`);
  }
  const staying = cards.filter((card) => effect(card) === STAY);
  return Object.entries(counts).flatMap(([key, length]) =>
    Array.from({ length }, (_, at) => (key === STAY ? (staying[at] ?? BLANK) : moving[key].card)),
  );
}
