// The rules' constants, and switches as people type them.

import { choice, InputError, quoted, truth, whole } from "./values.js";

export const DOUBLES_TO_JAIL = 3;
export const MOST_JAIL_TURNS = 3;
export const FEWEST_SIDES = 2;
export const MOST_SIDES = 100;

/** @type {Record<string, number>} */
const JAIL_TRIES = { short: 0, 1: 1, 2: 2, long: MOST_JAIL_TURNS };

/**
 * The turns on which a jailed player tries for doubles instead of paying first.
 * @param {import("./edition.js").Rules} rules
 */
export const jailTries = (rules) =>
  Math.min(JAIL_TRIES[rules.jail], MOST_JAIL_TURNS - rules.pay_before_last_try);

/**
 * A switch's proper name and checked value.
 * @param {import("./edition.js").Rules} rules
 * @param {string} given
 * @param {unknown} value
 * @returns {[string, unknown]}
 */
export function readSwitch(rules, given, value) {
  const name = choice(given, Object.keys(rules), "rule");
  if (name === "sides") return [name, whole(value, FEWEST_SIDES, MOST_SIDES)];
  if (name === "jail") return [name, choice(value, Object.keys(JAIL_TRIES), "jail stay")];
  return [name, name === "jail_rent_share" ? share(value) : truth(value)];
}

/** @param {unknown} value */
function share(value) {
  const [, digits, percent] = /^\s*([\d.e-]+)\s*(%?)\s*$/.exec(String(value)) ?? [];
  const number = Number(digits) / (percent ? 100 : 1);
  if (number >= 0 && number <= 1) return number;
  throw new InputError(`expected a share from 0 to 1, such as 0.5, not ${quoted(value)}.`);
}
