// A trade and its verdict, in words. "Would" suits any name, "You" included.

import { canBuildOn, held, MORTGAGED, ownerOf, turnOrder } from "../game/position.js";
import { counted, listing, money, named } from "./words.js";

/**
 * @typedef {import("../game/edition.js").Edition} Edition
 * @typedef {import("../game/position.js").Position} Position
 * @typedef {import("../../engine/host.js").Trade} Trade
 * @typedef {import("../../engine/host.js").Verdict} Verdict
 */

const PRECISION = 5; // of a limit, in cash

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

/**
 * The least and the most from the proposer at which neither side loses, if there is such a sum.
 * One of two players gains what the other loses, so there the ends meet.
 * @param {Position} position
 * @param {Verdict} verdict
 */
export function fairRange(position, { least, most }) {
  if (!isDuel(position)) return least <= most ? [least, most] : undefined;
  return Math.abs(least - most) <= PRECISION ? [most, most] : undefined;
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
 * The range of cash at which both sides gain, in a sentence.
 * @param {Edition} edition
 * @param {Position} position
 * @param {Trade} trade
 * @param {Verdict} verdict
 */
export function fairCash(edition, position, trade, verdict) {
  const range = fairRange(position, verdict);
  if (!range) return "At no price would both gain.";
  const [least, most] = range;
  const [low, high] = range.map((pay) => payment(edition, position, trade, pay));
  if (isDuel(position)) return `With two players, both cannot gain. It is even with ${high}.`;
  if (least === most) return `Both gain only with ${high}.`;
  if (least >= 0) return `Both gain with ${money(edition, least)} to ${high}.`;
  if (most <= 0) return `Both gain with ${money(edition, -most)} to ${low}.`;
  return `Both gain with no cash, or with up to ${high} or ${low}.`;
}

/**
 * One sentence of why: the sets that change hands, and the rent within reach on them.
 * @param {Edition} edition
 * @param {Position} before
 * @param {Position} after
 * @param {Trade} trade
 * @param {Verdict} verdict
 */
export function why(edition, before, after, trade, verdict) {
  const [first, second] = [trade.proposer, trade.partner]
    .toSorted((a, b) => verdict.reach[b] - verdict.reach[a])
    .map((seat) => {
      const [was, now] = [before.players[seat], after.players[seat]];
      /** @param {(group: import("../game/edition.js").Group) => boolean} test */
      const sets = (test) => listing(edition.groups.filter(test).map((group) => group.name));
      const completed = sets((group) => canBuildOn(now, group) && !canBuildOn(was, group));
      const broken = sets((group) => canBuildOn(was, group) && !canBuildOn(now, group));
      const grown = sets((group) => held(now, group) > held(was, group));
      const rent = money(edition, verdict.reach[seat]);
      return { name: was.name, completed, broken, grown, rent, paid: now.cash > was.cash };
    });
  const [leader, other] = first.completed ? [first, second] : [second, first];
  if (leader.completed) {
    const start = `${leader.name} would complete ${leader.completed} and could build up to ${leader.rent} of rent a round`;
    if (other.completed)
      return `${start}, against ${other.rent} for ${named(other.name)} with ${other.completed}.`;
    return `${start}, while ${named(other.name)} would ${other.broken ? `lose ${other.broken}` : "complete nothing"}.`;
  }
  const gains = [first, second].flatMap(({ name, broken, grown, paid }) => {
    const gain = grown ? `hold more of ${grown}` : paid && "have more cash";
    const change = broken ? `break up ${broken}` : gain;
    return change ? [`${named(name)} would ${change}`] : [];
  });
  return `No colour set is completed${gains.length ? `: ${gains.join(", and ")}` : ""}.`;
}
