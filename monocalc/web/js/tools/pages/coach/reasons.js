// The reasons behind a piece of advice: exact figures, each in a sentence.

import { groupOfDeed, restingPlace } from "../../game/edition.js";
import { afterTrade, withPlayer } from "../../game/edits.js";
import { canBuildOn, deedsOf, held, ownerOf } from "../../game/position.js";
import { sum } from "../../game/values.js";
import { interestDue } from "../../money/income.js";
import { gainFromStaying, perRound, rentsOwed } from "../../money/outlook.js";
import { chance, counted, listing, named, theSet } from "../../ui/words.js";
import { cash, data, edition } from "../game-data.js";
import { played } from "../own-rules.js";
import { oddsOf, staysOf } from "./odds.js";
import { risk } from "./risk.js";

/** @typedef {import("../../game/position.js").Position} Position */

/**
 * A position without those who are out, and a seat's place in it.
 * @param {Position} position
 * @param {number} seat
 * @returns {[Position, number]}
 */
function inPlay(position, seat) {
  const players = position.players.filter(({ isOut }) => !isOut);
  return [{ ...position, players, next: 0 }, players.indexOf(position.players[seat])];
}

/**
 * What a deed would do for a player's set, or against a rival's.
 * @param {Position} position
 * @param {number} seat
 * @param {number} deed
 */
export function stakeIn({ players }, seat, deed) {
  const group = groupOfDeed(edition, deed);
  const [own, size] = [held(players[seat], group) + 1, group.deeds.length];
  const rival = players.find((player, at) => at !== seat && held(player, group) + 1 === size);
  if (own === size) return `It completes ${theSet(group)}.`;
  if (rival) return `It stops ${named(rival.name)} from completing ${theSet(group)}.`;
  const all = `${size} ${group.name}${group.kind === "street" ? " streets" : ""}`;
  return `With it, ${named(players[seat].name)} would own ${own} of the ${all}.`;
}

/**
 * What awaits a player on a square.
 * @param {Position} position
 * @param {number} seat
 * @param {number} square
 */
export function aboutLanding(position, seat, square) {
  const { kind, group, amount } = edition.squares[square];
  if (restingPlace(played(position), square) !== square) {
    return `It leads to jail. ${aboutStaying(position, seat)}`;
  }
  if (amount) return `The tax is ${cash(amount)}.`;
  if (group && ownerOf(position, square) < 0)
    return `It is for sale. ${stakeIn(position, seat, square)}`;
  const rent = rentsOwed(edition, data.rents, position, seat)[square];
  if (!rent) return "No rent is due.";
  return `The rent is ${kind === "utility" ? `${rent} times the dice` : cash(rent)}.`;
}

/**
 * The chance that next turn's rent is more than the cash that a player is left with, if there is any.
 * @param {Position} position
 * @param {number} seat
 * @param {number} left
 */
export function dangerWith(position, seat, left) {
  const danger = risk(position, seat, Math.max(left, 0), false);
  return (
    danger > 0 &&
    `The chance of owing more than ${cash(Math.max(left, 0))} in rent next turn is ${chance(danger)}.`
  );
}

/**
 * @param {Position} whole
 * @param {number} wholeSeat
 */
export function aboutStaying(whole, wholeSeat) {
  const [position, seat] = inPlay(whole, wholeSeat);
  const { short, long } = staysOf(position);
  const own = oddsOf(position, { doubles_survive_jail: false }).earnings;
  const earnings = { short: short.earnings, long: long.earnings, own };
  const gain = gainFromStaying(played(position), earnings, position, seat);
  const unsold =
    sum(edition.groups.map((g) => g.deeds.length)) - position.players.flatMap(deedsOf).length;
  const forSale = ` ${gain > 0 ? "But it" : "It also"} means fewer chances to buy the ${counted(unsold, "property", "properties")} still for sale.`;
  return `On average, staying in jail ${gain > 0 ? "saves" : "costs"} ${cash(Math.abs(gain), 2)} a turn, compared with paying.${unsold ? forSale : ""}`;
}

/** @param {number} rent */
export const rentInWords = (rent) => cash(Math.abs(rent), Math.abs(rent) < 10 ? 2 : 0);

/**
 * What a plan for a player's deeds adds to their rent a round.
 * @param {Position} whole
 * @param {number} wholeSeat
 * @param {{ deeds: Record<number, number> }} plan
 */
export function rentAddedBy(whole, wholeSeat, plan) {
  const [position, seat] = inPlay(whole, wholeSeat);
  const owned = deedsOf(position.players[seat]); // and not one that it raises the cash for
  const deeds = Object.fromEntries(owned.map((deed) => [deed, plan.deeds[deed] ?? 0]));
  const [was, now] = [position, withPlayer(position, seat, { deeds })].map(
    (game) => perRound(played(game), oddsOf(game).earnings, game, seat).rentIn,
  );
  return now - was;
}

/**
 * @param {Position} position
 * @param {number} seat
 * @param {{ deeds: Record<number, number>, cash: number }} plan
 */
export function effectOfPlan(position, seat, plan) {
  const gain = rentAddedBy(position, seat, plan);
  return `${gain < 0 ? "gives up" : "adds"} ${rentInWords(gain)} in rent a round, and leaves ${cash(plan.cash)} in cash`;
}

/**
 * What a deal does to the sets, and the cash that it leaves each side to build with.
 * @param {Position} position
 * @param {import("../../../engine/host.js").Trade} trade
 */
export function stakesOfDeal(position, trade) {
  const { proposer, partner, pay } = trade;
  const owed = position.players.map((_, seat) =>
    interestDue(played(position), position, trade, seat),
  );
  const purses = position.players.map(
    ({ cash }, seat) => cash + (seat === proposer ? -pay : pay) - owed[seat],
  );
  const after = afterTrade(position, trade, purses);
  const sides = [proposer, partner].map((seat) => {
    const [was, now] = [position.players[seat], after.players[seat]];
    /** @type {(verb: string, test: (group: typeof edition.groups[0]) => boolean) => string[]} */
    const sets = (verb, test) => {
      const names = edition.groups.filter(test).map(theSet);
      return names.length ? [`${verb} ${listing(names)}`] : [];
    };
    const isNearer = (/** @type {typeof edition.groups[0]} */ group) =>
      held(now, group) > held(was, group) && held(now, group) + 1 === group.deeds.length;
    const changes = [
      ...sets("complete", (group) => canBuildOn(now, group) && !canBuildOn(was, group)),
      ...sets("break up", (group) => canBuildOn(was, group) && !canBuildOn(now, group)),
      ...sets("be one property short of", isNearer),
      ...(owed[seat] ? [`pay ${cash(owed[seat])} in mortgage interest`] : []),
      now.cash < 0 ? `need to raise ${cash(-now.cash)}` : `have ${cash(now.cash)} in cash`,
    ];
    return `${was.name} would ${listing(changes)}.`;
  });
  return `After this deal, ${sides.join(" ").replace(/^You /, "you ")}`;
}
