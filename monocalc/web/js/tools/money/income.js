// What a player's deeds earn and raise.

import { groupAt } from "../game/edition.js";
import { deedsOf, held, MORTGAGED } from "../game/position.js";
import { sum } from "../game/values.js";

/**
 * @typedef {import("../game/edition.js").Edition} Edition
 * @typedef {import("../game/position.js").Player} Player
 *
 * @typedef {object} Earnings Under one set of rules.
 * @property {number} rollsPerTurn
 * @property {Record<number, number[]>} income By deed and level: per opponent roll.
 * @property {number} jailed The share of turns that end in jail.
 * @property {Record<string, number>} bank Per roll, as in `monocalc.money.bank`.
 */

/**
 * A held deed's rent level in some state, as an index into its set's levels; -1 if mortgaged.
 * @param {Edition} edition
 * @param {Player} player
 * @param {number} deed
 */
export function levelOf(edition, player, deed, state = player.deeds[deed]) {
  const group = groupAt(edition, deed);
  if (!group || state === MORTGAGED) return -1;
  if (group.kind !== "street") return held(player, group) - 1;
  return state + Number(group.deeds.length > 1 && held(player, group) === group.deeds.length);
}

/**
 * What a deed earns per opponent roll.
 * @param {Edition} edition
 * @param {Earnings} earnings
 * @param {Player} player
 * @param {number} deed
 */
export const incomeOf = (edition, earnings, player, deed, state = player.deeds[deed]) =>
  earnings.income[deed][levelOf(edition, player, deed, state)] ?? 0;

/**
 * What all of a player's deeds earn per opponent roll.
 * @param {Edition} edition
 * @param {Earnings} earnings
 * @param {Player} player
 */
export const rentRoll = (edition, earnings, player) =>
  sum(deedsOf(player).map((deed) => incomeOf(edition, earnings, player, deed)));

/**
 * What selling a deed's buildings and then mortgaging it brings.
 * @param {import("../game/edition.js").Square} square
 * @param {number} state
 */
export const raisable = ({ price, house }, state) =>
  state === MORTGAGED ? 0 : Math.floor(price / 2) + state * Math.floor(house / 2);

/**
 * @param {Edition} edition
 * @param {Player} player
 */
export const mostToRaise = ({ squares }, player) =>
  sum(deedsOf(player).map((deed) => raisable(squares[deed], player.deeds[deed])));

/**
 * What one side of a trade owes the bank at once, on the mortgaged deeds that it gets.
 * @param {Edition} edition
 * @param {import("../game/position.js").Position} position
 * @param {import("../../engine/host.js").Trade} trade
 * @param {number} seat
 */
export function interestDue({ squares, rules }, { players }, { proposer, partner, deeds }, seat) {
  const giver = players[seat === proposer ? partner : proposer];
  const round = rules.interest_rounds_up ? Math.ceil : Math.floor;
  const pledged = deeds.filter((deed) => giver.deeds[deed] === MORTGAGED);
  return sum(pledged.map((deed) => round(raisable(squares[deed], 0) / 10)));
}
