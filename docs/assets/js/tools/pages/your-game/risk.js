// Your game: whether to stay in jail, and the danger of a rent on a player's next turn.

import { inJail } from "../../game/edition.js";
import { gainFromStaying, riskOfRentOver } from "../../money/outlook.js";
import { chainsOf } from "../../odds/chain.js";
import { data, edition } from "../game-data.js";
import { played } from "../own-rules.js";

/** @typedef {import("../../game/position.js").Position} Position */

const chainFor = chainsOf(edition);

/** @type {(position: Position, seat: number) => number} What staying gains a turn. */
export const staying = (position, seat) =>
  gainFromStaying(played(position), data.stays, position, seat);

/**
 * The chance of a rent above a sum, for a player who takes the advice on jail.
 * @param {Position} position
 * @param {number} seat
 * @param {number} limit
 */
export function risk(position, seat, limit) {
  const stays = position.players[seat].at === inJail(edition) && staying(position, seat) > 0;
  const chain = chainFor(stays ? "long" : "short");
  return riskOfRentOver(edition, chain, data.rents, position, seat, limit);
}
