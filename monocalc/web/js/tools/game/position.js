// A moment between two turns. Unlike Python's, it may be impossible: `faults` says how.

import { destination, groupAt, inJail, restingPlace, under } from "./edition.js";
import { SPEED_DIE_CASH, speedDieFault } from "./rules.js";
import { quoted, sum } from "./values.js";

/**
 * @typedef {import("./edition.js").Edition} Edition
 * @typedef {import("./edition.js").Group} Group
 *
 * @typedef {object} Player
 * @property {string} name
 * @property {number} cash
 * @property {number} at A place.
 * @property {number} jailTries
 * @property {number} jailCards
 * @property {Record<number, number>} deeds By square: 0 to 4 houses, `HOTEL` or `MORTGAGED`.
 * @property {boolean} [firstLap] Has yet to reach Go, and so rolls no Speed Die.
 * @property {boolean} [isOut] Bankrupt, in a watched game.
 *
 * @typedef {object} Position
 * @property {Player[]} players In turn order.
 * @property {number} next The seat that rolls next.
 * @property {number} [starter] The seat that begins each round of a timed game.
 * @property {number} [winner] Once a game is won.
 * @property {number} pot
 * @property {import("./edition.js").Rules} rules Those that differ from the edition's.
 */

export const HOTEL = 5;
export const MORTGAGED = -1;
export const FEWEST_PLAYERS = 2;
export const MOST_PLAYERS = 8;

/**
 * @param {Edition} edition
 * @param {number} seat
 * @returns {Player}
 */
export const newPlayer = (edition, seat) => ({
  name: `Player ${seat + 1}`,
  cash: edition.starting_cash,
  at: 0,
  jailTries: 0,
  jailCards: 0,
  deeds: {},
});

/**
 * @param {Player[]} players
 * @returns {Position}
 */
export const positionOf = (players) => ({ players, next: 0, pot: 0, rules: {} });

/**
 * The start of a game.
 * @param {Edition} edition
 * @param {number} count Of the players.
 */
export function openingOf(edition, count) {
  const cash = edition.starting_cash + SPEED_DIE_CASH;
  const extra = edition.rules.speed_die && { cash, firstLap: true };
  return positionOf(
    Array.from({ length: count }, (_, seat) => ({ ...newPlayer(edition, seat), ...extra })),
  );
}

/** @param {Pick<Position, "players" | "next">} position */
export const turnOrder = ({ players, next }) =>
  players.map((_, order) => (next + order) % players.length).filter((seat) => !players[seat].isOut);

/**
 * The same game with only some of its seats, of which the first rolls next.
 * @param {Position} position
 * @param {number[]} order
 * @returns {Position}
 */
export function inOrder(position, order = turnOrder(position)) {
  const [starter] = turnOrder({ ...position, next: position.starter ?? 0 });
  const players = order.map((seat) => position.players[seat]);
  return { ...position, players, next: 0, starter: order.indexOf(starter) };
}

/**
 * The seat that owns a deed, or -1.
 * @param {Position} position
 * @param {number} deed
 */
export const ownerOf = ({ players }, deed) => players.findIndex(({ deeds }) => deed in deeds);

/** @param {Player} player */
export const deedsOf = (player) => Object.keys(player.deeds).map(Number);

/**
 * How many deeds of a set a player holds.
 * @param {Player} player
 * @param {Group} group
 */
export const held = (player, group) => group.deeds.filter((deed) => deed in player.deeds).length;

/**
 * Whether a player holds all of a colour set.
 * @param {Player} player
 * @param {Group} group
 */
export const canBuildOn = (player, group) =>
  group.kind === "street" && held(player, group) === group.deeds.length;

/** @param {number} state */
export const housesAt = (state) => (state > 0 && state < HOTEL ? state : 0);

/**
 * The buildings left in the bank.
 * @param {Edition} edition
 * @param {Position} position
 */
export function supply(edition, { players }) {
  const states = players.flatMap(({ deeds }) => Object.values(deeds));
  const hotels = states.filter((state) => state === HOTEL).length;
  return { houses: edition.houses - sum(states.map(housesAt)), hotels: edition.hotels - hotels };
}

/** @param {Edition} edition */
export const jailCardsIn = ({ decks }) =>
  Object.values(decks)
    .flat()
    .filter((card) => card.do === "jail_free").length;

/**
 * Every reason why a position could not arise.
 * @param {Edition} board
 * @param {Position} position
 * @returns {string[]}
 */
export function faults(board, position) {
  const [edition, { players }] = [under(board, position.rules), position];
  const found = edition.rules.speed_die ? [speedDieFault(edition)].filter(Boolean) : [];
  for (const [seat, player] of players.entries()) {
    if (players.findIndex(({ name }) => name.toLowerCase() === player.name.toLowerCase()) < seat) {
      found.push(`Two players are named ${quoted(player.name)}. Rename one.`);
    }
    for (const deed of deedsOf(player).filter((deed) => ownerOf(position, deed) < seat)) {
      const owners = `by ${players[ownerOf(position, deed)].name} and by ${player.name}`;
      found.push(`${edition.labels[deed]} is owned twice, ${owners}. Give it to one of them.`);
    }
    found.push(...edition.groups.flatMap((group) => buildingFault(edition, player, group) ?? []));
    const misplaced = tokenFault(edition, player);
    if (misplaced) found.push(`${player.name} ${misplaced} Place the token again.`);
    if (player.jailCards && !edition.rules.cards) {
      found.push(`${player.name} cannot hold a jail card: these rules have no cards.`);
    }
  }
  if (position.pot && !edition.rules.free_parking_pot) {
    found.push("There is money on Free Parking, but the house rule free_parking_pot is off.");
  }
  const cards = jailCardsIn(edition);
  const left = {
    ...supply(edition, position),
    cards: cards - sum(players.map((p) => p.jailCards)),
  };
  /** @type {[string, number, number][]} */
  const stocks = [
    ["houses", edition.houses, left.houses],
    ["hotels", edition.hotels, left.hotels],
    ["jail cards", cards, left.cards],
  ];
  for (const [what, most, spare] of stocks.filter(([, , spare]) => spare < 0)) {
    found.push(`The players have ${most - spare} ${what}, but the game has only ${most}.`);
  }
  return found;
}

/**
 * @param {Edition} edition
 * @param {Player} player
 */
function tokenFault(edition, { at, jailTries }) {
  const { squares, decks, rules, labels } = edition;
  if (at === inJail(edition)) {
    const cards = Object.values(decks).flat();
    const canBeJailed =
      (rules.three_doubles && rules.dice === 2) ||
      (rules.go_to_jail && squares.some(({ kind }) => kind === "go_to_jail")) ||
      (rules.cards && cards.some((card) => card.do === "jail"));
    return !canBeJailed && "cannot be In Jail: under these rules nothing sends a token there.";
  }
  if (restingPlace(edition, at) !== at) {
    return `cannot be on ${labels[at]}: it sends a token straight to jail.`;
  }
  const draws = rules.cards && squares[at].kind === "card";
  if (
    draws &&
    decks[squares[at].deck].every((card) => destination(edition, card, at) !== undefined)
  ) {
    return `cannot be on ${labels[at]}: every card there moves a token on.`;
  }
  return jailTries > 0 && "has tried for doubles, so must be In Jail.";
}

/**
 * @param {Edition} edition
 * @param {Player} player
 * @param {Group} group
 */
function buildingFault({ labels }, { deeds, name }, group) {
  const [tallest] = group.deeds
    .filter((deed) => deeds[deed] > 0)
    .sort((a, b) => deeds[b] - deeds[a]);
  if (tallest === undefined) return undefined;
  const built = labels[tallest];
  if (group.kind !== "street") return `${built} cannot have buildings: only streets can.`;
  for (const deed of group.deeds) {
    if (!(deed in deeds)) {
      return `Buildings on ${built} need the whole set, but ${name} does not own ${labels[deed]}.`;
    }
    if (deeds[deed] === MORTGAGED) {
      return `${labels[deed]} cannot be mortgaged while ${built} has buildings.`;
    }
    if (deeds[deed] < deeds[tallest] - 1) {
      const gap = `${built} has ${deeds[tallest] - deeds[deed]} more than ${labels[deed]}`;
      return `The houses are uneven: ${gap}. Streets of one set may differ by one house at most.`;
    }
  }
  return undefined;
}

/**
 * A deed's state in words; empty if it is bare.
 * @param {number} state
 */
export function stateName(state) {
  if (state === MORTGAGED) return "mortgaged";
  if (state === HOTEL) return "a hotel";
  return state ? `${state} ${state === 1 ? "house" : "houses"}` : "";
}

/**
 * Whether any deed of this deed's set has a building.
 * @param {Edition} edition
 * @param {Position} position
 * @param {number} deed
 */
export const setIsBuilt = (edition, { players }, deed) =>
  players.some(({ deeds }) => groupAt(edition, deed)?.deeds.some((other) => deeds[other] > 0));
