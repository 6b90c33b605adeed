// The last game entered on this device, so that it follows the reader from one tool to the other.

import { LinkReader, queryOf } from "../game/link.js";
import { readPosition, writePosition } from "../game/position-link.js";

/** @typedef {import("../game/edition.js").Edition} Edition */

/** @param {Edition} edition */
const keyFor = (edition) => `monocalc.game.${edition.source}`;

/**
 * @param {Edition} edition
 * @param {import("../game/position.js").Position} position
 */
export function rememberGame(edition, position) {
  try {
    localStorage.setItem(keyFor(edition), queryOf(writePosition(position)));
  } catch {
    // Storage is refused in some private windows; the link still holds the game.
  }
}

/** @param {Edition} edition */
export function lastGame(edition) {
  try {
    const query = localStorage.getItem(keyFor(edition));
    return query ? readPosition(edition, new LinkReader(query)) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Whether a link holds the last game.
 * @param {Edition} edition
 * @param {string} query
 */
export const isLastGame = (edition, query) =>
  JSON.stringify(lastGame(edition)) ===
  JSON.stringify(readPosition(edition, new LinkReader(query)));
