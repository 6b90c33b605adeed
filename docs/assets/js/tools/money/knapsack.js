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
  /** @type {(kept: Kept, isPossible: (plan: Plan) => boolean, binds?: boolean) => Plan} */
  function search(kept, isPossible, binds = true) {
    const most = sets.map((own) => Math.max(...own.map((plan) => plan.cash)));
    let plans = [NO_PLAN];
    for (const [at, own] of sets.entries()) {
      const choices = own.filter((plan) => !binds || peak(plan) <= houses);
      const needed = leastCash - sum(most.slice(at + 1));
      const found = sums(
        plans,
        choices.map((plan) => ({ ...plan, parts: [plan] })),
      )
        .filter((plan) => plan.cash >= needed)
        .filter((plan) => !binds || (plan.houses <= houses && plan.hotels <= supply.hotels));
      plans = unbeaten(found, kept);
    }
    return plans.filter(isPossible).reduce((a, b) => (b.gain > a.gain + ROUNDING ? b : a));
  }
  /** @param {Plan} plan */
  const fits = (plan) => canSupply(plan, supply);
  let best = search(() => "", Boolean, false);
  if (!fits(best)) best = search(byBuildings, (plan) => plan.houses <= supply.houses);
  if (!fits(best)) best = search(byPeaks, fits);
  return inOrder(best);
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
