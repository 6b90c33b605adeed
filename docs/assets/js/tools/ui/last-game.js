// The last game entered on this device, so that it follows the reader from one tool to the other.
// The game that it replaced is kept too.

import { LinkReader, queryOf } from "../game/link.js";
import { readPosition, writePosition } from "../game/position-link.js";

/**
 * @typedef {import("../game/edition.js").Edition} Edition
 * @typedef {import("../game/position.js").Position} Position
 */

const ASIDE = ".aside";

/** @param {Position | undefined} position */
const textOf = (position) => position && queryOf(writePosition(position));

/**
 * @param {Edition} edition
 * @param {Position | undefined} position
 */
export function rememberGame(edition, position, slot = "") {
  const text = textOf(position);
  try {
    if (text) localStorage.setItem(`monocalc.game.${edition.source}${slot}`, text);
  } catch {
    // Storage is refused in some private windows; the link still holds the game.
  }
}

/** @param {Edition} edition */
export function lastGame(edition, slot = "") {
  try {
    const query = localStorage.getItem(`monocalc.game.${edition.source}${slot}`);
    return query ? readPosition(edition, new LinkReader(query)) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {Edition} edition
 * @param {Position | undefined} position
 */
export const isLastGame = (edition, position) => textOf(lastGame(edition)) === textOf(position);

/**
 * Before another game takes its place. One in which nothing was entered is not worth keeping.
 * @param {Edition} edition
 */
export function setLastGameAside(edition) {
  const game = lastGame(edition);
  const isBlank = game?.players.every(({ deeds, at }) => !at && !Object.keys(deeds).length);
  if (!isBlank) rememberGame(edition, game, ASIDE);
}

/** @param {Edition} edition */
export const gameSetAside = (edition) => lastGame(edition, ASIDE);
