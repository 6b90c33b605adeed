// What a trade does to a position, and why it cannot be made if it cannot.

import { handOver, withPlayer } from "../game/edits.js";
import { MORTGAGED, ownerOf, setIsBuilt } from "../game/position.js";
import { sum } from "../game/values.js";
import { mostToRaise } from "../money/income.js";
import { money } from "../ui/words.js";

/**
 * @typedef {import("../game/edition.js").Edition} Edition
 * @typedef {import("../game/position.js").Position} Position
 * @typedef {import("./valuer.js").Trade} Trade
 */

/**
 * The position after a trade. Cash is negative for a player who must then raise some.
 * @param {number[]} interest By square: what the taker of a mortgaged deed pays at once.
 * @param {Position} position
 * @param {Trade} trade
 */
export function afterTrade(interest, position, { proposer, partner, deeds, pay, jailCards }) {
  let after = position;
  for (const [giver, taker, way] of [
    [proposer, partner, 1],
    [partner, proposer, -1],
  ]) {
    const given = deeds.filter((deed) => ownerOf(position, deed) === giver);
    const mortgaged = given.filter((deed) => position.players[giver].deeds[deed] === MORTGAGED);
    const had = position.players[taker];
    after = withPlayer(
      given.reduce((now, deed) => handOver(now, deed, taker), after),
      taker,
      {
        cash: had.cash + way * pay - sum(mortgaged.map((deed) => interest[deed])),
        jailCards: had.jailCards + way * jailCards,
      },
    );
  }
  return after;
}

/**
 * @param {Edition} edition
 * @param {number[]} interest
 * @param {Position} position
 * @param {Trade} trade
 */
export function tradeFaults(edition, interest, position, trade) {
  const sides = [trade.proposer, trade.partner];
  const names = sides.map((seat) => position.players[seat].name);
  const found = [];
  for (const deed of trade.deeds) {
    const label = edition.labels[deed];
    if (!sides.includes(ownerOf(position, deed))) {
      found.push(`Neither ${names.join(" nor ")} owns ${label}. Tap it to take it out.`);
    } else if (setIsBuilt(edition, position, deed)) {
      found.push(`${label} cannot be traded while its set has buildings. They must be sold first.`);
    }
  }
  const { players } = afterTrade(interest, position, trade);
  for (const player of sides.map((seat) => players[seat])) {
    const lacking = -(player.cash + mostToRaise(edition, player));
    if (player.jailCards < 0) found.push(`${player.name} would have too few jail cards to give.`);
    if (lacking > 0) {
      const short = `${player.name} would be ${money(edition, lacking)} short`;
      found.push(`${short}, even after selling and mortgaging everything.`);
    }
  }
  return found;
}
