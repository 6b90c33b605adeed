// The rules and the box that a reader has made their own. Each is stored as the query of its link.

import { recall, remember } from "../base/memory.js";
import { readBox, writeBox } from "../rules/box.js";
import { differing, under } from "../rules/edition.js";
import { withRules } from "../rules/edits.js";
import { LinkReader, queryOf, readRules, writeRules } from "../rules/link.js";
import { lastGame, rememberGame } from "./last-game.js";

/**
 * @import { Box } from "../rules/box.js"
 * @import { Edition, Rules } from "../rules/edition.js"
 */

/** @param {string} key */
const stored = (key) => new LinkReader(recall(key));

/** @type {(edition: Edition) => Rules} */
export const ourRules = (edition) => readRules(edition, stored(`monocalc.rules.${edition.source}`));

/** @type {(edition: Edition, rules: Rules) => void} What changes in them changes in the reader's game too. */
export function keepRules(edition, rules) {
  const game = lastGame(edition);
  const changes = differing(under(edition, ourRules(edition)), { ...edition.rules, ...rules });
  remember(`monocalc.rules.${edition.source}`, queryOf(writeRules(rules)));
  if (game) rememberGame(edition, withRules(edition, game, changes));
}

/** @type {(edition: Edition) => Box} */
export const ourBox = (edition) => readBox(edition, stored(`monocalc.box.${edition.source}`));

/** @type {(edition: Edition, box: Box) => void} */
export const keepBox = (edition, box) =>
  remember(`monocalc.box.${edition.source}`, queryOf(writeBox(box)));
