// The last game entered on this device, so that it follows the reader from one tool to the other.
// The games that it replaced are kept too. Each is stored as the query of its link.

import { ifAllowed, recall, remember } from "../base/memory.js";
import { LinkReader, queryOf, readPosition, writePosition } from "../rules/link.js";
import { openingOf } from "../rules/position.js";

/**
 * @typedef {import("../rules/edition.js").Edition} Edition
 * @typedef {import("../rules/position.js").Position} Position
 */

export const MOST_SET_ASIDE = 20;

/** @param {Position | undefined} position */
const textOf = (position) => position && queryOf(writePosition(position));

/** @param {Edition} edition */
const keyOf = (edition, slot = "") => `monocalc.game.${edition.source}${slot}`;

/** @type {(edition: Edition, slot: string, storage?: () => Storage) => Position[]} */
const read = (edition, slot, storage = () => localStorage) =>
  (ifAllowed(() => storage().getItem(keyOf(edition, slot))) ?? "")
    .split("\n")
    .filter(Boolean)
    .map((query) => readPosition(edition, new LinkReader(query)));

/** @type {(edition: Edition, slot: string, games: Position[], storage?: () => Storage) => void} */
const write = (edition, slot, games, storage = () => localStorage) =>
  ifAllowed(() => storage().setItem(keyOf(edition, slot), games.map(textOf).join("\n")));

/** @type {(one: Position | undefined, other: Position | undefined) => boolean} */
export const isSameGame = (one, other) => textOf(one) === textOf(other);

/** @type {(edition: Edition) => Position | undefined} */
export const lastGame = (edition) => read(edition, "").at(0);

/** @type {(edition: Edition, position: Position | undefined) => boolean} */
export const isLastGame = (edition, position) => isSameGame(lastGame(edition), position);

/** @type {(edition: Edition, position: Position) => void} */
export const rememberGame = (edition, position) => write(edition, "", [position]);

/** @typedef {{ isLive: boolean, mode: string, doubles: number, winner: number | null }} Followed */

/** @type {(edition: Edition) => Followed | undefined} How it was left, if its turns are being followed. */
export const followed = (edition) => ifAllowed(() => JSON.parse(recall(keyOf(edition, ".turns"))));

/** @type {(edition: Edition, state: Followed) => void} */
export function rememberFollowed(edition, { isLive, mode, doubles, winner }) {
  const text = isLive ? JSON.stringify({ isLive, mode, doubles, winner }) : "";
  remember(keyOf(edition, ".turns"), text);
}

/** @param {Edition} edition The latest first. */
export const gamesSetAside = (edition) => read(edition, ".aside");

/**
 * Put another game in the last one's place, which is set aside unless nothing was entered in it.
 * @param {Edition} edition
 * @param {Position} position
 */
export function replaceLastGame(edition, position) {
  const entered = read(edition, "").filter(
    (game) => !isSameGame(game, openingOf(edition, game.players.length)),
  );
  const kept = new Map([...entered, ...gamesSetAside(edition)].map((game) => [textOf(game), game]));
  kept.delete(textOf(position));
  write(edition, ".aside", [...kept.values()].slice(0, MOST_SET_ASIDE));
  rememberGame(edition, position);
}

/** @param {Edition} edition The game before this tab's latest trade, and after it. */
export const lastTrade = (edition) => read(edition, ".trade", () => sessionStorage);

/**
 * Whether the reader's game is this one after a trade, so that they have come back from making it.
 * @param {Edition} edition
 * @param {Position} position
 */
export function isBeforeTrade(edition, position) {
  const [before, after] = lastTrade(edition);
  return isSameGame(before, position) && isLastGame(edition, after);
}

/**
 * If it is the reader's game, the trade is made in it, in place of any that they came back from.
 * @param {Edition} edition
 * @param {Position} before
 * @param {Position} after
 */
export function rememberTrade(edition, before, after) {
  if (isLastGame(edition, before) || isBeforeTrade(edition, before)) rememberGame(edition, after);
  write(edition, ".trade", [before, after], () => sessionStorage);
}
