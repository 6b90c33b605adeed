// What the Speed Die does in a given position, as `Steering` in `monocalc.markov.chain`.

import { inJail } from "../game/edition.js";
import { MORTGAGED, ownerOf } from "../game/position.js";

/**
 * Without one, Mr. Monopoly goes to the next deed, and a player takes each move equally often.
 * @typedef {object} Steering
 * @property {number[][]} sought By Mr. Monopoly: the deeds for sale, then the rents owed.
 * @property {(place: number, square: number) => number} worth To the player, of such a move.
 */

/**
 * @param {import("../game/edition.js").Edition} edition
 * @param {import("../game/position.js").Position} position
 * @param {number} seat
 */
export function soughtFor(edition, position, seat) {
  const deeds = edition.groups.flatMap((group) => group.deeds);
  const owed = deeds.filter((deed) => {
    const owner = position.players[ownerOf(position, deed)];
    if (!owner || owner === position.players[seat] || owner.deeds[deed] === MORTGAGED) return false;
    return edition.rules.jail_rent_share > 0 || owner.at !== inJail(edition);
  });
  return [deeds.filter((deed) => ownerOf(position, deed) < 0), owed];
}
