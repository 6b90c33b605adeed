// The trade tool's answer: the verdict, the chances, and the range of fair cash.

import { button, section, sheet, strong } from "../../ui/controls.js";
import { fairCash, fairRange, isDuel, payment } from "../../ui/explaining.js";
import { playerName } from "../../ui/pieces.js";
import { h } from "../../ui/view.js";
import { chance, named, points } from "../../ui/words.js";
import { edition } from "../game-data.js";

/**
 * @typedef {import("../../game/position.js").Position} Position
 * @typedef {import("../../../engine/host.js").Trade} Trade
 * @typedef {import("../../../engine/host.js").Verdict} Verdict
 */

const EVEN = 0.005; // the most that either of two players may lose by an even trade

/**
 * @param {Position} position
 * @param {Trade} trade
 * @param {Verdict} verdict
 */
export function headline(position, trade, verdict) {
  const [{ proposer, partner, pay }, { before, after, asks, bids }] = [trade, verdict];
  /** @param {number} seat */
  const gain = (seat) => after[seat] - before[seat];
  const [better, worse] = [proposer, partner].sort((a, b) => gain(b) - gain(a));
  const name = (/** @type {number} */ seat) => named(position.players[seat].name);
  let words = `Bad for ${name(worse)}`;
  if (gain(better) < 0) words = "Bad for both";
  if (gain(worse) >= 0) words = "Both gain";
  if (asks <= pay && pay <= bids) words = "Fair";
  const isEven = isDuel(position) && gain(better) < EVEN;
  if (isEven) words = "Even";
  const rows = [proposer, partner].map((seat) =>
    h(
      "div.shift",
      {},
      playerName(position, seat),
      h("span", {}, `${chance(before[seat])} → `, strong(chance(after[seat]))),
    ),
  );
  return [
    h(gain(worse) < 0 && !isEven ? "span.ruling.danger" : "span.ruling", {}, words),
    h("div.shifts", {}, h("span.caption", {}, "Chance of winning"), rows),
    h("span.fair", {}, fairCash(edition, position, trade, verdict)),
  ];
}

/**
 * @param {Position} position
 * @param {Trade} trade
 * @param {Verdict} verdict
 * @param {(pay: number) => void} setPay
 */
export function priceRange(position, trade, verdict, setPay) {
  const range = fairRange(position, verdict);
  if (!range) return [];
  const [[least, most], { asks, bids }] = [range, verdict];
  const [low, high] = least <= asks && asks <= bids && bids <= most ? [asks, bids] : [least, most];
  const even = Math.floor((low + high) / 2);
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
  const aim = isDuel(position) ? "Make it even" : "Split the gain";
  const key = button(`${aim}: ${payment(edition, position, trade, even)}`, () => setPay(even), {
    "aria-pressed": trade.pay === even,
  });
  return [least < most && scale, h("div.keys", {}, key)];
}

/**
 * @param {Position} position
 * @param {Trade} trade
 * @param {Verdict} verdict
 */
export function everyone(position, { proposer, partner, pay }, { before, after, asks, bids }) {
  const accepts = new Map([
    [proposer, pay <= bids ? "Yes" : "No"],
    [partner, pay >= asks ? "Yes" : "No"],
  ]);
  const rows = position.players.map((_, seat) => [
    playerName(position, seat),
    chance(before[seat], 1),
    strong(chance(after[seat], 1)),
    points(after[seat] - before[seat]),
    accepts.get(seat) ?? "",
  ]);
  return section(
    "Everyone's chances",
    sheet(["Player", "Before", "After", "Points", "Expert agrees"], rows),
  );
}
