// A moment between two turns. Unlike Python's, it may be impossible: `faults` says how.

import { say } from "../messages/words.js";
import {
  destination,
  groupAt,
  inJail,
  restingPlace,
  rulesFault,
  SPEED_DIE_CASH,
  under,
} from "./edition.js";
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
 * @property {boolean} [firstLap] Has yet to reach Go: so rolls no Speed Die, or may not buy.
 * @property {boolean} [isOut] Bankrupt, in a watched game.
 *
 * @typedef {object} Position
 * @property {Player[]} players In turn order.
 * @property {number} next The seat that rolls next.
 * @property {number} [starter] The seat that begins each round of a timed game.
 * @property {number[]} [worths] In a timed game that is being played.
 * @property {number} [winner] Once a game is won.
 * @property {number} pot
 * @property {import("./edition.js").Rules} rules Those that differ from the edition's.
 *
 * @typedef {object} Trade Each deed goes to the other side.
 * @property {number} proposer
 * @property {number} partner
 * @property {number[]} deeds
 * @property {number} pay From the proposer to the partner; negative the other way.
 * @property {number} jailCards Likewise.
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
  name: say("unnamed", { count: seat + 1 }),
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
  const { speed_die, buy_on_first_lap, pot_start: pot } = edition.rules;
  const cash = edition.starting_cash + SPEED_DIE_CASH * edition.scale * speed_die;
  const extra = { cash, ...((speed_die || !buy_on_first_lap) && { firstLap: true }) };
  const seated = Array.from({ length: count }, (_, seat) => ({
    ...newPlayer(edition, seat),
    ...extra,
  }));
  return { ...positionOf(seated), pot };
}

/** @type {(position: Position, names: string[]) => Position} By seat. */
export const withNames = (position, names) => ({
  ...position,
  players: position.players.map((player, seat) => ({ ...player, name: names[seat] })),
});

/** @param {{ name: string }[]} players */
export const namesOf = (players) => players.map(({ name }) => name);

/** @param {Pick<Position, "players" | "next">} position */
export const turnOrder = ({ players, next }) =>
  players.map((_, order) => (next + order) % players.length).filter((seat) => !players[seat].isOut);

/**
 * The same game with only the seats that are still in, of which the first rolls next.
 * @param {Position} position
 * @returns {Position}
 */
export function inOrder(position) {
  const order = turnOrder(position);
  const [starter] = turnOrder({ ...position, next: position.starter ?? 0 });
  const players = order.map((seat) => position.players[seat]);
  const [ending, out] = [position.rules.ends_at_bankruptcy, position.players.length - order.length];
  const rules = { ...position.rules, ...(ending > out && { ends_at_bankruptcy: ending - out }) };
  return { ...position, players, rules, next: 0, starter: order.indexOf(starter) };
}

/** @param {Position} position Gives only the players who are still in, from the one who rolls next. */
export const survivors = (position) =>
  positionOf(turnOrder(position).map((seat) => position.players[seat]));

/**
 * The seat that owns a deed, or -1.
 * @param {Position} position
 * @param {number} deed
 */
export const ownerOf = ({ players }, deed) => players.findIndex(({ deeds }) => deed in deeds);

/** @param {Player} player */
export const deedsOf = (player) => Object.keys(player.deeds).map(Number);

/** @param {number} state */
export const housesAt = (state) => (state > 0 && state < HOTEL ? state : 0);

/**
 * The buildings left in the bank.
 * @param {Edition} edition
 * @param {Position} position
 */
function supply(edition, { players }) {
  const states = players.flatMap(({ deeds }) => Object.values(deeds));
  const hotels = states.filter((state) => state === HOTEL).length;
  return { houses: edition.houses - sum(states.map(housesAt)), hotels: edition.hotels - hotels };
}

/** @param {Edition} edition */
export const jailCardsIn = ({ cards }) => cards.filter((card) => card.do === "jail_free").length;

/**
 * Every reason why a position could not arise.
 * @param {Edition} board
 * @param {Position} position
 * @returns {string[]}
 */
export function faults(board, position) {
  const [edition, { players }] = [under(board, position.rules), position];
  const found = [rulesFault(edition), dealFault(edition, players)].filter(Boolean);
  for (const [seat, player] of players.entries()) {
    if (players.findIndex(({ name }) => name.toLowerCase() === player.name.toLowerCase()) < seat) {
      found.push(say("same-name", { given: quoted(player.name) }));
    }
    for (const deed of deedsOf(player).filter((deed) => ownerOf(position, deed) < seat)) {
      const owners = { who: players[ownerOf(position, deed)].name, whom: player.name };
      found.push(say("owned-twice", { square: edition.labels[deed], ...owners }));
    }
    found.push(...edition.groups.flatMap((group) => buildingFault(edition, player, group) ?? []));
    const [cause, square] = [tokenFault(edition, player), edition.labels[player.at]];
    if (cause) found.push(say("misplaced", { cause, square, who: player.name }));
    if (player.jailCards && !edition.rules.cards) {
      found.push(say("no-cards-to-hold", { who: player.name }));
    }
  }
  if (position.pot && !hasPot(edition)) {
    found.push(say("pot-without-rule"));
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
    ["cards", cards, left.cards],
  ];
  for (const [what, most, spare] of stocks.filter(([, , spare]) => spare < 0)) {
    found.push(say("too-many", { what, count: most - spare, most }));
  }
  return found;
}

/** @param {Edition} edition */
export const hasPot = ({ rules }) => rules.free_parking_pot || rules.pot_start > 0;

/** @type {(edition: Edition, players: Player[]) => string} Deeds are dealt only if nobody has any. */
function dealFault({ rules: { dealt, dealt_free }, squares }, players) {
  if (!dealt || players.some((player) => deedsOf(player).length)) return "";
  const prices = squares.flatMap(({ group, price }) => (group ? price : [])).sort((a, b) => b - a);
  const about = { count: dealt, most: prices.length, amount: sum(prices.slice(0, dealt)) };
  if (dealt * players.length > prices.length) return say("too-many-dealt", about);
  const isTooDear = !dealt_free && players.some(({ cash }) => cash < about.amount);
  return isTooDear ? say("dealt-too-dear", about) : "";
}

/**
 * @param {Edition} edition
 * @param {Player} player
 */
function tokenFault(edition, { at, jailTries }) {
  const { squares, decks, rules, cards } = edition;
  if (at === inJail(edition)) {
    const canBeJailed =
      (rules.three_doubles && rules.dice === 2) ||
      (rules.go_to_jail && squares.some(({ kind }) => kind === "go_to_jail")) ||
      (rules.cards && cards.some((card) => card.do === "jail"));
    return canBeJailed ? jailTries >= rules.most_jail_turns && "too_long" : "never_jailed";
  }
  if (restingPlace(edition, at) !== at) return "sends_to_jail";
  const draws = rules.cards && squares[at].kind === "card";
  if (
    draws &&
    decks[squares[at].deck].every((card) => destination(edition, card, at) !== undefined)
  )
    return "cards_move_on";
  return jailTries > 0 && "has_tried";
}

/**
 * @param {Edition} edition
 * @param {Player} player
 * @param {Group} group
 */
function buildingFault({ labels, rules: { houses_before_hotel: most } }, { deeds, name }, group) {
  const [tallest] = group.deeds
    .filter((deed) => deeds[deed] > 0)
    .sort((a, b) => deeds[b] - deeds[a]);
  if (tallest === undefined) return undefined;
  const built = labels[tallest];
  if (group.kind !== "street") return say("only-streets", { built });
  for (const deed of group.deeds) {
    const count = Math.min(deeds[tallest], most + 1) - deeds[deed];
    const about = { built, square: labels[deed], who: name, count, most };
    if (housesAt(deeds[deed]) > most) return say("too-many-houses", about);
    if (!(deed in deeds)) return say("needs-whole-set", about);
    if (deeds[deed] === MORTGAGED) return say("mortgaged-but-built", about);
    if (about.count > 1) return say("uneven", about);
  }
  return undefined;
}

/**
 * Whether any deed of this deed's set has a building.
 * @param {Edition} edition
 * @param {Position} position
 * @param {number} deed
 */
export const setIsBuilt = (edition, { players }, deed) =>
  players.some(({ deeds }) => groupAt(edition, deed)?.deeds.some((other) => deeds[other] > 0));
