// The Markov chain of one token, as `monocalc.markov.chain` builds it: one step for each roll.

import { destination, inJail } from "../game/edition.js";
import { DOUBLES_TO_JAIL, jailTries, MOST_JAIL_TURNS, speedDieFault } from "../game/rules.js";
import { InputError } from "../game/values.js";
import { speedDieThrows, whiteThrows } from "./throws.js";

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
 * @property {Outcome} [stopover] Where it had settled before Mr. Monopoly took it on.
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
 * @param {import("./steering.js").Steering} [steering]
 * @returns {Chain}
 */
export function buildChain(edition, steering) {
  const { rules, squares, jail } = edition;
  if (rules.speed_die && speedDieFault(edition)) throw new InputError(speedDieFault(edition));
  const [cell, white] = [inJail(edition), whiteThrows(rules)];
  const usual = rules.speed_die ? speedDieThrows(edition) : white;
  const endings = squares.map((square) => outcomes(edition, square.number));
  const sought = steering?.sought ?? [edition.groups.flatMap(({ deeds }) => deeds)];
  const onward = rules.speed_die
    ? endings.map((ends) => ends.map((end) => takenOn(edition, end, sought)))
    : [];

  return Array.from({ length: stateOf(edition.names.length) }, (_, state) => {
    const [from, soFar] = [Math.floor(state / COUNTS), state % COUNTS];
    const [jailed, start] = [from === cell, from === cell ? (jail ?? 0) : from];
    const trying = jailed && soFar < jailTries(rules);
    const worth = (/** @type {number} */ steps) =>
      steering?.worth(from, (start + steps) % squares.length) ?? 0;

    return (trying ? white : usual).flatMap(({ total, double, chance, moves: offered, goesOn }) => {
      const doubles = (jailed && !rules.doubles_survive_jail ? 0 : soFar) + Number(double);
      const held = trying && !double && soFar + 1 < MOST_JAIL_TURNS;
      const moves = !held && !(rules.three_doubles && doubles === DOUBLES_TO_JAIL);
      const again = moves && double && (!trying || rules.jail_doubles_roll_again);
      const paysFine = jailed && moves && !(trying && double);
      const best = Math.max(...offered.map(worth));
      const taken = offered.filter((steps) => worth(steps) === best);
      return taken.flatMap((steps) => {
        const rounds = moves ? Math.floor((start + steps) / squares.length) : 0;
        const ends = moves
          ? (goesOn ? onward : endings)[(start + steps) % squares.length]
          : [{ ...stop(jail === null ? from : cell), moved: false }];
        // Field by field, which is several times quicker than spreading the outcome.
        return ends.map(
          ({ place, moved, nearest, backward, cards, laps, stopover, chance: byCards }) => {
            const counted =
              again && rules.three_doubles && (place !== cell || rules.doubles_survive_jail);
            return {
              place,
              moved,
              nearest,
              backward,
              cards,
              stopover,
              laps: rounds + laps,
              chance: (chance / taken.length) * byCards,
              target: stateOf(place, counted ? doubles : held ? soFar + 1 : 0),
              total,
              endsTurn: !again || place === cell,
              paysFine,
            };
          },
        );
      });
    });
  });
}

/**
 * Where a roll stops: in one place, or in two with Mr. Monopoly. Rent is due at each.
 * @param {Outcome} end
 */
export const stopsOf = (end) => (end.stopover ? [end.stopover, end] : [end]);

/**
 * Mr. Monopoly's move: to the next square of the first kind in `sought` that has one ahead.
 * @param {Edition} edition
 * @param {Outcome} end
 * @param {number[][]} sought
 * @returns {Outcome}
 */
function takenOn(edition, end, sought) {
  const ahead = sought
    .map((squares) => squares.filter((square) => square !== end.place).sort((a, b) => a - b))
    .find(({ length }) => length);
  if (!ahead || end.place === inJail(edition)) return end;
  const to = ahead.find((square) => square > end.place) ?? ahead[0];
  const { chance, cards, laps } = end;
  return { ...stop(to), chance, cards, laps: laps + Number(to < end.place), stopover: end };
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
const movesForward = (card) => ["advance", "nearest", "next"].includes(card.do);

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
