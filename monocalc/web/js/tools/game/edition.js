// An edition as the build exports it, and the names of its places.

import { fitting, isSpelling } from "./names.js";
import { InputError, plain, quoted, unknown } from "./values.js";

/**
 * @typedef {object} Square
 * @property {number} number
 * @property {string} name
 * @property {string} kind
 * @property {string} group A deed's set; empty for any other square.
 * @property {number} price
 * @property {number} house
 * @property {number[]} rents
 * @property {number} amount
 * @property {string} deck
 *
 * @typedef {object} Group
 * @property {string} key
 * @property {string} name
 * @property {string} colour
 * @property {string} kind
 * @property {number[]} deeds
 * @property {number} tallest The most buildings that the bank can supply on one of its streets.
 *
 * @typedef {{ do: string, to?: number, kind?: string, steps?: number, amount?: number,
 *   house?: number, hotel?: number }} Card
 * @typedef {Record<string, any>} Rules The switches of `monocalc.game.rules`.
 *
 * @typedef {object} Edition
 * @property {string} name
 * @property {string} source What a position file calls it.
 * @property {string} currency
 * @property {boolean} [currency_after]
 * @property {number} salary
 * @property {number} starting_cash
 * @property {number} jail_fine
 * @property {number} houses
 * @property {number} hotels
 * @property {number | null} jail
 * @property {string[]} names One for each place: the squares, then In Jail if there is a jail.
 * @property {string[]} labels The same, made unique.
 * @property {Record<string, string>} renamed Today's name for each that a release used.
 * @property {Square[]} squares
 * @property {Group[]} groups
 * @property {Record<string, Card[]>} decks
 * @property {Rules} rules
 */

/** @param {Edition} edition */
export const inJail = (edition) => edition.squares.length;

/**
 * @param {Edition} edition
 * @param {Rules} switches
 * @returns {Edition}
 */
export const under = (edition, switches) => ({
  ...edition,
  rules: { ...edition.rules, ...switches },
});

/**
 * The set of the deed at a place, if it is a deed.
 * @param {Edition} edition
 * @param {number} place
 */
export const groupAt = (edition, place) =>
  edition.groups.find((group) => group.key === edition.squares[place]?.group);

/**
 * The same, for a place that has to be a deed.
 * @param {Edition} edition
 * @param {number} place
 */
export function groupOfDeed(edition, place) {
  const group = groupAt(edition, place);
  if (!group) throw new InputError(`Nobody can own ${edition.names[place]}.`);
  return group;
}

/**
 * Where a token stands once it is put on a place: none stays on the square that sends to jail.
 * @param {Edition} edition
 * @param {number} place
 */
export const restingPlace = (edition, place) =>
  edition.rules.go_to_jail && edition.squares[place]?.kind === "go_to_jail"
    ? inJail(edition)
    : place;

/**
 * The place to which a card drawn on a square moves the token, if it moves it.
 * @param {Edition} edition
 * @param {Card} card
 * @param {number} square
 */
export function destination(edition, card, square) {
  const size = edition.squares.length;
  if (card.do === "jail") return inJail(edition);
  if (card.steps) return (((square - card.steps) % size) + size) % size;
  if (!card.kind) return card.to;
  const candidates = edition.squares.filter(({ kind }) => kind === card.kind);
  return (candidates.find(({ number }) => number >= square) ?? candidates[0]).number;
}

/**
 * The place with this number or name, or the only one whose name it is short for.
 * @param {Edition} edition
 * @param {unknown} given
 * @returns {number}
 */
export function findPlace(edition, given) {
  const { names, labels, jail } = edition;
  const text = String(given).trim();
  if (/^-?\d+$/.test(text)) {
    if (Number(text) in names) return Number(text);
    throw new InputError(`unknown square ${text}. They run from 0 to ${names.length - 1}.`);
  }
  if (labels.includes(text)) return labels.indexOf(text);
  if (/^#\d+$/.test(text)) return findPlace(edition, text.slice(1));
  if (jail !== null && plain(text) === plain("In Jail")) return inJail(edition); // in any edition
  const [, renamed] = Object.entries(edition.renamed).find(([old]) => isSpelling(text, old)) ?? [];
  if (renamed) return labels.indexOf(renamed);
  const matches = fitting(text, names);
  if (!matches.length) throw unknown("square", text, names);
  if (matches.length === 1) return matches[0];
  // Whatever the jail's square is named, it may be meant.
  const visiting = jail !== null && matches.includes(inJail(edition)) ? [jail] : [];
  const options = [...new Set([...matches, ...visiting])]
    .sort((a, b) => a - b)
    .slice(0, 8)
    .map((place) => `${names[place]} (${place})`)
    .join(", ");
  throw new InputError(
    `${quoted(text)} could be any of ${options}. Give its full name or its number.`,
  );
}

/**
 * @param {Edition} edition
 * @param {unknown} given
 */
export function findDeed(edition, given) {
  const place = findPlace(edition, given);
  groupOfDeed(edition, place);
  return place;
}
