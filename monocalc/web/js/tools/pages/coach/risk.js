// The danger of a rent on a player's next turn.

import { inJail, under } from "../../game/edition.js";
import { MOST_PLAYERS } from "../../game/position.js";
import { rentsOwed, riskOfRentOver } from "../../money/outlook.js";
import { buildChain } from "../../odds/chain.js";
import { soughtFor } from "../../odds/steering.js";
import { data, edition } from "../game-data.js";
import { played } from "../own-rules.js";
import { oddsOf } from "./odds.js";

/**
 * The chance of a rent above a sum.
 * @param {import("../../game/position.js").Position} position
 * @param {number} seat
 * @param {number} limit
 * @param {boolean} stays In jail, if the player is there.
 */
export function risk(position, seat, limit, stays) {
  const isHeld = stays && position.players[seat].at === inJail(edition);
  const stay = isHeld ? { jail: "long", doubles_survive_jail: false } : { jail: "short" };
  const chain =
    played(position).rules.speed_die && !position.players[seat].firstLap
      ? dodging(under(played(position), stay), position, seat)
      : oddsOf(position, { ...stay, speed_die: false }).chain;
  return riskOfRentOver(played(position), chain, data.rents, position, seat, limit);
}

/** @type {Map<string, import("../../odds/chain.js").Chain>} */
let lately = new Map();

/**
 * The chain in which Mr. Monopoly follows the real owners, and the player takes the least rent.
 * @param {import("../../game/edition.js").Edition} board
 * @param {import("../../game/position.js").Position} position
 * @param {number} seat
 */
function dodging(board, position, seat) {
  const { squares, rules } = board;
  const costs = rentsOwed(board, data.rents, position, seat).map(
    (rent = 0, place) => rent * (squares[place]?.kind === "utility" ? rules.sides + 1 : 1),
  );
  const sought = soughtFor(board, position, seat);
  const key = JSON.stringify([rules, sought, costs]);
  const chain = lately.get(key) ?? buildChain(board, { sought, worth: (_, to) => -costs[to] });
  lately = new Map([...lately.set(key, chain)].slice(-MOST_PLAYERS));
  return chain;
}
