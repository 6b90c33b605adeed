// An edition as the build exports it: the names of its places, and its rules as people type them.

import { say } from "../messages/words.js";
import { fitting, isSpelling } from "./names.js";
import { choice, plain, quoted, refusal, truth, unknown, whole } from "./values.js";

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
 *   house?: number, hotel?: number, deck?: string }} Card
 * @typedef {Record<string, any>} Rules The switches of `monocalc.rules.switches`.
 *
 * @typedef {object} Edition
 * @property {string} name
 * @property {string} source What a position file calls it.
 * @property {string} currency
 * @property {boolean} [currency_after]
 * @property {number} scale How many times the usual its amounts are.
 * @property {number} [times] How many times larger they are shown and typed, in a reader's box.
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
 * @property {Card[]} cards Of all decks, as the engine numbers them.
 * @property {string} railroad_word
 * @property {Rules} rules
 * @property {Record<string, unknown[]>} shortGame Its rules: the value of each in it, and otherwise.
 */

export const [MOST_JAIL_TURNS, MOST_ROUNDS] = [3, 1000];
export const [FEWEST_SIDES, MOST_SIDES] = [2, 100];
export const [BUS, MR_MONOPOLY] = [4, 5]; // faces of the Speed Die; the others are numbers
export const SPEED_DIE_CASH = 1000;
const WITH_SPEED_DIE = { sides: 20, squares: 100 }; // at most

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

/** @type {(edition: Pick<Edition, "rules">, rules: Rules) => Rules} Those that are not the edition's own. */
export const differing = (edition, rules) =>
  Object.fromEntries(
    Object.entries(rules).filter(([rule, value]) => value !== edition.rules[rule]),
  );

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
  if (!group) throw refusal("nobody-can-own", { name: edition.names[place] });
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
  if (card.do === "forward") return (square + Number(card.steps)) % size;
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
    throw refusal("no-such-square", { given: text, most: names.length - 1 });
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
  throw refusal("which-square", { given: quoted(text), list: options });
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

/** @param {Edition} edition Gives why its rules cannot be played together, if they cannot. */
export function rulesFault({ rules, squares }) {
  if (rules.snake_eyes && rules.dice === 1) return say("snake-eyes-needs-two");
  if (!rules.speed_die) return "";
  if (rules.dice === 1) return say("speed-die-needs-two");
  if (rules.sides > WITH_SPEED_DIE.sides) return say("speed-die-sides", WITH_SPEED_DIE);
  return squares.length > WITH_SPEED_DIE.squares ? say("speed-die-squares", WITH_SPEED_DIE) : "";
}

/** @type {Record<string, (value: unknown) => unknown>} Any other is on or off. */
const SWITCHES = {
  sides: (value) => whole(value, FEWEST_SIDES, MOST_SIDES),
  dice: (value) => whole(value, 1, 2),
  rounds: (value) => whole(value, 0, MOST_ROUNDS),
  ...{ pot_start: whole, snake_eyes: whole, dealt: whole, ends_at_bankruptcy: whole },
  houses_before_hotel: (value) => whole(value, 1, 4),
  most_jail_turns: (value) => whole(value, 1, MOST_JAIL_TURNS),
  jail: (value) => choice(value, ["short", "1", "2", "long"], "stay"),
  jail_rent_share(value) {
    const [, digits, percent] = /^\s*([\d.e-]+)\s*(%?)\s*$/.exec(String(value)) ?? [];
    const share = Number(digits) / (percent ? 100 : 1);
    if (share >= 0 && share <= 1) return share;
    throw refusal("expected-share", { given: quoted(value) });
  },
};

/** @type {(rules: Rules, given: string, value: unknown) => [string, unknown]} Named properly, and checked. */
export function readSwitch(rules, given, value) {
  const name = choice(given, Object.keys(rules), "rule");
  return [name, (SWITCHES[name] ?? truth)(value)];
}
