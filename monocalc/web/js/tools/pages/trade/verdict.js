// The trade tool's answer: the verdict, the chances, and each side's limit.

import {
  ABOUT_MARGINS,
  button,
  firstGuess,
  margin,
  section,
  sheet,
  strong,
} from "../../ui/controls.js";
import { fairCash, payment } from "../../ui/explaining.js";
import { playerName } from "../../ui/pieces.js";
import { h } from "../../ui/view.js";
import {
  chance,
  named,
  points,
  pointsWithin,
  priceIsMoot,
  priceWithin,
  within,
} from "../../ui/words.js";
import { edition } from "../game-data.js";

/**
 * @typedef {import("../../game/position.js").Position} Position
 * @typedef {import("../../../engine/host.js").Trade} Trade
 * @typedef {import("../../../engine/adviser.js").Answer} Answer
 */

/**
 * The findings without the trade, and with it at the cash offered.
 * @param {Answer} answer
 */
const findings = ({ options, offered }) => [options[0], offered];

/**
 * @param {Position} position
 * @param {Trade} trade
 * @param {Answer} answer
 */
export function headline(position, trade, answer) {
  const [sides, [before, after]] = [[trade.proposer, trade.partner], findings(answer)];
  const { limits, isFinal } = answer;
  // A first guess is too rough for anything to be beyond its margin, so it goes by its middle.
  const isClose = (/** @type {number} */ seat) => isFinal && limits[seat].is_close;
  const losers = sides.filter((seat) => !limits[seat].accepts && !isClose(seat));
  const loser = losers.length === 1 ? named(position.players[losers[0]].name) : "both";
  const words = sides.some(isClose) ? "Close call" : "Good for both";
  const rows = sides.map((seat) =>
    h(
      "div.shift",
      {},
      playerName(position, seat),
      h(
        "span",
        {},
        `${chance(before.chance[seat])} → `,
        strong(chance(after.chance[seat])),
        margin(within(after.margin[seat])),
      ),
    ),
  );
  const fair =
    inPlaceOfAPrice(position, trade, answer) ??
    fairCash(edition, position, trade, rangeOf(trade, answer));
  const caption = firstGuess(answer) || "Chance of winning";
  return [
    losers.length ? h("span.ruling.danger", {}, `Bad for ${loser}`) : h("span.ruling", {}, words),
    h("div.shifts", {}, h("span.caption", {}, caption), rows),
    h("span.fair", {}, fair),
  ];
}

/**
 * What to say if no range of prices is worth giving.
 * @param {Position} position
 * @param {Trade} trade
 * @param {Answer} answer
 */
function inPlaceOfAPrice({ players }, { proposer, partner }, { limits }) {
  const moot = [proposer, partner].find((seat) => limits[seat].is_moot);
  if (moot !== undefined) return priceIsMoot(players[moot].name);
  const isEven = limits[proposer].is_even && limits[partner].is_even;
  return isEven ? "The deal is about even with no cash." : undefined;
}

/**
 * The least and the most from the proposer at which neither side loses. The least may be the larger.
 * @param {Trade} trade
 * @param {Answer} answer
 */
function rangeOf({ proposer, partner }, { limits }) {
  const [mine, theirs] = [limits[proposer], limits[partner]];
  const isBeyondReach = mine.is_out_of_reach || theirs.is_out_of_reach;
  return { least: isBeyondReach ? Infinity : -theirs.price, most: mine.price };
}

/**
 * @param {Position} position
 * @param {Answer} answer
 * @param {number} seat
 */
function limitInWords({ players }, { limits }, seat) {
  const [{ name }, limit] = [players[seat], limits[seat]];
  if (limit.is_moot) return priceIsMoot(name);
  if (limit.is_out_of_reach) return `${name} should ask for more than the other player can raise.`;
  return `${name} should ${limit.price < 0 ? "ask for at least" : "pay at most"} ${priceWithin(edition, limit)}.`;
}

/**
 * @param {Position} position
 * @param {Trade} trade
 * @param {Answer} answer
 * @param {(pay: number) => void} setPay
 */
export function priceRange(position, trade, answer, setPay) {
  const sides = [trade.proposer, trade.partner];
  const [mine, theirs] = sides.map((seat) => answer.limits[seat]);
  const limits = h(
    "p.limits",
    {},
    sides.map((seat) => limitInWords(position, answer, seat)).join(" "),
  );
  const { least, most } = rangeOf(trade, answer);
  const instead = inPlaceOfAPrice(position, trade, answer);
  if (instead) return [mine.is_moot || theirs.is_moot ? limits : h("p.limits", {}, instead)];
  if (least === Infinity) return [limits];
  const middle = Math.floor((least + most) / 2);
  const [from, to] = [Math.min(least, trade.pay), Math.max(most, trade.pay)];
  /** @param {number} pay */
  const along = (pay) => `${12 + (76 * (pay - from)) / (to - from || 1)}%`;
  const [first, second] = sides.map((seat) => named(position.players[seat].name));
  const scale = h(
    "div.range",
    {
      "aria-hidden": true,
      style: `--least:${along(least)};--most:${along(most)};--pay:${along(trade.pay)}`,
    },
    h("span.range__offer", {}, "This offer"),
    h("span.range__track"),
    h("span", {}, `Bad for ${second}`),
    h("span", {}, `Bad for ${first}`),
  );
  const key = button(
    `Try the middle price: ${payment(edition, position, trade, middle)}`,
    () => setPay(middle),
    {
      "aria-pressed": trade.pay === middle,
    },
  );
  const loan =
    "The bots' games gave a lower price, but a property is always worth at least its mortgage value. These figures allow for that.";
  return [
    limits,
    (mine.is_loan || theirs.is_loan) && h("p.hint", {}, loan),
    least < most && scale,
    least - most <= mine.margin + theirs.margin + 1 && h("div.keys", {}, key),
  ];
}

/**
 * @param {Position} position
 * @param {Trade} trade
 * @param {Answer} answer
 */
export function everyone(position, { proposer, partner }, answer) {
  const [before, after] = findings(answer);
  const advice = (/** @type {number} */ seat) => {
    if (!answer.isFinal) return "…";
    const { is_close, accepts } = answer.limits[seat];
    return is_close ? "Close" : accepts ? "Accept" : "Refuse";
  };
  const rows = position.players.map((_, seat) => [
    playerName(position, seat),
    h("span", {}, chance(before.chance[seat]), margin(within(before.margin[seat]))),
    h("span", {}, strong(chance(after.chance[seat])), margin(within(after.margin[seat]))),
    h("span", {}, points(after.gain[seat]), margin(pointsWithin(after.gain_margin[seat]))),
    seat === proposer || seat === partner ? advice(seat) : "",
  ]);
  return section(
    "Everyone's chance of winning",
    sheet(["Player", "If refused", "If made", "Change, in points", "Advice"], rows),
    h("p.hint", {}, ABOUT_MARGINS),
  );
}
