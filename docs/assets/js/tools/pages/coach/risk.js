// The danger of a rent on a player's next turn.

import { inJail } from "../../game/edition.js";
import { riskOfRentOver } from "../../money/outlook.js";
import { data, edition } from "../game-data.js";
import { played } from "../own-rules.js";
import { oddsOf, staysOf } from "./odds.js";

/**
 * The chance of a rent above a sum.
 * @param {import("../../game/position.js").Position} position
 * @param {number} seat
 * @param {number} limit
 * @param {boolean} stays In jail, if the player is there.
 */
export function risk(position, seat, limit, stays) {
  const isHeld = stays && position.players[seat].at === inJail(edition);
  const { chain } = isHeld ? staysOf(position).long : oddsOf(position, { jail: "short" });
  return riskOfRentOver(played(position), chain, data.rents, position, seat, limit);
}
