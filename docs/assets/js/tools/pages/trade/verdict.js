// The trade tool's answer: the verdict, the chances, and each side's limit.

import { button, firstGuess, margin, section, sheet, strong } from "../../ui/controls.js";
import { payment } from "../../ui/explaining.js";
import { playerName } from "../../ui/pieces.js";
import { h } from "../../ui/view.js";
import { chance, named, points, pointsWithin, within } from "../../ui/words.js";
import { cash, edition } from "../game-data.js";

/**
 * @typedef {import("../../game/position.js").Position} Position
 * @typedef {import("../../../engine/host.js").Trade} Trade
 * @typedef {import("../../../engine/adviser.js").Answer} Answer
 */

/**
 * The findings without the trade, and with it at the cash offered.
 * @param {Answer} answer
 */
const findings = ({ options }) => [options[0], options[options.length - 1]];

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
  const words = sides.some(isClose) ? "Close call" : "Both gain";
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
  const caption = firstGuess(answer) || "Chance of winning";
  return [
    losers.length ? h("span.ruling.danger", {}, `Bad for ${loser}`) : h("span.ruling", {}, words),
    h("div.shifts", {}, h("span.caption", {}, caption), rows),
    h("span.fair", {}, sides.map((seat) => limitInWords(position, answer, seat)).join(" ")),
  ];
}

/**
 * @param {Position} position
 * @param {Answer} answer
 * @param {number} seat
 */
function limitInWords({ players }, { limits }, seat) {
  const [{ name }, limit] = [players[seat], limits[seat]];
  if (limit.is_out_of_reach) return `${name} should want more than can be raised.`;
  const price = `${cash(Math.abs(limit.price))}\u00a0±\u00a0${cash(limit.margin)}`;
  return `${name} should ${limit.price < 0 ? "take at least" : "pay at most"} ${price}.`;
}

/**
 * @param {Position} position
 * @param {Trade} trade
 * @param {Answer} answer
 * @param {(pay: number) => void} setPay
 */
export function priceRange(position, trade, { limits }, setPay) {
  const [mine, theirs] = [limits[trade.proposer], limits[trade.partner]];
  if (mine.is_out_of_reach || theirs.is_out_of_reach) return [];
  const [least, most] = [-theirs.price, mine.price];
  const middle = Math.floor((least + most) / 2);
  const [from, to] = [Math.min(least, trade.pay), Math.max(most, trade.pay)];
  /** @param {number} pay */
  const along = (pay) => `${12 + (76 * (pay - from)) / (to - from || 1)}%`;
  const [first, second] = [trade.proposer, trade.partner].map((seat) =>
    named(position.players[seat].name),
  );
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
    `Try the middle: ${payment(edition, position, trade, middle)}`,
    () => setPay(middle),
    {
      "aria-pressed": trade.pay === middle,
    },
  );
  const loan = "Play put the price lower, but a deed is worth what the bank lends on it.";
  return [
    (mine.is_loan || theirs.is_loan) && h("p.hint", {}, loan),
    least < most && scale,
    least - most <= mine.margin + theirs.margin + 1
      ? h("div.keys", {}, key)
      : h("p", {}, "No price was found that suits both."),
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
    "Everyone's chances",
    sheet(["Player", "Before", "After", "Points", "Advice"], rows),
  );
}
