// What deeds earn and the bank pays in the long run, as in `monocalc.money.income` and `bank`.

import { inJail } from "../game/edition.js";
import { sum } from "../game/values.js";
import { stopsOf } from "../odds/chain.js";
import { stationary } from "../odds/long-run.js";

/**
 * @typedef {import("../game/edition.js").Edition} Edition
 * @typedef {import("../odds/chain.js").Outcome} Outcome
 * @typedef {import("../odds/chain.js").Transition} Transition
 *
 * @typedef {object} Rents
 * @property {Record<number, number[]>} byLevel By deed. A utility's are multiples of the roll.
 * @property {number} railroadCard What the nearest-railroad card multiplies the rent by.
 * @property {number} utilityCard What the nearest-utility card multiplies a fresh roll by.
 */

/**
 * What a stop on a deed pays. A fresh roll counts as an average one.
 * @param {Edition} edition
 * @param {Rents} rents
 * @param {Outcome} stop
 * @param {number} total Of the dice.
 * @param {number} rent On the deed's card, at its level.
 */
export function rentDue({ squares, rules }, rents, { place, moved, nearest }, total, rent) {
  if (!moved) return 0;
  if (squares[place].kind !== "utility") return rent * (nearest ? rents.railroadCard : 1);
  const isFresh = nearest && rules.utility_card_fresh_roll;
  return isFresh ? (rents.utilityCard * rules.dice * (rules.sides + 1)) / 2 : rent * total;
}

/**
 * @param {Edition} edition
 * @param {import("../odds/chain.js").Chain} chain
 * @param {Rents} rents
 * @returns {import("./income.js").Earnings}
 */
export function earningsOn(edition, chain, rents) {
  /** @type {[Transition, number][]} Each with its share of rolls. */
  const flows = [];
  /** @type {[Outcome, number, number][][]} By place: each stop there, its dice and its share. */
  const stops = edition.names.map(() => []);
  for (const [state, share] of stationary(chain)) {
    for (const step of chain[state]) {
      flows.push([step, share * step.chance]);
      for (const stop of stopsOf(step))
        stops[stop.place].push([stop, step.total, share * step.chance]);
    }
  }
  /** @param {(step: Transition) => number} amount */
  const average = (amount) => sum(flows.map(([step, share]) => share * amount(step)));
  /** @type {(deed: number, rent: number) => number} */
  const earned = (deed, rent) =>
    sum(
      stops[deed].map(([stop, total, share]) => share * rentDue(edition, rents, stop, total, rent)),
    );
  /** @param {(card: import("../game/edition.js").Card) => number | undefined} amount */
  const drawn = (amount) => average(({ cards }) => sum(cards.map((card) => amount(card) ?? 0)));

  const turns = average(({ endsTurn }) => Number(endsTurn));
  const income = Object.entries(rents.byLevel).map(([deed, levels]) => [
    deed,
    levels.map((rent) => earned(Number(deed), rent)),
  ]);
  return {
    rollsPerTurn: 1 / turns,
    income: Object.fromEntries(income),
    jailed: average(({ place, endsTurn }) => Number(endsTurn && place === inJail(edition))) / turns,
    bank: {
      net: average((step) => fromSquares(edition, step)) + drawn(fixedCash),
      perHouse: -drawn((card) => card.house),
      perHotel: -drawn((card) => card.hotel),
    },
  };
}

/**
 * A roll's salary, less its tax and its jail fine.
 * @param {Edition} edition
 * @param {Transition} step
 */
function fromSquares({ rules, salary, squares, jail_fine }, step) {
  const { place, moved, backward } = step.stopover ?? step; // Mr. Monopoly leads only to deeds
  const isDoubled = rules.double_salary_on_go && place === 0 && moved && !backward;
  const tax = moved && squares[place]?.kind === "tax" ? squares[place].amount : 0;
  return (step.laps + Number(isDoubled)) * salary - tax - Number(step.paysFine) * jail_fine;
}

/** @param {import("../game/edition.js").Card} card */
const fixedCash = ({ do: effect, amount = 0 }) =>
  effect === "cash" ? amount : effect === "fine_or_draw" ? -amount : 0;
