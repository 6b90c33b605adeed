// Your game: what to build, and how to raise a sum.

import { withPlayer } from "../../game/edits.js";
import {
  canBuildOn,
  deedsOf,
  HOTEL,
  MORTGAGED,
  setIsBuilt,
  stateName,
  supply,
} from "../../game/position.js";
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
 */

const HOARD =
  "Hotels hand back houses that a rival is short of, so it may pay to stop at four houses.";
const RISKY = 0.1; // the chance of a forced sale above which `monocalc advise` builds less

/** @param {Tool} tool */
export function building(tool) {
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
      h("h3", {}, "Best houses for"),
      field("Budget for houses", budget, set, edition.currency),
    ),
    changes.length ? plan(tool, changes, "Build these") : h("p.hint", {}, none),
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
function plan(tool, changes, action) {
  const { position, seat } = tool.state;
  const player = position.players[seat];
  const total = sum(changes.map((change) => change.cash));
  const turns = oddsOf(position).earnings.rollsPerTurn * (position.players.length - 1);
  const gain = sum(changes.map((change) => change.gain)) * turns;
  const rent = strong(cash(Math.abs(gain), Math.abs(gain) < 10 ? 2 : 0));
  const steps = changes.map(({ deed, before, after }) => {
    const sold = before > 0 ? "sell all, " : "";
    const step =
      after === MORTGAGED
        ? `${sold}mortgage`
        : `${after > before ? "up" : "down"} to ${stateName(after) || "no houses"}`;
    return h("li", {}, h("span", {}, placeName(edition, deed)), strong(step));
  });
  const left = player.cash + total;
  const deeds = { ...player.deeds, ...Object.fromEntries(changes.map((c) => [c.deed, c.after])) };
  const done = withPlayer(position, seat, { deeds, cash: left });
  const apply = () => tool.replace({ position: done, budget: null });
  const outcome =
    total < 0 ? `Costs ${cash(-total)}, and adds ` : `Raises ${cash(total)}, and gives up `;
  return h(
    "div",
    {},
    h("ul.steps", {}, steps),
    setting([outcome, rent, " of rent a round."], left >= 0 && button(action, apply)),
    total < 0 && h("p.hint", {}, afterBuilding(done, seat)),
    total < 0 && relievesARival(position, done, seat) && h("p.hint", {}, HOARD),
  );
}

/**
 * @param {Position} position
 * @param {number} seat
 */
function afterBuilding(position, seat) {
  const player = position.players[seat];
  if (player.cash < 0) return `That is ${cash(-player.cash)} more than the cash in hand.`;
  const loans = deedsOf(player)
    .filter((deed) => !setIsBuilt(edition, position, deed))
    .map((deed) => raisable(edition.squares[deed], player.deeds[deed]));
  const danger = risk(position, seat, player.cash + sum(loans));
  return [
    danger > RISKY && h("strong.danger", {}, "Risky. "),
    `That leaves ${cash(player.cash)}.`,
    danger > 0 &&
      ` The chance that next turn's rent forces a sale of buildings is ${chance(danger)}.`,
  ];
}

/**
 * Whether building returns houses to a bank that has too few for the others' sets.
 * @param {Position} before
 * @param {Position} after
 * @param {number} seat
 */
function relievesARival(before, after, seat) {
  const room = before.players.toSpliced(seat, 1).flatMap((rival) =>
    edition.groups
      .filter((group) => canBuildOn(rival, group))
      .flatMap(({ deeds }) => deeds.filter((deed) => rival.deeds[deed] < HOTEL))
      .map((deed) => HOTEL - 1 - Math.max(rival.deeds[deed], 0)),
  );
  const { houses } = supply(edition, before);
  return supply(edition, after).houses > houses && sum(room) > houses;
}
