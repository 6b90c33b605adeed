// What lies ahead of each player: income, rents and jail, as in `monocalc.money.outlook`.

import { inJail } from "../game/edition.js";
import { deedsOf, HOTEL, housesAt, ownerOf } from "../game/position.js";
import { sum } from "../game/values.js";
import { stateOf, stopsOf } from "../odds/chain.js";
import { totalOver } from "../odds/short-run.js";
import { rentDue } from "./earnings.js";
import { levelOf, rentRoll } from "./income.js";

/**
 * @typedef {import("../game/edition.js").Edition} Edition
 * @typedef {import("../game/position.js").Position} Position
 * @typedef {import("./income.js").Earnings} Earnings
 * @typedef {import("./earnings.js").Rents} Rents
 */

/**
 * What a player gets and pays in an average round.
 * @param {Edition} edition
 * @param {Earnings} earnings
 * @param {Position} position
 * @param {number} seat
 */
export function perRound(edition, earnings, { players }, seat) {
  const { bank, rollsPerTurn } = earnings;
  const rents = players.map(
    (player) => rentRoll(edition, earnings, player) * rollsPerTurn * collected(edition, earnings),
  );
  const states = deedsOf(players[seat]).map((deed) => players[seat].deeds[deed]);
  const repairs =
    bank.perHouse * sum(states.map(housesAt)) +
    bank.perHotel * states.filter((state) => state === HOTEL).length;
  const [rentIn, rentOut] = [rents[seat] * (players.length - 1), sum(rents) - rents[seat]];
  const fromBank = wage(earnings) + repairs * rollsPerTurn;
  return { rentIn, rentOut, fromBank, net: rentIn - rentOut + fromBank };
}

/**
 * The chance that the rents of a player's next turn come to more than a sum.
 * @param {Edition} edition
 * @param {import("../odds/chain.js").Chain} chain
 * @param {Rents} rents
 * @param {Position} position
 * @param {number} seat
 * @param {number} limit
 */
export function riskOfRentOver(edition, chain, rents, position, seat, limit) {
  const { at, jailTries } = position.players[seat];
  const due = rentsOwed(edition, rents, position, seat);
  /** @type {(stop: import("../odds/chain.js").Outcome, dice: number) => number} */
  const charged = (stop, dice) => {
    const [rent, owner] = [due[stop.place], position.players[ownerOf(position, stop.place)]];
    if (rent === undefined) return 0;
    const share = owner.at === inJail(edition) ? edition.rules.jail_rent_share : 1;
    return Math.round(Math.round(rentDue(edition, rents, stop, dice, rent)) * share);
  };
  return totalOver(chain, stateOf(at, jailTries), limit, (step) =>
    sum(stopsOf(step).map((stop) => charged(stop, step.total))),
  );
}

/**
 * By place: the rent on the card of each deed of a player's rivals.
 * @param {Edition} edition
 * @param {Rents} rents
 * @param {Position} position
 * @param {number} seat
 */
export const rentsOwed = (edition, rents, position, seat) =>
  edition.names.map((_, place) => {
    const owner = ownerOf(position, place);
    if (owner < 0 || owner === seat) return undefined;
    return rents.byLevel[place][levelOf(edition, position.players[owner], place)];
  });

/**
 * What the long stay saves in rent less what it loses in income, per turn against the short.
 * @param {Edition} edition
 * @param {Record<"short" | "long" | "own", Earnings>} stays The last is the game's own.
 * @param {Position} position
 * @param {number} seat
 */
export function gainFromStaying(edition, stays, { players }, seat) {
  const rivals = players.toSpliced(seat, 1);
  /** @param {(earnings: Earnings) => number} figure */
  const lessIfLong = (figure) => figure(stays.short) - figure(stays.long);
  /** @type {(earnings: Earnings, owners: typeof players) => number} */
  const due = (earnings, owners) =>
    earnings.rollsPerTurn * sum(owners.map((owner) => rentRoll(edition, earnings, owner)));
  const ownRents = due(stays.own, [players[seat]]) * rivals.length;
  const saved = lessIfLong((earnings) => due(earnings, rivals));
  const lost = lessIfLong((earnings) => wage(earnings) + ownRents * collected(edition, earnings));
  return saved - lost;
}

/**
 * What the bank pays a player in a turn, before repairs.
 * @param {Earnings} earnings
 */
const wage = ({ bank, rollsPerTurn }) => bank.net * rollsPerTurn;

/**
 * The share of the rents due that is paid, if an owner in jail collects less.
 * @param {Edition} edition
 * @param {Earnings} earnings
 */
const collected = ({ rules }, { jailed }) => 1 - jailed * (1 - rules.jail_rent_share);
