// Before a game: the Start key, and the options that are folded away under it.

import { FEWEST_PLAYERS, MOST_PLAYERS } from "../../game/position.js";
import { MOST_ROUNDS, speedDieFault } from "../../game/rules.js";
import { InputError, line, whole } from "../../game/values.js";
import { LARGEST_SEED, PERSON } from "../../play/saved.js";
import { newGame, planFrom, USUAL_PLAN, withAnother } from "../../play/seating.js";
import { button, fold, MAIN, menu, once, segments, setting, toggle } from "../../ui/controls.js";
import { field } from "../../ui/field.js";
import { lastGame } from "../../ui/last-game.js";
import { h } from "../../ui/view.js";
import { listing, named } from "../../ui/words.js";
import { data, edition } from "../game-data.js";
import { open } from "./flow.js";
import { page, update } from "./state.js";

/** @typedef {import("../../play/seating.js").Plan} Plan */

/** @type {[string, string, unknown, unknown][]} A rule, its name, and its value when on and off. */
const HOUSE_RULES = [
  ["free_parking_pot", "Free Parking pot", true, false],
  ["double_salary_on_go", "Double salary for landing on Go", true, false],
  ["auctions", "No auctions", false, true],
  ["jail_rent_share", "Owners in jail collect no rent", 0, 1],
];

/** @param {Partial<Plan>} changes */
const replan = (changes) => update({ plan: { ...page.plan, ...changes }, notice: undefined });

/** For the middle of the board. */
export function startKey() {
  const { seats } = page.plan;
  const start = () => open(() => newGame(data, page.plan), "new", "The game cannot start.");
  const players = seats.map(({ name, level }) =>
    level === PERSON ? named(name) : `${name} (${level})`,
  );
  return [
    once("Start", start, { class: `${MAIN.class} key--start` }),
    h("span.prompt", {}, `The players are ${listing(players)}.`),
  ];
}

export function options() {
  const { seats, rules, seed, position } = page.plan;
  const entered = position ?? lastGame(edition);
  /** @type {[boolean, string][]} */
  const starts = [
    [false, "The beginning"],
    [true, "Your game"],
  ];
  const begin = (/** @type {boolean} */ isEntered) =>
    update({ plan: isEntered && entered ? planFrom(entered) : USUAL_PLAN });
  return fold(
    "Options",
    entered && setting("Start from", segments("Start from", starts, Boolean(position), begin)),
    h(
      "div",
      {},
      seats.map((_, at) => seatFields(page.plan, at)),
    ),
    !position &&
      seats.length < MOST_PLAYERS &&
      button("Add a player", () => replan({ seats: withAnother(seats) })),
    !speedDieFault(edition) &&
      toggle("Speed Die", rules.speed_die ?? edition.rules.speed_die, (speed_die) =>
        replan({ rules: { ...rules, speed_die } }),
      ),
    setting(
      "End after this many rounds (the richest wins)",
      field("Rounds", (rules.rounds ?? edition.rules.rounds) || "", (text) =>
        replan({ rules: { ...page.plan.rules, rounds: whole(text.trim() || 0, 0, MOST_ROUNDS) } }),
      ),
    ),
    HOUSE_RULES.map(([rule, label, on, off]) =>
      toggle(label, (rules[rule] ?? edition.rules[rule]) === on, (isOn) =>
        replan({ rules: { ...rules, [rule]: isOn ? on : off } }),
      ),
    ),
    setting(
      "Seed (the same number gives the same dice)",
      field("Seed", seed, (text) => replan({ seed: readSeed(text) })),
    ),
  );
}

/** @param {string} text */
function readSeed(text) {
  const digits = text.replace(/[\s,_]/g, "");
  if (/^\d*$/.test(digits) && BigInt(digits) <= LARGEST_SEED)
    return digits && String(BigInt(digits));
  throw new InputError(`expected a whole number from 0 to ${LARGEST_SEED}, or nothing.`);
}

/**
 * @param {Plan} plan
 * @param {number} at
 */
function seatFields({ seats, position }, at) {
  const { name, level, personality } = seats[at];
  /** @param {Partial<typeof seats[0]>} changes */
  const set = (changes) =>
    replan({ seats: page.plan.seats.with(at, { ...page.plan.seats[at], ...changes }) });
  /** @type {[string, string][]} */
  const levels = [PERSON, ...data.levels].map((level) => [level, level]);
  const kinds = Object.entries(data.personalities);
  return h(
    "div.entrant",
    {},
    field(`Name of player ${at + 1}`, name, (text) =>
      set({ name: line(text.trim() || `Player ${at + 1}`) }),
    ),
    menu(`Who plays ${name}`, levels, level, (level) => set({ level })),
    level === PERSON
      ? h("span")
      : menu(`Personality of ${name}`, [["", "plain"], ...kinds], personality, (personality) =>
          set({ personality }),
        ),
    !position &&
      seats.length > FEWEST_PLAYERS &&
      once("×", () => replan({ seats: seats.toSpliced(at, 1) }), {
        "aria-label": `Remove ${name}`,
      }),
  );
}
