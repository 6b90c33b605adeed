// Your game: the houses that add most rent for a budget, and the adviser's way to raise a sum.

import { withPlayer } from "../../game/edits.js";
import { canBuildOn, deedsOf, HOTEL, MORTGAGED, setIsBuilt, supply } from "../../game/position.js";
import { sum, whole } from "../../game/values.js";
import { mostToRaise, raisable } from "../../money/income.js";
import { whatToBuild } from "../../money/plans.js";
import { once, placeName, setting, strong } from "../../ui/controls.js";
import { field } from "../../ui/field.js";
import { h } from "../../ui/view.js";
import { chance } from "../../ui/words.js";
import { stepInWords, stepsOf } from "../coach/choices.js";
import { oddsOf } from "../coach/odds.js";
import { rentAddedBy, rentInWords } from "../coach/reasons.js";
import { risk } from "../coach/risk.js";
import { cash, edition } from "../game-data.js";

/**
 * @typedef {import("../../game/position.js").Position} Position
 * @typedef {import("../../ui/tool.js").Tool<import("../your-game.js").State>} Tool
 * @typedef {import("../coach/choices.js").Step} Step
 * @typedef {import("../../money/plans.js").Change} Change
 */

/**
 * @param {Tool} tool
 * @param {boolean} stays In jail, if the player is there.
 * @param {import("../../../engine/adviser.js").Answer} [advice] What to build or lift.
 */
export function building(tool, stays, advice) {
  const { position, seat } = tool.state;
  const planner = { edition, earnings: oddsOf(position).earnings, position, seat };
  const budget = tool.state.budget ?? safeBudget(planner, stays);
  const changes = whatToBuild(planner, budget);
  const advised = advice?.options[advice.base].deeds;
  const isBeyondAdvice = advised && changes.some(({ deed, after }) => after > advised[deed]);
  const isHeldBack = tool.state.budget === null && budget < position.players[seat].cash;
  const set = (/** @type {string} */ text) => tool.change({ budget: whole(text || 0) }, "budget");
  return h(
    "div",
    {},
    setting(h("h3", {}, "Best houses for"), field("Budget for houses", budget, set, edition)),
    changes.length > 0 && plan(tool, carriedOut(position, seat, changes), "Build these", stays),
    isBeyondAdvice &&
      h(
        "p",
        {},
        "This plan earns the most rent. The advice for the best chance of winning is to build less, or elsewhere.",
      ),
    isHeldBack
      ? h(
          "p.hint",
          {},
          "This budget keeps some cash back. With a larger one, next turn's rent could force you to sell buildings.",
        )
      : !changes.length && h("p.hint", {}, whyNothing(position, seat, budget)),
  );
}

/**
 * All of a player's cash, or else the most after which no rent next turn can force a sale.
 * @param {import("../../money/plans.js").Planner} planner
 * @param {boolean} stays
 */
function safeBudget(planner, stays) {
  const { position, seat } = planner;
  const { cash: all } = position.players[seat];
  for (let budget = all; ; ) {
    const changes = whatToBuild(planner, budget);
    const cost = -sum(changes.map((change) => change.cash));
    if (!cost || !riskOfASale(carriedOut(position, seat, changes), seat, stays)) {
      return budget === all ? all : cost;
    }
    budget = cost - 1;
  }
}

/**
 * @param {Position} position
 * @param {number} seat
 * @param {number} budget
 */
function whyNothing(position, seat, budget) {
  const [player, left] = [position.players[seat], supply(edition, position)];
  const sets = edition.groups.filter((group) => canBuildOn(player, group));
  if (!sets.length) return "Nothing can be built without a whole colour set.";
  const causes = sets.map(({ name: colour, deeds, tallest }) => {
    const name = `${colour} set`;
    const lowest = Math.min(...deeds.map((deed) => player.deeds[deed]));
    const next = deeds.filter((deed) => player.deeds[deed] === lowest);
    const [building, stock] =
      lowest + 1 === HOTEL ? ["hotel", left.hotels] : ["house", left.houses];
    const price = Math.min(...next.map((deed) => edition.squares[deed].house));
    if (lowest === MORTGAGED) return `The ${name} has a mortgage to pay off first.`;
    if (lowest >= tallest) return `The ${name} is fully built.`;
    if (stock <= 0) return `The bank has no ${building}s left for the ${name}.`;
    if (price > budget)
      return `A ${building} on the ${name} costs ${cash(price)}, which is over the budget.`;
    return `A ${building} on the ${name} would add no rent.`;
  });
  return `Nothing can be built. ${causes.join(" ")}`;
}

/**
 * @param {Position} position
 * @param {number} seat
 * @param {Change[]} changes
 */
function carriedOut(position, seat, changes) {
  const player = position.players[seat];
  const deeds = { ...player.deeds, ...Object.fromEntries(changes.map((c) => [c.deed, c.after])) };
  return withPlayer(position, seat, { deeds, cash: player.cash + sum(changes.map((c) => c.cash)) });
}

/**
 * The chance that next turn's rent is more than a player can pay without selling buildings.
 * @param {Position} position
 * @param {number} seat
 * @param {boolean} stays
 */
function riskOfASale(position, seat, stays) {
  const player = position.players[seat];
  const loans = deedsOf(player)
    .filter((deed) => !setIsBuilt(edition, position, deed))
    .map((deed) => raisable(edition.squares[deed], player.deeds[deed]));
  return risk(position, seat, player.cash + sum(loans), stays);
}

/**
 * The debt that raising the chosen sum would just pay, if it can be raised.
 * @param {Tool["state"]} state
 */
export function debtsOf({ position, seat, raise }) {
  const player = position.players[seat];
  const isInReach = raise > 0 && raise <= mostToRaise(edition, player);
  return isInReach ? [{ seat, asked: "debt", debt: player.cash + raise }] : [];
}

/**
 * @param {Tool} tool
 * @param {import("../../../engine/adviser.js").Answer} [advice] On that debt.
 */
export function raising(tool, advice) {
  const { position, seat, raise } = tool.state;
  const [player, way] = [position.players[seat], advice?.options[0]];
  const none = `The most that can be raised is ${cash(mostToRaise(edition, player))}, by selling every building and mortgaging every property.`;
  const set = (/** @type {string} */ text) => tool.change({ raise: whole(text || 0) }, "raise");
  const done =
    way && withPlayer(position, seat, { deeds: way.deeds, cash: player.cash + raise + way.cash });
  return h(
    "div",
    {},
    setting(h("h3", {}, "Cheapest way to raise"), field("Sum to raise", raise, set, edition)),
    done ? plan(tool, done, "Raise it") : h("p.hint", {}, none),
  );
}

/**
 * @param {Tool} tool
 * @param {Position} done What the plan leaves.
 * @param {string} action
 */
function plan(tool, done, action, stays = false) {
  const { position, seat } = tool.state;
  const [player, after] = [position.players[seat], done.players[seat]];
  const total = after.cash - player.cash;
  const apply = () => tool.replace({ position: done, budget: null });
  const outcome =
    total < 0
      ? `That costs ${cash(-total)}, and adds `
      : `That raises ${cash(total)}, and gives up `;
  return h(
    "div",
    {},
    steps(stepsOf(player, after)),
    setting(
      [outcome, strong(rentInWords(rentAddedBy(position, seat, after))), " in rent a round."],
      after.cash >= 0 && once(action, apply),
    ),
    total < 0 && h("p.hint", {}, afterBuilding(done, seat, stays)),
  );
}

/** @param {Step[]} changes */
export function steps(changes) {
  const item = (/** @type {Step} */ step) =>
    h("li", {}, h("span", {}, placeName(edition, step.deed)), strong(stepInWords(step)));
  return h("ul.steps", {}, changes.map(item));
}

/**
 * @param {Position} position
 * @param {number} seat
 * @param {boolean} stays
 */
function afterBuilding(position, seat, stays) {
  const player = position.players[seat];
  if (player.cash < 0) return `That is ${cash(-player.cash)} more than the cash in hand.`;
  const danger = riskOfASale(position, seat, stays);
  return [
    `It leaves ${cash(player.cash)} in cash.`,
    danger > 0 &&
      ` The chance that next turn's rent forces a sale of buildings is ${chance(danger)}.`,
  ];
}
