// The chain and the earnings under a game's rules, each worked out once.

import { under } from "../../game/edition.js";
import { InputError } from "../../game/values.js";
import { earningsOn } from "../../money/earnings.js";
import { buildChain } from "../../odds/chain.js";
import { data } from "../game-data.js";
import { played } from "../own-rules.js";

/**
 * @typedef {import("../../game/position.js").Position} Position
 *
 * @typedef {object} Odds
 * @property {import("../../odds/chain.js").Chain} chain
 * @property {import("../../money/income.js").Earnings} earnings
 */

/** @type {Map<string, Odds>} */
const solved = new Map();

/**
 * @param {Position} position
 * @param {import("../../game/edition.js").Rules} [switches] In place of the game's own.
 */
export function oddsOf(position, switches = {}) {
  const edition = under(played(position), switches);
  const key = JSON.stringify({ ...edition.rules, rounds: 0 });
  let odds = solved.get(key);
  if (!odds) {
    const chain = buildChain(edition);
    odds = { chain, earnings: earningsOn(edition, chain, data.rents) };
    solved.set(key, odds);
  }
  return odds;
}

/**
 * Under the short stay and the long.
 * @param {Position} position
 */
export const staysOf = (position) => ({
  short: oddsOf(position, { jail: "short", doubles_survive_jail: false }),
  long: oddsOf(position, { jail: "long", doubles_survive_jail: false }),
});

/**
 * Why a game's rules leave it without odds, if they do.
 * @param {Position} position
 */
export function oddsFaults(position) {
  try {
    oddsOf(position);
    staysOf(position);
    return [];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [error.message];
  }
}
