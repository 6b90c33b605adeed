// A trade and its verdict, in words. "Would" suits any name, "You" included.

import { canBuildOn, held, MORTGAGED, ownerOf } from "../game/position.js";
import { counted, listing, money, named } from "../ui/words.js";

/**
 * @typedef {import("../game/edition.js").Edition} Edition
 * @typedef {import("../game/position.js").Position} Position
 * @typedef {import("./valuer.js").Trade} Trade
 * @typedef {import("./valuer.js").Verdict} Verdict
 */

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
 * The range of cash at which both sides gain, in a sentence.
 * @param {Edition} edition
 * @param {Position} position
 * @param {Trade} trade
 * @param {Verdict} verdict
 */
export function fairCash(edition, { players }, trade, { least, most }) {
  const [first, second] = [trade.proposer, trade.partner].map((seat) => named(players[seat].name));
  /** @param {number} amount */
  const cash = (amount) => money(edition, Math.abs(amount));
  if (least > most) return "At no price would both gain.";
  if (least >= 0) return `Both gain with ${cash(least)} to ${cash(most)} from ${first}.`;
  if (most <= 0) return `Both gain with ${cash(most)} to ${cash(least)} from ${second}.`;
  return `Both gain with no cash, or with up to ${cash(most)} from ${first} or ${cash(least)} from ${second}.`;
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
