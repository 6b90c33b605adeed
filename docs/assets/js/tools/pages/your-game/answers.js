// Your game: the figures for every player, and the advice for one.

import { inJail } from "../../game/edition.js";
import { deedsOf } from "../../game/position.js";
import { sum } from "../../game/values.js";
import { mostToRaise } from "../../money/income.js";
import { perRound } from "../../money/outlook.js";
import { bar, section, setting, sheet, strong } from "../../ui/controls.js";
import { colourOf, playerMenu, playerName } from "../../ui/pieces.js";
import { h } from "../../ui/view.js";
import { chance } from "../../ui/words.js";
import { cash, edition } from "../game-data.js";
import { played } from "../own-rules.js";
import { oddsOf } from "./odds.js";
import { building, raising } from "./plans.js";
import { risk, staying } from "./risk.js";

/**
 * @typedef {import("../../game/position.js").Position} Position
 * @typedef {import("../../ui/tool.js").Tool<import("../your-game.js").State>} Tool
 */

/** @type {(position: Position, seat: number) => ReturnType<typeof perRound>} */
const roundOf = (position, seat) =>
  perRound(played(position), oddsOf(position).earnings, position, seat);

/**
 * @param {Position} position
 * @param {number[]} chances
 */
export function standings(position, chances) {
  const rows = position.players.map((player, seat) => {
    const { net } = roundOf(position, seat);
    const ruin = risk(position, seat, player.cash + mostToRaise(edition, player));
    return [
      playerName(position, seat),
      h("span", { style: colourOf(seat) }, bar(chance(chances[seat]), chances[seat])),
      (net >= 0.5 ? "+" : "") + cash(net),
      h(ruin ? "strong.danger" : "span", {}, chance(ruin)),
    ];
  });

  return section(
    "Who is winning",
    sheet(["Player", "Chance of winning", "Income a round", "Ruin next turn"], rows),
  );
}

/**
 * @param {Tool} tool
 * @param {(seat: number) => void} choose
 */
export function advice(tool, choose) {
  const { position, seat } = tool.state;
  return h(
    "section.part.advice",
    { "aria-label": "Advice", style: colourOf(seat) },
    setting(h("h2", {}, "Advice for"), playerMenu("Advice for", position, seat, choose)),
    nextTurn(position, seat),
    building(tool),
    raising(tool),
    edition.jail !== null && jail(position, seat),
  );
}

/**
 * @param {Position} position
 * @param {number} seat
 */
function nextTurn(position, seat) {
  const player = position.players[seat];
  const most = player.cash + mostToRaise(edition, player);
  /** @type {(limit: number, what: string) => HTMLElement} */
  const above = (limit, what) =>
    h(
      "li",
      {},
      `Chance of a rent above ${cash(limit)}, ${what}`,
      strong(chance(risk(position, seat, limit), 1)),
    );
  const { rentIn, rentOut, fromBank } = roundOf(position, seat);
  const round = `An average round brings ${cash(rentIn)} in rent and ${cash(fromBank)} from the bank, and costs ${cash(rentOut)} in rent.`;
  return h(
    "div",
    {},
    h("h3", {}, `Next turn, from ${edition.labels[player.at]}`),
    h(
      "ul.steps",
      {},
      above(player.cash, "the cash in hand"),
      most > player.cash && above(most, "all that can be raised"),
    ),
    h("p.hint", {}, round),
  );
}

/**
 * @param {Position} position
 * @param {number} seat
 */
function jail(position, seat) {
  const gain = staying(position, seat);
  const sums = ` Staying ${gain > 0 ? "saves" : "costs"} ${cash(Math.abs(gain), 2)} a turn, counting the rent avoided and the income lost.`;
  const { at, jailCards } = position.players[seat];
  const leave = jailCards ? "Use the card." : "Pay to leave.";
  const unowned =
    sum(edition.groups.map((g) => g.deeds.length)) - position.players.flatMap(deedsOf).length;
  return h(
    "div",
    {},
    h("h3", {}, at === inJail(edition) ? "In jail" : "If jailed"),
    h("p", {}, strong(gain > 0 ? "Stay." : leave), sums),
    gain > 0 &&
      unowned > 0 &&
      h("p.hint", {}, "But leave if you need a deed that is still for sale."),
  );
}
