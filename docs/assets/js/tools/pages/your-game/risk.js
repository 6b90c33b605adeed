// Your game: the danger of a rent on a player's next turn.

import { stay } from "../../../choices.js";
import { riskOfRentOver } from "../../money/outlook.js";
import { chainsOf } from "../../odds/chain.js";
import { data, edition } from "../game-data.js";

const chainFor = chainsOf(edition);

/**
 * The chance of a rent above a sum.
 * @param {import("../../game/position.js").Position} position
 * @param {number} seat
 * @param {number} limit
 */
export const risk = (position, seat, limit) =>
  riskOfRentOver(edition, chainFor(stay()), data.rents, position, seat, limit);
