// Your game: the figures for every player, and the advice for one.

import { mostToRaise } from "../../money/income.js";
import { perRound } from "../../money/outlook.js";
import { bar, margin, section, setting, sheet, strong } from "../../ui/controls.js";
import { colourOf, playerMenu, playerName } from "../../ui/pieces.js";
import { h } from "../../ui/view.js";
import { chance, within } from "../../ui/words.js";
import { oddsOf } from "../coach/odds.js";
import { risk } from "../coach/risk.js";
import { cash, edition } from "../game-data.js";
import { played } from "../own-rules.js";
import { aboutJail, atAuction, stays, whatToDo, whatToOffer } from "./decisions.js";
import { building, raising } from "./plans.js";
import { whereToMove } from "./speed-die.js";

/**
 * @typedef {import("../../game/position.js").Position} Position
 * @typedef {import("../../../engine/adviser.js").Answer} Answer
 * @typedef {import("../../ui/tool.js").Tool<import("../your-game.js").State>} Tool
 */

/** @type {(position: Position, seat: number) => ReturnType<typeof perRound>} */
const roundOf = (position, seat) =>
  perRound(played(position), oddsOf(position).earnings, position, seat);

/**
 * @param {Position} position
 * @param {import("../../../engine/studies.js").Finding} found
 * @param {Map<number, Answer>} jail By seat.
 */
export function standings(position, found, jail) {
  const rows = position.players.map((player, seat) => {
    const { net } = roundOf(position, seat);
    const ruin = risk(
      position,
      seat,
      player.cash + mostToRaise(edition, player),
      stays(jail.get(seat)),
    );
    const share = found.chance[seat];
    return [
      playerName(position, seat),
      h(
        "span",
        { style: colourOf(seat) },
        bar([chance(share), margin(within(found.margin[seat]))], share),
      ),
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
 * @param {Partial<import("../your-game.js").Answers>} answers There are none if the engine failed.
 */
export function advice(tool, choose, { plan, moves = [], jails, bid, offers, ofOffers = [] }) {
  const { position, seat } = tool.state;
  const jail = jails?.get(seat);
  return h(
    "section.part.advice",
    { "aria-label": "Advice", style: colourOf(seat) },
    setting(h("h2", {}, "Advice for"), playerMenu("Advice for", position, seat, choose)),
    plan && whatToDo(tool, plan),
    whereToMove(tool, moves),
    jail && aboutJail(position, seat, jail),
    plan && atAuction(tool, bid),
    plan && whatToOffer(position, offers, ofOffers),
    nextTurn(position, seat, stays(jail)),
    building(tool, stays(jail), plan),
    raising(tool),
  );
}

/**
 * @param {Position} position
 * @param {number} seat
 * @param {boolean} stays In jail, if the player is there.
 */
function nextTurn(position, seat, stays) {
  const player = position.players[seat];
  const most = player.cash + mostToRaise(edition, player);
  /** @type {(limit: number, what: string) => import("../../ui/view.js").View} */
  const above = (limit, what) =>
    h(
      "li",
      {},
      `Chance of a rent above ${cash(limit)}, ${what}`,
      strong(chance(risk(position, seat, limit, stays), 1)),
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
