// The Markov chain of one token, as `monocalc.markov.chain` builds it: one step for each roll.

import { destination, inJail, under } from "../game/edition.js";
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
 * @property {boolean} backward Whether a card led there backward, which earns nothing at Go.
 * @property {Card[]} cards Those drawn on the way.
 * @property {number} laps Times onto or past Go: each pays the salary.
 *
 * @typedef {{ target: number, total: number, endsTurn: boolean, paysFine: boolean }} Step
 * @typedef {Outcome & Step} Transition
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
  const endings = squares.map((square) => outcomes(edition, square.number));

  return Array.from({ length: stateOf(edition.names.length) }, (_, state) => {
    const [from, soFar] = [Math.floor(state / COUNTS), state % COUNTS];
    const jailed = from === cell;
    const trying = jailed && soFar < jailTries(rules);
    return dice.flatMap(({ total, double, chance }) => {
      const doubles = (jailed && !rules.doubles_survive_jail ? 0 : soFar) + Number(double);
      const held = trying && !double && soFar + 1 < MOST_JAIL_TURNS;
      const moves = !held && !(rules.three_doubles && doubles === DOUBLES_TO_JAIL);
      const again = moves && double && (!trying || rules.jail_doubles_roll_again);
      const reached = (jailed ? (jail ?? 0) : from) + total;
      const rounds = moves ? Math.floor(reached / squares.length) : 0;
      const paysFine = jailed && moves && !(trying && double);
      const ends = moves
        ? endings[reached % squares.length]
        : [{ ...stop(jail === null ? from : cell), moved: false }];
      return ends.map(({ place, moved, nearest, backward, cards, laps, chance: byCards }) => {
        const counted =
          again && rules.three_doubles && (place !== cell || rules.doubles_survive_jail);
        const target = stateOf(place, counted ? doubles : held ? soFar + 1 : 0);
        const endsTurn = !again || place === cell;
        return {
          place,
          moved,
          nearest,
          backward,
          cards,
          laps: rounds + laps,
          chance: chance * byCards,
          target,
          total,
          endsTurn,
          paysFine,
        };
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
 * @param {number} place
 * @param {Card} [ledBy] The last card that moved the token.
 * @returns {Outcome}
 */
function stop(place, ledBy) {
  const [nearest, backward] = [ledBy?.do === "nearest", Boolean(ledBy && !movesForward(ledBy))];
  return { place, chance: 1, moved: true, nearest, backward, cards: [], laps: 0 };
}

/** @param {Card} card */
const movesForward = (card) => card.do === "advance" || card.do === "nearest";

/**
 * Every way to finish after reaching a place, drawing each card with replacement.
 * @param {Edition} edition
 * @param {number} place
 * @param {Card} [ledBy]
 * @returns {Outcome[]}
 */
function outcomes(edition, place, ledBy) {
  const square = edition.squares[place];
  const here = stop(place, ledBy);
  if (square?.kind === "go_to_jail" && edition.rules.go_to_jail) {
    return [{ ...here, place: inJail(edition) }];
  }
  if (square?.kind !== "card" || !edition.rules.cards) return [here];
  const deck = edition.decks[square.deck];
  return deck.flatMap((card) => {
    const to = destination(edition, card, place);
    const lap = Number(to !== undefined && movesForward(card) && to < place);
    return (to === undefined ? [here] : outcomes(edition, to, card)).map((end) => ({
      ...end,
      chance: end.chance / deck.length,
      cards: [card, ...end.cards],
      laps: lap + end.laps,
    }));
  });
}
