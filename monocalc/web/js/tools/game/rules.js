// The rules' constants, and switches as people type them.

import { choice, InputError, quoted, truth, whole } from "./values.js";

export const DOUBLES_TO_JAIL = 3;
export const MOST_JAIL_TURNS = 3;
export const FEWEST_SIDES = 2;
export const MOST_SIDES = 100;
export const MOST_ROUNDS = 1000;

// The Speed Die's faces. Those below the Bus are numbers.
export const [BUS, MR_MONOPOLY] = [4, 5];
export const SPEED_DIE = [1, 2, 3, BUS, MR_MONOPOLY, MR_MONOPOLY];
export const SPEED_DIE_CASH = 1000;
const [MOST_SIDES_WITH_SPEED_DIE, MOST_SQUARES_WITH_SPEED_DIE] = [20, 100];

/** @type {Record<string, number>} */
const JAIL_TRIES = { short: 0, 1: 1, 2: 2, long: MOST_JAIL_TURNS };

/**
 * The turns on which a jailed player tries for doubles instead of paying first.
 * @param {import("./edition.js").Rules} rules
 */
export const jailTries = (rules) =>
  Math.min(JAIL_TRIES[rules.jail], MOST_JAIL_TURNS - rules.pay_before_last_try);

/**
 * Why an edition cannot be played with the Speed Die, if it cannot.
 * @param {import("./edition.js").Edition} edition
 */
export function speedDieFault({ rules, squares }) {
  if (rules.dice === 1) {
    return "The Speed Die needs two white dice, for its Bus and its three of a kind.";
  }
  if (rules.sides > MOST_SIDES_WITH_SPEED_DIE) {
    return `With the Speed Die, the white dice have a limit of ${MOST_SIDES_WITH_SPEED_DIE} sides.`;
  }
  const limit = `With the Speed Die, a board has a limit of ${MOST_SQUARES_WITH_SPEED_DIE} squares.`;
  return squares.length > MOST_SQUARES_WITH_SPEED_DIE ? limit : "";
}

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
  if (name === "dice") return [name, whole(value, 1, 2)];
  if (name === "rounds") return [name, whole(value, 0, MOST_ROUNDS)];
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
