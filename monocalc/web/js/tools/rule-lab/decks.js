// A deck as the odds see it: how many cards there are of each effect on the token.

import { refusal, sum } from "../../rules/values.js";

/**
 * @import { Card } from "../../rules/edition.js"
 * @typedef {Record<string, number>} Counts By `effect`.
 * @typedef {{ card: Card, fields: Record<string, number>, anyDeck: boolean }} Offered With the engine's fields.
 */

/** The effect of every card that leaves the token where it is. */
export const STAY = "stay";
export const MOST_CARDS = 100;

/** @param {Card} card Gives what it does, as links spell it: `advance24`, `nearest_railroad`, `stay`. */
export function effect(card) {
  if (card.kind) return `${card.do}_${card.kind}`;
  const argument = card.to ?? card.steps;
  if (argument !== undefined) return `${card.do}${argument}`;
  return card.do === "jail" ? card.do : STAY;
}

/** @type {(deck: Card[]) => Counts} */
export function countsOf(deck) {
  /** @type {Counts} */
  const counts = {};
  for (const key of deck.map(effect)) counts[key] = (counts[key] ?? 0) + 1;
  const { [STAY]: staying = 0, ...moving } = counts;
  return { ...moving, [STAY]: staying };
}

/**
 * A deck with other counts. The printed cards that do not move come first, then blank ones.
 * @type {(name: string, printed: Card[], changes: Counts, offered: Record<string, Offered>) => Card[]}
 */
export function restocked(name, printed, changes, offered) {
  const counts = { ...countsOf(printed), ...changes };
  const [count, most] = [sum(Object.values(counts)), Math.max(MOST_CARDS, printed.length)];
  if (count < 1 || count > most) throw refusal("deck-size", { name, count, most });
  const staying = printed.filter((card) => effect(card) === STAY);
  return Object.entries(counts).flatMap(([key, length]) =>
    Array.from({ length }, (_, at) => (key === STAY && staying[at]) || offered[key].card),
  );
}

/**
 * The engine's setup, with these decks in place of its own.
 * @type {<S extends { sizes: object, board: object }>(setup: S, decks: Card[][], offered: Record<string, Offered>) => S}
 */
export function withDecks(setup, decks, offered) {
  const cards = decks.flat().map((card) => offered[effect(card)].fields);
  const columns = Object.keys(offered[STAY].fields).map((name) => [
    name,
    cards.map((card) => card[name]),
  ]);
  const first_card = [0, ...decks.map((_, at) => decks.slice(0, at + 1).flat().length)];
  const board = {
    ...Object.fromEntries(columns),
    first_card,
    card_deck: decks.flatMap((deck, at) => deck.map(() => at)),
  };
  return {
    ...setup,
    sizes: { ...setup.sizes, cards: cards.length },
    board: { ...setup.board, ...board },
  };
}
