// What to build, as in `monocalc.money.plans`.

import { canBuildOn, HOTEL, housesAt, MORTGAGED, supply } from "../game/position.js";
import { incomeOf } from "./income.js";
import { bestPlans, byBuildings, NO_PLAN, sums, unbeaten } from "./knapsack.js";

/**
 * @typedef {{ deed: number, before: number, after: number, cash: number, gain: number }} Change
 *
 * @typedef {object} Planner
 * @property {import("../game/edition.js").Edition} edition
 * @property {import("./income.js").Earnings} earnings
 * @property {import("../game/position.js").Position} position
 * @property {number} seat
 */

/** @type {(from: number, to: number) => number[]} Both ends included. */
const span = (from, to) => Array.from({ length: to - from + 1 }, (_, step) => from + step);

/**
 * The buildings that add the most income within a budget.
 * @param {Planner} planner
 * @param {number} budget
 * @returns {Change[]}
 */
export function whatToBuild(planner, budget) {
  const { edition, position, seat } = planner;
  const player = position.players[seat];
  const sets = edition.groups.map((group) => {
    const lowest = Math.min(...group.deeds.map((deed) => player.deeds[deed]));
    const isOpen = canBuildOn(player, group) && lowest !== MORTGAGED;
    // Houses stand evenly when every street is at some floor or one above it.
    const plans = (isOpen ? span(lowest, HOTEL - 1) : []).flatMap((floor) =>
      group.deeds.reduce(
        (plans, deed) => {
          const open = span(Math.max(floor, player.deeds[deed]), floor + 1);
          const choices = open.map((after) => planFor(planner, deed, after));
          return unbeaten(sums(plans, choices), byBuildings);
        },
        [NO_PLAN],
      ),
    );
    return unbeaten(plans, byBuildings);
  });
  const chosen = bestPlans(
    sets.filter((plans) => plans.length),
    -budget,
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
  const cash = (before - after) * square.house;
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
