// Your game: two exact sums. The houses that add most rent for a budget, and the way to raise a sum
// that gives up least.

import { withPlayer } from "../../game/edits.js";
import { canBuildOn, deedsOf, MORTGAGED, setIsBuilt, stateName } from "../../game/position.js";
import { sum, whole } from "../../game/values.js";
import { mostToRaise, raisable } from "../../money/income.js";
import { howToRaise, whatToBuild } from "../../money/plans.js";
import { button, field, placeName, setting, strong } from "../../ui/controls.js";
import { h } from "../../ui/view.js";
import { chance } from "../../ui/words.js";
import { cash, edition } from "../game-data.js";
import { oddsOf } from "./odds.js";
import { risk } from "./risk.js";

/**
 * @typedef {import("../../game/position.js").Position} Position
 * @typedef {import("../../ui/tool.js").Tool<import("../your-game.js").State>} Tool
 * @typedef {{ deed: number, before: number, after: number }} Step
 */

/**
 * @param {Tool} tool
 * @param {boolean} stays In jail, if the player is there.
 */
export function building(tool, stays) {
  const { position, seat } = tool.state;
  const player = position.players[seat];
  const budget = tool.state.budget ?? player.cash;
  const changes = whatToBuild(
    { edition, earnings: oddsOf(position).earnings, position, seat },
    budget,
  );
  const hasSet = edition.groups.some((group) => canBuildOn(player, group));
  const none = hasSet
    ? "Nothing can be built: a building needs the money, a set with no mortgage, and one left in the bank."
    : "Houses need a whole colour set.";
  const set = (/** @type {string} */ text) => tool.change({ budget: whole(text || 0) }, "budget");
  return h(
    "div",
    {},
    setting(
      h("h3", {}, "Most rent for"),
      field("Budget for houses", budget, set, edition.currency),
    ),
    changes.length ? plan(tool, changes, "Build these", stays) : h("p.hint", {}, none),
  );
}

/** @param {Tool} tool */
export function raising(tool) {
  const { position, seat, raise } = tool.state;
  const most = mostToRaise(edition, position.players[seat]);
  const planner = { edition, earnings: oddsOf(position).earnings, position, seat };
  const changes = raise <= most ? howToRaise(planner, raise) : [];
  const none = `Selling every building and mortgaging every deed raises ${cash(most)}.`;
  const set = (/** @type {string} */ text) => tool.change({ raise: whole(text || 0) }, "raise");
  return h(
    "div",
    {},
    setting(
      h("h3", {}, "Cheapest way to raise"),
      field("Sum to raise", raise, set, edition.currency),
    ),
    changes.length ? plan(tool, changes, "Raise it") : h("p.hint", {}, none),
  );
}

/**
 * @param {Tool} tool
 * @param {import("../../money/plans.js").Change[]} changes
 * @param {string} action
 */
function plan(tool, changes, action, stays = false) {
  const { position, seat } = tool.state;
  const player = position.players[seat];
  const total = sum(changes.map((change) => change.cash));
  const turns = oddsOf(position).earnings.rollsPerTurn * (position.players.length - 1);
  const gain = sum(changes.map((change) => change.gain)) * turns;
  const left = player.cash + total;
  const deeds = { ...player.deeds, ...Object.fromEntries(changes.map((c) => [c.deed, c.after])) };
  const done = withPlayer(position, seat, { deeds, cash: left });
  const apply = () => tool.replace({ position: done, budget: null });
  const outcome =
    total < 0 ? `Costs ${cash(-total)}, and adds ` : `Raises ${cash(total)}, and gives up `;
  return h(
    "div",
    {},
    steps(changes),
    setting([outcome, rentInWords(gain), " of rent a round."], left >= 0 && button(action, apply)),
    total < 0 && h("p.hint", {}, afterBuilding(done, seat, stays)),
  );
}

/** @param {number} rent */
export const rentInWords = (rent) => strong(cash(Math.abs(rent), Math.abs(rent) < 10 ? 2 : 0));

/** @param {Step} step */
export function stepInWords({ before, after }) {
  if (after === MORTGAGED) return `${before > 0 ? "sell all, " : ""}mortgage`;
  if (before === MORTGAGED) return `lift${after > 0 ? `, up to ${stateName(after)}` : ""}`;
  return `${after > before ? "up" : "down"} to ${stateName(after) || "no houses"}`;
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
  const loans = deedsOf(player)
    .filter((deed) => !setIsBuilt(edition, position, deed))
    .map((deed) => raisable(edition.squares[deed], player.deeds[deed]));
  const danger = risk(position, seat, player.cash + sum(loans), stays);
  return [
    `That leaves ${cash(player.cash)}.`,
    danger > 0 &&
      ` The chance that next turn's rent forces a sale of buildings is ${chance(danger)}.`,
  ];
}
