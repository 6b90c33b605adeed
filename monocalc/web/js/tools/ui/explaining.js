// A trade and its verdict, in words. "Would" suits any name, "You" included.

import { canBuildOn, held, MORTGAGED, ownerOf, turnOrder } from "../game/position.js";
import { counted, listing, money, named, theSet } from "./words.js";

/**
 * @typedef {import("../game/edition.js").Edition} Edition
 * @typedef {import("../game/position.js").Position} Position
 * @typedef {import("../../engine/host.js").Trade} Trade
 * @typedef {import("../../engine/host.js").Verdict} Verdict
 */

const PRECISION = 5; // of the model's limits, in cash

/**
 * What one side hands over.
 * @param {Edition} edition
 * @param {Position} position
 * @param {Trade} trade
 * @param {number} seat
 */
export function givenBy(edition, position, trade, seat) {
  const way = seat === trade.proposer ? 1 : -1;
  const items = trade.deeds
    .filter((deed) => ownerOf(position, deed) === seat)
    .map((deed) => {
      const isMortgaged = position.players[seat].deeds[deed] === MORTGAGED;
      return edition.labels[deed] + (isMortgaged ? " (mortgaged)" : "");
    });
  if (way * trade.jailCards > 0) items.push(counted(way * trade.jailCards, "jail card"));
  if (way * trade.pay > 0) items.push(money(edition, way * trade.pay));
  return listing(items) || "nothing";
}

/** @param {Position} position */
export const isDuel = (position) => turnOrder(position).length === 2;

/**
 * A sum from the proposer in words; it is negative if the partner pays.
 * @param {Edition} edition
 * @param {Position} position
 * @param {Trade} trade
 * @param {number} pay
 */
export function payment(edition, { players }, { proposer, partner }, pay) {
  const payer = named(players[pay < 0 ? partner : proposer].name);
  return pay ? `${money(edition, Math.abs(pay))} from ${payer}` : "no cash";
}

/**
 * The cash at which both sides gain, in a sentence.
 * @param {Edition} edition
 * @param {Position} position
 * @param {Trade} trade
 * @param {{ least: number, most: number }} range From the proposer.
 */
export function fairCash(edition, position, trade, { least, most }) {
  const [low, high] = [least, most].map((pay) => money(edition, Math.abs(pay)));
  const [proposer, partner] = [trade.proposer, trade.partner].map((seat) =>
    named(position.players[seat].name),
  );
  const price = payment(edition, position, trade, most);
  if (isDuel(position)) {
    const isEven = Math.abs(least - most) <= PRECISION;
    return isEven
      ? `With two players, both cannot gain. The deal is even with ${price}.`
      : "With two players, one gains what the other loses.";
  }
  if (least > most) return "No price was found at which both would gain.";
  if (least === most) return `Both would gain only with ${price}.`;
  if (least >= 0) return `Both would gain if ${proposer} paid between ${low} and ${high}.`;
  if (most <= 0) return `Both would gain if ${partner} paid between ${high} and ${low}.`;
  return `Both would gain if ${proposer} paid up to ${high}, or ${partner} paid up to ${low}.`;
}

/**
 * Why a trade matters: the sets that change hands, and the rent within reach on them.
 * @param {Edition} edition
 * @param {Position} before
 * @param {Position} after
 * @param {Trade} trade
 * @param {Verdict} verdict
 */
export function why(edition, before, after, trade, verdict) {
  const sides = [trade.proposer, trade.partner]
    .toSorted((a, b) => verdict.reach[b] - verdict.reach[a])
    .map((seat) => {
      const [was, now] = [before.players[seat], after.players[seat]];
      /** @param {(group: import("../game/edition.js").Group) => boolean} test */
      const sets = (test) => listing(edition.groups.filter(test).map(theSet));
      const completed = sets((group) => canBuildOn(now, group) && !canBuildOn(was, group));
      const broken = sets((group) => canBuildOn(was, group) && !canBuildOn(now, group));
      const grown = sets((group) => held(now, group) > held(was, group));
      const rent = money(edition, verdict.reach[seat]);
      const change =
        (completed &&
          `complete ${completed}, and could afford enough houses to collect ${rent} in rent a round`) ||
        (broken && `break up ${broken}`) ||
        (grown && `own more of ${grown}`) ||
        (now.cash > was.cash && "have more cash");
      return { completed, sentence: change && `${was.name} would ${change}.` };
    });
  const lead = sides.every(({ completed }) => !completed) && "Nobody would complete a colour set.";
  return [lead, ...sides.map(({ sentence }) => sentence)].filter(Boolean).join(" ");
}
