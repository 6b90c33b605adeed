// What a tap does to a position. Each gives a new one, and leaves the old as it was.

import { differing, groupOfDeed, inJail, restingPlace, under } from "./edition.js";
import {
  deedsOf,
  HOTEL,
  hasPot,
  MORTGAGED,
  namesOf,
  newPlayer,
  openingOf,
  ownerOf,
  withNames,
} from "./position.js";
import { refusal } from "./values.js";

/**
 * @typedef {import("./edition.js").Edition} Edition
 * @typedef {import("./position.js").Position} Position
 * @typedef {(edition: Edition, position: Position, place: number, seat: number) => Position} Edit
 */

/**
 * @param {Position} position
 * @param {number} seat
 * @param {Partial<import("./position.js").Player>} changes
 * @returns {Position}
 */
export const withPlayer = (position, seat, changes) => ({
  ...position,
  players: position.players.with(seat, { ...position.players[seat], ...changes }),
});

/** @type {(edition: Edition, position: Position, changes: Position["rules"]) => Position} One that has not begun starts as they say. */
export function withRules(edition, position, changes) {
  const rules = differing(edition, { ...position.rules, ...changes });
  const [was, start] = [position.rules, rules].map((own) =>
    openingOf(under(edition, own), position.players.length),
  );
  const isBegun = position.players.some(
    (player, seat) => player.at || deedsOf(player).length || player.cash !== was.players[seat].cash,
  );
  const { players } = withNames(start, namesOf(position.players));
  const pot = hasPot(under(edition, rules)) ? Math.max(position.pot, start.pot) : 0;
  return { ...position, rules, pot, ...(!isBegun && { players, pot: start.pot }) };
}

/**
 * Hand a deed, as it stands, to a seat; -1 is the bank.
 * @param {Position} position
 * @param {number} deed
 * @param {number} taker
 * @returns {Position}
 */
export function handOver(position, deed, taker) {
  const state = position.players[ownerOf(position, deed)]?.deeds[deed] ?? 0;
  const players = position.players.map((player, seat) => {
    const { [deed]: _, ...kept } = player.deeds;
    return { ...player, deeds: seat === taker ? { ...kept, [deed]: state } : kept };
  });
  return { ...position, players };
}

/** @type {Edit} Give a deed to a player, or back to the bank if it is theirs alone. */
export function own(edition, position, place, seat) {
  groupOfDeed(edition, place);
  const owners = position.players.filter(({ deeds }) => place in deeds).length;
  return handOver(position, place, owners === 1 && ownerOf(position, place) === seat ? -1 : seat);
}

/** @type {Edit} Add a house, and others where the set must keep up. */
export function build(edition, position, place) {
  const { kind, tallest } = groupOfDeed(edition, place);
  if (kind !== "street") {
    throw refusal("only-streets", { built: edition.labels[place] });
  }
  return restate(edition, position, place, (state, now, isTapped) => {
    const houses = Math.min(Math.max(now, 0), edition.rules.houses_before_hotel);
    const level = houses < edition.rules.houses_before_hotel ? houses + 1 : HOTEL;
    if (level > tallest) {
      throw refusal("too-few-buildings", { square: edition.labels[place] });
    }
    return isTapped ? level : Math.max(state, houses);
  });
}

/** @type {Edit} Take a house away, and others where the set must keep down. */
export const sell = (edition, position, place) =>
  restate(edition, position, place, (state, now, isTapped) => {
    const level = Math.min(Math.max(now - 1, 0), edition.rules.houses_before_hotel);
    return Math.min(state, isTapped ? level : Math.max(now, 1));
  });

/** @type {Edit} */
export const mortgage = (edition, position, place) =>
  restate(edition, position, place, (state, _, isTapped) => {
    if (!isTapped) return state;
    if (state > 0) throw refusal("sell-first", { square: edition.labels[place] });
    return state === MORTGAGED ? 0 : MORTGAGED;
  });

/** @type {Edit} */
export function move(edition, position, place, seat) {
  const at = restingPlace(edition, place);
  const jailTries = at === inJail(edition) ? position.players[seat].jailTries : 0;
  return withPlayer(position, seat, { at, jailTries });
}

/**
 * @param {Edition} edition
 * @param {Position} position
 */
export function addPlayer(edition, position) {
  const { players } = position;
  let number = players.length;
  while (players.some(({ name }) => name === newPlayer(edition, number).name)) number++;
  return { ...position, players: [...players, newPlayer(edition, number)] };
}

/**
 * @param {Position} position
 * @param {number} seat
 */
export function removePlayer(position, seat) {
  const players = position.players.toSpliced(seat, 1);
  const moved = (/** @type {number} */ other) => (other - Number(seat < other)) % players.length;
  return {
    ...position,
    players,
    next: moved(position.next),
    ...(position.starter && { starter: moved(position.starter) }),
  };
}

/**
 * Give a new state to each deed that the tapped deed's owner has of its set.
 * @param {Edition} edition
 * @param {Position} position
 * @param {number} place
 * @param {(state: number, tappedState: number, isTapped: boolean) => number} next
 */
function restate(edition, position, place, next) {
  const [group, seat] = [groupOfDeed(edition, place), ownerOf(position, place)];
  if (seat < 0) throw refusal("needs-an-owner", { square: edition.labels[place] });
  const { deeds } = position.players[seat];
  const changed = group.deeds
    .filter((deed) => deed in deeds)
    .map((deed) => [deed, next(deeds[deed], deeds[place], deed === place)]);
  return withPlayer(position, seat, { deeds: { ...deeds, ...Object.fromEntries(changed) } });
}

/**
 * The position after a trade.
 * @param {Position} position
 * @param {import("./position.js").Trade} trade
 * @param {number[]} cash By seat: what the engine says that it leaves each side.
 */
export function afterTrade(position, { proposer, partner, deeds, jailCards }, cash) {
  let after = position;
  for (const [giver, taker, cards] of [
    [proposer, partner, jailCards],
    [partner, proposer, -jailCards],
  ]) {
    for (const deed of deeds) {
      if (ownerOf(position, deed) === giver) after = handOver(after, deed, taker);
    }
    const held = position.players[taker].jailCards;
    after = withPlayer(after, taker, { cash: cash[taker], jailCards: held + cards });
  }
  return after;
}
