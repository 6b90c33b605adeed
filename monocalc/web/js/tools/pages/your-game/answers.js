// Your game: the figures for every player, and the advice for one.

import { mostToRaise } from "../../money/income.js";
import { perRound } from "../../money/outlook.js";
import { ABOUT_MARGINS, bar, margin, section, setting, sheet, strong } from "../../ui/controls.js";
import { colourOf, playerMenu, playerName } from "../../ui/pieces.js";
import { h } from "../../ui/view.js";
import { chance, named, within } from "../../ui/words.js";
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

/** @type {Record<string, string>} What to enter for each plan that other pages link to. */
const TASKS = {
  "#build": "Then type your budget here.",
  "#raise-cash": "Then type the sum that you need here.",
};

/** The plan that the reader came for, if any. */
export const TASK = Object.hasOwn(TASKS, location.hash) ? location.hash : "";

const ABOUT_STANDINGS = `${ABOUT_MARGINS} A round is one turn for each player. Ruin is owing more rent in one turn than can be raised by selling and mortgaging everything.`;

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
    h("p.hint", {}, ABOUT_STANDINGS),
  );
}

/**
 * The plan that the reader came for, which goes next to the board.
 * @param {Tool} tool
 * @param {Partial<import("../your-game.js").Answers>} answers
 */
export function taskFirst(tool, { plan, jails, debt }) {
  const { position, seat } = tool.state;
  const start = tool.isExample ? "Press New game, and tap" : "Tap";
  const steps = `${start} your properties on the board. Add their houses with + House. ${TASKS[TASK]}`;
  return (
    TASK &&
    h(
      "section.part.advice",
      { "aria-label": "Plan", style: colourOf(seat) },
      h(
        "div",
        {},
        h("h2", {}, `Plan for ${named(position.players[seat].name)}`),
        h("p", {}, steps),
      ),
      TASK === "#build" ? building(tool, stays(jails?.get(seat)), plan) : raising(tool, debt),
    )
  );
}

/**
 * @param {Tool} tool
 * @param {(seat: number) => void} choose
 * @param {Partial<import("../your-game.js").Answers>} answers There are none if the engine failed.
 */
export function advice(
  tool,
  choose,
  { plan, moves = [], jails, bid, debt, offers, ofOffers = [] },
) {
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
    TASK !== "#build" && building(tool, stays(jail), plan),
    TASK !== "#raise-cash" && raising(tool, debt),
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
      `Chance of owing more rent than ${what} (${cash(limit)})`,
      strong(chance(risk(position, seat, limit, stays), 1)),
    );
  const { rentIn, rentOut, fromBank } = roundOf(position, seat);
  const round = `In an average round, ${named(player.name)} would collect ${cash(rentIn)} in rent, pay ${cash(rentOut)} in rent, and ${fromBank < 0 ? "pay" : "get"} ${cash(Math.abs(fromBank))} ${fromBank < 0 ? "to" : "from"} the bank.`;
  return h(
    "div",
    {},
    h("h3", {}, `Risk next turn, starting from ${edition.labels[player.at]}`),
    h(
      "ul.steps",
      {},
      above(player.cash, "the cash in hand"),
      most > player.cash && above(most, "can be raised by selling and mortgaging"),
    ),
    h("p.hint", {}, round),
  );
}
