// What to build and how to raise cash, as in `monocalc.money.plans`.

import { canBuildOn, HOTEL, housesAt, MORTGAGED, supply } from "../game/position.js";
import { incomeOf, raisable } from "./income.js";
import { bestPlans, byBuildings, NO_PLAN, sums, unbeaten } from "./knapsack.js";

/**
 * @typedef {{ deed: number, before: number, after: number, cash: number, gain: number }} Change
 *
 * @typedef {object} Planner
 * @property {import("../game/edition.js").Edition} edition
 * @property {import("./income.js").Earnings} earnings
 * @property {import("../game/position.js").Position} position
 * @property {number} seat
 *
 * Houses stand evenly when every street is at some floor or one above it. This gives, for each
 * floor that a set can take, the states open to a deed that is now in some state.
 * @typedef {(states: number[], isComplete: boolean) => ((now: number) => number[])[]} Floors
 */

/** @type {(from: number, to: number) => number[]} Both ends included. */
const span = (from, to) => Array.from({ length: to - from + 1 }, (_, step) => from + step);

/** @type {Floors} */
const floorsAbove = (states, isComplete) =>
  isComplete && !states.includes(MORTGAGED)
    ? span(Math.min(...states), HOTEL - 1).map(
        (floor) => (now) => span(Math.max(floor, now), floor + 1),
      )
    : [];

/** @type {Floors} */
const floorsBelow = (states) =>
  span(MORTGAGED, Math.max(...states, 0) - 1).map(
    (floor) => (now) => span(floor, Math.min(floor + 1, now)),
  );

/**
 * The buildings that add the most income within a budget.
 * @param {Planner} planner
 * @param {number} budget
 */
export const whatToBuild = (planner, budget) => bestChanges(planner, floorsAbove, -budget);

/**
 * The sales and mortgages that give up the least income, for no more than `mostToRaise`.
 * @param {Planner} planner
 * @param {number} amount
 */
export const howToRaise = (planner, amount) =>
  amount ? bestChanges(planner, floorsBelow, amount) : [];

/**
 * @param {Planner} planner
 * @param {Floors} floors
 * @param {number} leastCash
 * @returns {Change[]}
 */
function bestChanges(planner, floors, leastCash) {
  const { edition, position, seat } = planner;
  const player = position.players[seat];
  const sets = edition.groups.map((group) => {
    const deeds = group.deeds.filter((deed) => deed in player.deeds);
    const ways = floors(
      deeds.map((deed) => player.deeds[deed]),
      canBuildOn(player, group),
    );
    const plans = ways.flatMap((open) =>
      deeds.reduce(
        (plans, deed) => {
          const choices = open(player.deeds[deed]).map((after) => planFor(planner, deed, after));
          return unbeaten(sums(plans, choices), byBuildings);
        },
        [NO_PLAN],
      ),
    );
    return unbeaten(plans, byBuildings);
  });
  const chosen = bestPlans(
    sets.filter((plans) => plans.length),
    leastCash,
    supply(edition, position),
  );
  return chosen.flatMap((plan) => plan.parts);
}

/**
 * @param {Planner} planner
 * @param {number} deed
 * @param {number} after
 */
function planFor({ edition, earnings, position, seat }, deed, after) {
  const [player, square] = [position.players[seat], edition.squares[deed]];
  const before = player.deeds[deed];
  const cash =
    after > before
      ? (before - after) * square.house
      : raisable(square, before) - raisable(square, after);
  const gain =
    incomeOf(edition, earnings, player, deed, after) - incomeOf(edition, earnings, player, deed);
  return {
    cash,
    gain,
    houses: housesAt(after) - housesAt(before),
    hotels: Number(after === HOTEL) - Number(before === HOTEL),
    parts: after === before ? [] : [{ deed, before, after, cash, gain }],
  };
}
