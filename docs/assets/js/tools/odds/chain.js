// The Markov chain of one token, as `monocalc.markov.chain` builds it: one step for each roll.

import { inJail, under } from "../game/edition.js";
import { DOUBLES_TO_JAIL, jailTries, MOST_JAIL_TURNS } from "../game/rules.js";

/**
 * @typedef {import("../game/edition.js").Edition} Edition
 * @typedef {import("../game/edition.js").Card} Card
 *
 * @typedef {object} Outcome One way for a roll to finish, given the square that the dice reach.
 * @property {number} place
 * @property {number} chance
 * @property {boolean} moved False for a third double and for a failed try in jail.
 * @property {boolean} nearest Whether a "nearest" card led there, which changes the rent.
 *
 * @typedef {Outcome & { target: number, total: number, endsTurn: boolean }} Transition
 * @typedef {Transition[][]} Chain The transitions from each state.
 */

/** A state is a place and a count: of doubles this turn, or of turns in jail. */
export const COUNTS = Math.max(DOUBLES_TO_JAIL, MOST_JAIL_TURNS);

/** @param {number} place */
export const stateOf = (place, soFar = 0) => place * COUNTS + soFar;

/**
 * @param {Edition} edition
 * @returns {Chain}
 */
export function buildChain(edition) {
  const { rules, squares, jail } = edition;
  const [cell, dice] = [inJail(edition), rolls(rules.sides)];
  const endings = squares.map((square) => outcomes(edition, square.number, false));

  return Array.from({ length: stateOf(edition.names.length) }, (_, state) => {
    const [from, soFar] = [Math.floor(state / COUNTS), state % COUNTS];
    const jailed = from === cell;
    const trying = jailed && soFar < jailTries(rules);
    return dice.flatMap(({ total, double, chance }) => {
      const doubles = (jailed && !rules.doubles_survive_jail ? 0 : soFar) + Number(double);
      const held = trying && !double && soFar + 1 < MOST_JAIL_TURNS;
      const moves = !held && !(rules.three_doubles && doubles === DOUBLES_TO_JAIL);
      const again = moves && double && (!trying || rules.jail_doubles_roll_again);
      const ends = moves
        ? endings[((jailed ? (jail ?? 0) : from) + total) % squares.length]
        : [{ place: jail === null ? from : cell, chance: 1, moved: false, nearest: false }];
      return ends.map(({ place, moved, nearest, chance: byCards }) => {
        const counted =
          again && rules.three_doubles && (place !== cell || rules.doubles_survive_jail);
        const target = stateOf(place, counted ? doubles : held ? soFar + 1 : 0);
        const endsTurn = !again || place === cell;
        return { place, moved, nearest, chance: chance * byCards, target, total, endsTurn };
      });
    });
  });
}

/**
 * A function from a jail stay to its chain, which builds each once.
 * @param {Edition} edition
 */
export function chainsOf(edition) {
  /** @type {Record<string, Chain>} */
  const built = {};
  return (/** @type {string} */ jail) => (built[jail] ??= buildChain(under(edition, { jail })));
}

/**
 * The place to which a card drawn on a square moves the token, if it moves it.
 * @param {Edition} edition
 * @param {Card} card
 * @param {number} square
 */
function destination(edition, card, square) {
  const size = edition.squares.length;
  if (card.do === "jail") return inJail(edition);
  if (card.steps) return (((square - card.steps) % size) + size) % size;
  if (card.do !== "nearest") return card.to;
  const candidates = edition.squares.filter(({ kind }) => kind === card.kind);
  return (candidates.find(({ number }) => number >= square) ?? candidates[0]).number;
}

/**
 * Every distinct roll of two dice.
 * @param {number} sides
 */
function rolls(sides) {
  const found = [];
  for (let total = 2; total <= 2 * sides; total++) {
    const [ways, doubles] = [sides - Math.abs(total - sides - 1), 1 - (total % 2)];
    found.push({ total, double: true, chance: doubles / sides ** 2 });
    found.push({ total, double: false, chance: (ways - doubles) / sides ** 2 });
  }
  return found.filter(({ chance }) => chance);
}

/**
 * Every way to finish after reaching a place, drawing each card with replacement.
 * @param {Edition} edition
 * @param {number} place
 * @param {boolean} nearest
 * @returns {Outcome[]}
 */
function outcomes(edition, place, nearest) {
  const square = edition.squares[place];
  const here = { place, chance: 1, moved: true, nearest };
  if (square?.kind === "go_to_jail" && edition.rules.go_to_jail) {
    return [{ ...here, place: inJail(edition) }];
  }
  if (square?.kind !== "card" || !edition.rules.cards) return [here];
  const deck = edition.decks[square.deck];
  return deck.flatMap((card) => {
    const to = destination(edition, card, place);
    const ends = to === undefined ? [here] : outcomes(edition, to, card.do === "nearest");
    return ends.map((end) => ({ ...end, chance: end.chance / deck.length }));
  });
}
