// The rules that a table may choose: as a form, and in words.

import { listing, say } from "../messages/words.js";
import { differing, MOST_ROUNDS, rulesFault, under } from "../rules/edition.js";
import { whole } from "../rules/values.js";
import { keepRules, ourRules } from "../state/ours.js";
import { button, counter, toggle } from "./controls.js";
import { amountField, field } from "./field.js";
import { fold, setting } from "./parts.js";
import { h } from "./view.js";

/**
 * @import { Edition, Rules } from "../rules/edition.js"
 * @import { Child } from "./view.js"
 */

const PRIZE = 500; // as Hasbro's poll had it
/** Each rule's value when it is on, and when it is off. */
const TICKED = {
  free_parking_pot: [true, false],
  pot_start: [PRIZE, 0],
  double_salary_on_go: [true, false],
  jail_rent_share: [0, 1],
  buy_on_first_lap: [false, true],
  snake_eyes: [PRIZE, 0],
  auctions: [false, true],
  speed_die: [true, false],
};
/** @type {Record<string, [number, number]>} */
const COUNTED = {
  dealt: [0, 14],
  houses_before_hotel: [1, 4],
  most_jail_turns: [1, 3],
  ends_at_bankruptcy: [0, 7],
};

/** @type {(edition: Edition, rules: Rules) => boolean} */
const isShort = ({ shortGame, rules: own }, rules) =>
  Object.entries(shortGame).every(([rule, [on]]) => (rules[rule] ?? own[rule]) === on);

/** @type {(edition: Edition, one: Rules, other: Rules) => boolean} */
export const areAlike = (edition, one, other) =>
  !Object.keys(differing(under(edition, one), { ...edition.rules, ...other })).length;

/** @type {(edition: Edition, rules: Rules) => string} */
export function inWords(edition, rules) {
  const short = isShort(edition, rules);
  const named = Object.entries(rules)
    .filter(([rule]) => !(short && rule in edition.shortGame))
    .map(([rule, value]) =>
      say("rule-in-words", { rule, count: Number(value), given: `${value}` }),
    );
  return listing([...(short ? [say("rule-in-words", { rule: "short" })] : []), ...named]);
}

/**
 * @param {Edition} edition
 * @param {() => Rules} current Those that differ from the edition's. A tick may come before a redraw.
 * @param {(rules: Rules) => void} use
 * @returns {Child}
 */
export function rulesForm(edition, current, use) {
  const own = current();
  const rules = { ...edition.rules, ...own };
  const set = (/** @type {Rules} */ to) => use(differing(edition, { ...current(), ...to }));
  const label = (/** @type {string} */ rule, amount = 0) => say("house-rule", { rule, amount });
  const ticks = Object.entries(TICKED).map(([rule, [usual, off]]) => {
    const [on, isOn] = [usual === PRIZE ? PRIZE * edition.scale : usual, rules[rule] !== off];
    const sum = (/** @type {number} */ amount) => amount && set({ [rule]: amount });
    return [
      (isOn || !rulesFault(under(edition, { ...own, [rule]: on }))) &&
        toggle(label(rule, Number(rules[rule] || on)), isOn, (is) =>
          set({ [rule]: is ? on : off }),
        ),
      isOn &&
        usual === PRIZE &&
        setting("", amountField(say("the-sum"), rules[rule], sum, edition)),
    ];
  });
  const shorten = (/** @type {boolean} */ isOn) =>
    set(Object.fromEntries(Object.entries(edition.shortGame).map(([k, v]) => [k, v[+!isOn]])));
  const counts = Object.entries(COUNTED).map(([rule, bounds]) =>
    counter(label(rule), rules[rule], bounds, (count) => set({ [rule]: count })),
  );
  const rounds = (/** @type {string} */ text) =>
    set({ rounds: whole(text.trim() || 0, 0, MOST_ROUNDS) });
  const free = toggle(label("dealt_free"), rules.dealt_free, (dealt_free) => set({ dealt_free }));
  return [
    ticks,
    toggle(label("short"), isShort(edition, own), shorten),
    fold(say("parts-of-short"), counts[0], rules.dealt > 0 && free, counts.slice(1)),
    setting(say("end-after"), field(say("rounds"), rules.rounds || "", rounds)),
  ];
}

/** @type {(edition: Edition, rules: Rules, done: () => unknown) => Child} */
export function keepKey(edition, rules, done) {
  if (areAlike(edition, rules, ourRules(edition))) return false;
  const keep = () => keepRules(edition, rules) ?? done();
  return h("div.keys", button(say("keep-as-ours"), keep));
}
