// A moment between two turns. Unlike Python's, it may be impossible: `faults` says how.

import { groupAt, inJail } from "./edition.js";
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
 * @property {boolean} [isOut] Bankrupt, in a recorded game.
 *
 * @typedef {object} Position
 * @property {Player[]} players In turn order.
 * @property {number} next The seat that rolls next.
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

/** @param {Position} position */
export const turnOrder = ({ players, next }) =>
  players.map((_, order) => (next + order) % players.length).filter((seat) => !players[seat].isOut);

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
 * @param {Edition} edition
 * @param {Position} position
 * @returns {string[]}
 */
export function faults(edition, position) {
  const { players } = position;
  const found = [];
  for (const [seat, player] of players.entries()) {
    if (players.findIndex(({ name }) => name.toLowerCase() === player.name.toLowerCase()) < seat) {
      found.push(`Two players are named ${quoted(player.name)}. Rename one.`);
    }
    for (const deed of deedsOf(player).filter((deed) => ownerOf(position, deed) < seat)) {
      const owners = `by ${players[ownerOf(position, deed)].name} and by ${player.name}`;
      found.push(`${edition.labels[deed]} is owned twice, ${owners}. Give it to one of them.`);
    }
    found.push(...edition.groups.flatMap((group) => buildingFault(edition, player, group) ?? []));
    if (player.jailTries && player.at !== inJail(edition)) {
      found.push(
        `${player.name} has tried for doubles, so must be In Jail. Place the token again.`,
      );
    }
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
      return `${built} has buildings, which need the whole set: ${name} lacks ${labels[deed]}.`;
    }
    if (deeds[deed] === MORTGAGED) {
      return `${labels[deed]} cannot be mortgaged while ${built} has buildings.`;
    }
    if (deeds[deed] < deeds[tallest] - 1) {
      const gap = `${built} is ${deeds[tallest] - deeds[deed]} ahead of ${labels[deed]}`;
      return `The houses are uneven: ${gap}, and streets of one set may differ by one at most.`;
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
