// Your game: whether to stay in jail, and the danger of a rent on a player's next turn.

import { inJail } from "../../game/edition.js";
import { gainFromStaying, riskOfRentOver } from "../../money/outlook.js";
import { data, edition } from "../game-data.js";
import { played } from "../own-rules.js";
import { oddsOf, staysOf } from "./odds.js";

/** @typedef {import("../../game/position.js").Position} Position */

/**
 * What staying gains a turn.
 * @param {Position} position
 * @param {number} seat
 */
export function staying(position, seat) {
  const { short, long } = staysOf(position);
  const own = oddsOf(position, { doubles_survive_jail: false }).earnings;
  const stays = { short: short.earnings, long: long.earnings, own };
  return gainFromStaying(played(position), stays, position, seat);
}

/**
 * The chance of a rent above a sum, for a player who takes the advice on jail.
 * @param {Position} position
 * @param {number} seat
 * @param {number} limit
 */
export function risk(position, seat, limit) {
  const stays = position.players[seat].at === inJail(edition) && staying(position, seat) > 0;
  const { chain } = stays ? staysOf(position).long : oddsOf(position, { jail: "short" });
  return riskOfRentOver(played(position), chain, data.rents, position, seat, limit);
}
