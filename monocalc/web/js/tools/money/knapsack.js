// One plan for each set, for the most income that cash and the bank's buildings allow.
// `monocalc.money.knapsack` explains the search.

import { HOTEL } from "../game/position.js";
import { sum } from "../game/values.js";

/**
 * @typedef {{ houses: number, hotels: number }} Supply
 * @typedef {Supply & { cash: number, gain: number, parts: any[] }} Plan Cash spent is negative.
 * @typedef {(plan: Plan) => string} Kept Plans compete only with those that have the same value.
 */

const ROUNDING = 1e-11;

/** @type {Plan} */
export const NO_PLAN = { cash: 0, gain: 0, houses: 0, hotels: 0, parts: [] };

/** @type {Kept} */
export const byBuildings = (plan) => `${plan.houses} ${plan.hotels}`;

/** @type {Kept} */
const byPeaks = ({ houses, parts }) =>
  [
    houses,
    ...parts
      .filter((part) => part.hotels)
      .map(byBuildings)
      .sort(),
  ].join();

/** @param {Plan} plan */
const peak = (plan) => plan.houses + (HOTEL - 1) * Math.max(plan.hotels, 0);

/**
 * Every plan with every choice added.
 * @param {Plan[]} plans
 * @param {Plan[]} choices
 */
export const sums = (plans, choices) =>
  plans.flatMap((a) =>
    choices.map((b) => ({
      cash: a.cash + b.cash,
      gain: a.gain + b.gain,
      houses: a.houses + b.houses,
      hotels: a.hotels + b.hotels,
      parts: [...a.parts, ...b.parts],
    })),
  );

/**
 * The plans that give more income than every rival with as much cash, most cash first.
 * @param {Plan[]} plans
 * @param {Kept} kept
 */
export function unbeaten(plans, kept) {
  const best = new Map();
  return plans
    .toSorted((a, b) => b.cash - a.cash || b.gain - a.gain)
    .filter((plan) => {
      const key = kept(plan);
      return !(plan.gain <= best.get(key) + ROUNDING) && best.set(key, plan.gain);
    });
}

/**
 * One of each set's plans, in an order in which the bank can supply them.
 * @param {Plan[][]} sets
 * @param {number} leastCash
 * @param {Supply} supply
 */
export function bestPlans(sets, leastCash, supply) {
  const houses = supply.houses - sum(sets.map((own) => Math.min(...own.map((p) => p.houses))));
  const open = sets.map((own) => own.filter((plan) => peak(plan) <= houses));
  /** @param {Plan} plan */
  const mayFit = (plan) => plan.houses <= houses && plan.hotels <= supply.hotels;

  const [ideal] = combined(sets, { cash: leastCash, gain: -Infinity }, () => "", Boolean);
  if (canSupply(ideal, supply)) return inOrder(ideal);
  // Looking closer is dear, so try first among the plans that give up little against the ideal.
  for (let slack = Math.abs(ideal.gain) / 20 + ROUNDING; slack < Infinity; slack *= 3) {
    const least = { cash: leastCash, gain: ideal.gain - slack };
    let best = combined(open, least, byBuildings, mayFit).find((p) => p.houses <= supply.houses);
    if (best && !canSupply(best, supply)) {
      best = combined(open, least, byPeaks, mayFit).find((plan) => canSupply(plan, supply));
    }
    if (best) return inOrder(best);
  }
  throw new Error("The bank can supply no plan.");
}

/**
 * The unbeaten sums of one plan for each set that reach some cash and gain, best first.
 * @param {Plan[][]} sets
 * @param {{ cash: number, gain: number }} least
 * @param {Kept} kept
 * @param {(plan: Plan) => boolean} mayFit
 */
function combined(sets, least, kept, mayFit) {
  let plans = [NO_PLAN];
  for (const [at, own] of sets.entries()) {
    /** @param {"cash" | "gain"} key */
    const needed = (key) =>
      least[key] - sum(sets.slice(at + 1).map((later) => Math.max(...later.map((p) => p[key]))));
    const [cash, gain] = [needed("cash"), needed("gain")];
    const found = sums(
      plans,
      own.map((plan) => ({ ...plan, parts: [plan] })),
    );
    plans = unbeaten(
      found.filter((plan) => plan.cash >= cash && plan.gain >= gain && mayFit(plan)),
      kept,
    );
  }
  return plans.sort((a, b) =>
    Math.abs(b.gain - a.gain) > ROUNDING ? b.gain - a.gain : b.cash - a.cash,
  );
}

/**
 * First the sets that return houses, the least demanding first; then those that lend most.
 * @param {Plan} plan
 * @returns {Plan[]}
 */
function inOrder({ parts }) {
  const returning = parts.filter((part) => part.houses <= 0).sort((a, b) => peak(a) - peak(b));
  return [...returning, ...parts.filter((p) => p.houses > 0).sort((a, b) => b.hotels - a.hotels)];
}

/**
 * @param {Plan} plan
 * @param {Supply} supply
 */
function canSupply(plan, { houses, hotels }) {
  for (const part of inOrder(plan)) {
    if (peak(part) > houses) return false;
    houses -= part.houses;
  }
  return plan.hotels <= hotels;
}
