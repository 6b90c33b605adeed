// What deeds earn and the bank pays in the long run, as in `monocalc.money.income` and `bank`.

import { inJail } from "../game/edition.js";
import { sum } from "../game/values.js";
import { stationary } from "../odds/long-run.js";

/**
 * @typedef {import("../game/edition.js").Edition} Edition
 * @typedef {import("../odds/chain.js").Transition} Transition
 *
 * @typedef {object} Rents
 * @property {Record<number, number[]>} byLevel By deed. A utility's are multiples of the roll.
 * @property {number} railroadCard What the nearest-railroad card multiplies the rent by.
 * @property {number} utilityCard What the nearest-utility card multiplies a fresh roll by.
 */

/**
 * What a roll that ends on a deed pays. A fresh roll counts as an average one.
 * @param {Edition} edition
 * @param {Rents} rents
 * @param {Transition} step
 * @param {number} rent On the deed's card, at its level.
 */
export function rentDue({ squares, rules }, rents, { place, moved, nearest, total }, rent) {
  if (!moved) return 0;
  if (squares[place].kind !== "utility") return rent * (nearest ? rents.railroadCard : 1);
  const isFresh = nearest && rules.utility_card_fresh_roll;
  return isFresh ? rents.utilityCard * (rules.sides + 1) : rent * total;
}

/**
 * @param {Edition} edition
 * @param {import("../odds/chain.js").Chain} chain
 * @param {Rents} rents
 * @returns {import("./income.js").Earnings}
 */
export function earningsOn(edition, chain, rents) {
  /** @type {[Transition, number][][]} The transitions to each place, with their shares of rolls. */
  const flows = edition.names.map(() => []);
  for (const [state, share] of stationary(chain)) {
    for (const step of chain[state]) flows[step.place].push([step, share * step.chance]);
  }
  const everywhere = flows.flat();
  /** @param {(step: Transition) => number} amount */
  const average = (amount, among = everywhere) =>
    sum(among.map(([step, share]) => share * amount(step)));
  /** @param {(card: import("../game/edition.js").Card) => number | undefined} amount */
  const drawn = (amount) => average(({ cards }) => sum(cards.map((card) => amount(card) ?? 0)));

  const turns = average(({ endsTurn }) => Number(endsTurn));
  const income = Object.entries(rents.byLevel).map(([deed, levels]) => [
    deed,
    levels.map((rent) => average((step) => rentDue(edition, rents, step, rent), flows[+deed])),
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
  const { place, moved, backward, laps, paysFine } = step;
  const isDoubled = rules.double_salary_on_go && place === 0 && moved && !backward;
  const tax = moved && squares[place]?.kind === "tax" ? squares[place].amount : 0;
  return (laps + Number(isDoubled)) * salary - tax - Number(paysFine) * jail_fine;
}

/** @param {import("../game/edition.js").Card} card */
const fixedCash = ({ do: effect, amount = 0 }) =>
  effect === "cash" ? amount : effect === "fine_or_draw" ? -amount : 0;
