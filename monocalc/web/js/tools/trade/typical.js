// A typical game around a trade: four players with equal cash, and every other deed dealt out
// so that no set is complete.

import { say } from "../../messages/words.js";
import { groupAt } from "../../rules/edition.js";
import { handOver } from "../../rules/edits.js";
import { newPlayer, positionOf } from "../../rules/position.js";

/**
 * @import { Edition } from "../../rules/edition.js"
 * @import { State as Typical } from "../../state/trade.js"
 */

const PLAYERS = 4;

/**
 * The sets that the trade takes only part of, and who holds the rest. Unless told otherwise,
 * a street completes its taker's set.
 * @param {Edition} edition
 * @param {Typical} typical
 */
export function splitSets(edition, { give, get, rest }) {
  return edition.groups.flatMap((group) => {
    const [given, got] = [give, get].map(
      (deeds) => deeds.filter((d) => group.deeds.includes(d)).length,
    );
    if (given + got === 0 || given + got === group.deeds.length) return [];
    const taker = group.kind !== "street" || (given && got) ? "others" : given ? "rival" : "you";
    return [{ group, holder: rest[group.deeds[0]] ?? taker }];
  });
}

/**
 * The seats round the table, with the two sides opposite each other. Whoever gives the earliest
 * deed comes first, so that the game is the same from whichever side the trade is entered.
 * @param {Typical} typical
 */
export const typicalOrder = ({ give, get }) =>
  Math.min(...get) < Math.min(...give) ? [1, 2, 0, 3] : [0, 2, 1, 3];

/** @type {(group: Edition["groups"][0], traded: number[]) => boolean} Whether a trade leaves a set alone. */
export const isUnseen = ({ deeds }, traded) => !deeds.some((deed) => traded.includes(deed));

/**
 * @param {Edition} edition
 * @param {Typical} typical
 */
export function typicalGame(edition, typical) {
  const players = Array.from({ length: PLAYERS }, (_, seat) => ({
    ...newPlayer(edition, seat),
    name: seat ? say("typical-rival", { count: seat }) : say("you"),
    cash: typical.cash,
  }));
  const [split, order] = [splitSets(edition, typical), typicalOrder(typical)];
  for (const [dealt, deed] of edition.groups.flatMap((group) => group.deeds).entries()) {
    const holder = split.find(({ group }) => group === groupAt(edition, deed))?.holder;
    const usual =
      { you: 0, rival: 1, others: 2 + (dealt % 2) }[holder ?? ""] ?? order[dealt % PLAYERS];
    const seat = typical.give.includes(deed) ? 0 : typical.get.includes(deed) ? 1 : usual;
    players[seat].deeds[deed] = 0;
  }
  return { ...positionOf(players), rules: typical.rules };
}

/**
 * A typical game with only the deeds that bear on the trade, for the board.
 * @param {Edition} edition
 * @param {import("../../rules/position.js").Position} position
 * @param {number[]} traded
 */
export const setsInTrade = (edition, position, traded) =>
  edition.groups
    .flatMap((group) => (isUnseen(group, traded) ? group.deeds : []))
    .reduce((rest, deed) => handOver(rest, deed, -1), position);
