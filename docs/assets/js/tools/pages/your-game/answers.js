// Your game: the figures for every player, and the advice for one.

import { stay } from "../../../choices.js";
import { under } from "../../game/edition.js";
import { deedsOf } from "../../game/position.js";
import { sum } from "../../game/values.js";
import { mostToRaise } from "../../money/income.js";
import { perRound, riskOfRentOver, staying } from "../../money/outlook.js";
import { buildChain } from "../../odds/chain.js";
import { bar, menu, section, setting, sheet, strong } from "../../ui/controls.js";
import { colourOf, playerName } from "../../ui/pieces.js";
import { h } from "../../ui/view.js";
import { chance, listing, money } from "../../ui/words.js";
import { data, edition } from "../game-data.js";
import { building, raising } from "./plans.js";

/**
 * @typedef {import("../../game/position.js").Position} Position
 * @typedef {import("../../ui/tool.js").Tool<import("../your-game.js").State>} Tool
 */

/** @type {Record<string, import("../../odds/chain.js").Chain>} */
const chains = {};

/** The rules of a file that the figures can follow. The others would change the odds. */
const HOUSE_RULES = ["free_parking_pot", "double_salary_on_go", "auctions", "jail_rent_share"];

/** @param {Position} position */
function played({ rules }) {
  const followed = Object.entries(rules).filter(([name]) => HOUSE_RULES.includes(name));
  return under(edition, { ...Object.fromEntries(followed), jail: stay() });
}

/** @param {Position} position */
function rulesNote({ rules }) {
  const names = Object.keys(rules);
  const given = listing(names.map((name) => `${name} = ${rules[name]}`));
  const ignored = listing(names.filter((name) => !HOUSE_RULES.includes(name)));
  const untrained = `This game has ${given}, which the model of winning was not trained for.`;
  const unused = ignored && ` These figures leave out ${ignored}; monocalc advise does not.`;
  return names.length > 0 && h("p.hint", {}, untrained, unused);
}

/** @param {number} amount */
const cash = (amount, digits = 0) => money(edition, amount, digits);

/**
 * The chance of a rent next turn beyond a player's cash and this much more.
 * @param {Position} position
 * @param {number} seat
 * @param {number} more
 */
function risk(position, seat, more) {
  chains[stay()] ??= buildChain(under(edition, { jail: stay() }));
  const limit = position.players[seat].cash + more;
  return riskOfRentOver(edition, chains[stay()], data.rents, position, seat, limit);
}

/**
 * @param {Position} position
 * @param {number[]} chances
 */
export function standings(position, chances) {
  const rows = position.players.map((player, seat) => {
    const { net } = perRound(played(position), data.stays[stay()], position, seat);
    const ruin = risk(position, seat, mostToRaise(edition, player));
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
    rulesNote(position),
  );
}

/**
 * @param {Tool} tool
 * @param {(seat: number) => void} choose
 */
export function advice(tool, choose) {
  const { position, seat } = tool.state;
  /** @type {[number, string][]} */
  const names = position.players.map(({ name }, seat) => [seat, name]);
  return h(
    "section.part.advice",
    { "aria-label": "Advice", style: colourOf(seat) },
    setting(
      h("h2", {}, "Advice for"),
      menu("Advice for", names, seat, (seat) => choose(Number(seat))),
    ),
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
  const more = mostToRaise(edition, player);
  const [short, ruin] = [risk(position, seat, 0), risk(position, seat, more)];
  const { rentIn, rentOut, fromBank } = perRound(
    played(position),
    data.stays[stay()],
    position,
    seat,
  );
  const from = `From ${edition.labels[player.at]}, `;
  const danger = short
    ? [
        `${from}there is a `,
        strong(chance(short, 1)),
        ` chance of a rent above ${cash(player.cash)}, the cash in hand, and `,
        strong(ruin ? chance(ruin, 1) : "none"),
        ` of one above ${cash(player.cash + more)}, all that can be raised.`,
      ]
    : [from, strong("no rent is beyond the cash in hand"), "."];
  const round = `A round brings ${cash(rentIn)} in rent and ${cash(fromBank)} from the bank, and costs ${cash(rentOut)} in rent.`;
  return h("div", {}, h("h3", {}, "Next turn"), h("p", {}, danger), h("p.hint", {}, round));
}

/**
 * @param {Position} position
 * @param {number} seat
 */
function jail(position, seat) {
  const { saved, lost, gain } = staying(played(position), data.stays, position, seat);
  const sums = ` Staying saves ${cash(saved, 2)} a turn in rent, and gives up ${cash(lost, 2)}  of income.`;
  const unowned =
    sum(edition.groups.map((g) => g.deeds.length)) - position.players.flatMap(deedsOf).length;
  return h(
    "div",
    {},
    h("h3", {}, "In jail"),
    h("p", {}, strong(gain > 0 ? "Stay." : "Pay to leave."), sums),
    gain > 0 && unowned > 0 && h("p.hint", {}, "That gives no worth to the deeds still for sale."),
  );
}
