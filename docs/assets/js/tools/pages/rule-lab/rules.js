// The Rule lab's state: how it goes into a link, the edition that it makes, and its controls.

import { stay } from "../../../choices.js";
import { pageData } from "../../../dom.js";
import { under } from "../../game/edition.js";
import { FEWEST_SIDES, MOST_SIDES, readSwitch } from "../../game/rules.js";
import { choice, sum, whole } from "../../game/values.js";
import { countsOf, effect, MOST_CARDS, restocked, STAY } from "../../odds/decks.js";
import { menu, segments, setting, stepper } from "../../ui/controls.js";
import { h } from "../../ui/view.js";
import { counted } from "../../ui/words.js";

/**
 * @typedef {import("../../game/edition.js").Edition} Edition
 * @typedef {import("../../game/edition.js").Card} Card
 * @typedef {import("../../odds/decks.js").Counts} Counts
 * @typedef {{ rules: Record<string, any>, decks: Record<string, Counts> }} State What differs.
 */

/**
 * @typedef {{ card: Card, caption: string, anyDeck: boolean }} Offered
 * @type {{ edition: Edition, file: any, deckNames: Record<string, string>, cards: Offered[] }}
 */
export const data = pageData("tool-data");
const { edition, deckNames } = data;
const moving = Object.fromEntries(data.cards.map((offered) => [effect(offered.card), offered]));

/**
 * The effects that a deck's cards may have.
 * @param {string} deck
 */
const effectsFor = (deck) => [
  ...Object.keys(countsOf(edition.decks[deck])),
  ...Object.keys(moving).filter((key) => moving[key].anyDeck),
];

/** @type {Record<string, string>} Each rule's field in a link, where `jail` is the site's switch. */
const FIELDS = {
  sides: "sides",
  jail: "stay",
  three_doubles: "three_doubles",
  go_to_jail: "go_to_jail",
  cards: "cards",
};

/** The edition that a change is compared with. */
export const standard = () => under(edition, { jail: stay() });

/**
 * @param {State} state
 * @returns {Edition}
 */
export function changed({ rules, decks }) {
  const stocked = Object.entries(decks).map(([key, counts]) => {
    const cards = edition.decks[key];
    return [
      key,
      restocked({ name: deckNames[key], cards }, { ...countsOf(cards), ...counts }, moving),
    ];
  });
  return {
    ...under(standard(), rules),
    decks: { ...edition.decks, ...Object.fromEntries(stocked) },
  };
}

/**
 * @param {State} state
 * @returns {import("../../ui/tool.js").Fields}
 */
export function write({ rules, decks }) {
  /** @type {import("../../ui/tool.js").Fields} */
  const fields = Object.entries(rules).map(([rule, value]) => [FIELDS[rule], String(value)]);
  for (const [key, counts] of Object.entries(decks)) {
    const written = Object.entries(counts).map((pair) => pair.join("-"));
    fields.push([`deck.${key}`, written.join(".")]);
  }
  return [...fields, ["jail", stay()]];
}

/**
 * @param {import("../../ui/tool.js").LinkReader} link
 * @returns {State}
 */
export function read(link) {
  /** @type {State} */
  const state = { rules: {}, decks: {} };
  for (const [rule, name] of Object.entries(FIELDS)) {
    const value = link.field(name, (text) => readSwitch(edition.rules, rule, text)[1], null);
    if (value !== null) state.rules[rule] = value;
  }
  for (const [name, text] of link.fields) {
    for (const written of name.startsWith("deck.") ? text.split(".") : []) {
      const [card, count = ""] = written.split("-");
      const restock = () => {
        const deck = choice(name.slice("deck.".length), Object.keys(deckNames), "deck");
        const key = choice(card, effectsFor(deck), "card");
        const most = Math.max(MOST_CARDS, edition.decks[deck].length);
        state.decks[deck] = { ...state.decks[deck], [key]: whole(count, 0, most) };
      };
      link.part(name, restock, undefined);
    }
  }
  return state;
}

/** @param {import("../../ui/tool.js").Tool<State>} tool */
export function controls(tool) {
  const rules = { ...standard().rules, ...tool.state.rules };
  /** @type {(rule: string) => (value: unknown) => void} */
  const set = (rule) => (value) => tool.change({ rules: { ...tool.state.rules, [rule]: value } });
  /** @type {(label: string, rule: string, options: [unknown, string][]) => HTMLElement} */
  const pick = (label, rule, options) =>
    setting(label, segments(label, options, rules[rule], set(rule)));
  /** @type {(label: string, rule: string) => HTMLElement} */
  const toggle = (label, rule) =>
    pick(label, rule, [
      [true, "On"],
      [false, "Off"],
    ]);
  const [hasJail, decks] = [edition.jail !== null, Object.keys(deckNames)];
  const sides = "Sides on each die";
  return [
    setting(sides, stepper(sides, rules.sides, [FEWEST_SIDES, MOST_SIDES], set("sides"))),
    hasJail &&
      pick("Jail stay", "jail", [
        ["short", "Short"],
        ["1", "1 try"],
        ["2", "2 tries"],
        ["long", "Long"],
      ]),
    toggle(hasJail ? "Third double goes to jail" : "Third double ends the turn", "three_doubles"),
    edition.squares.some(({ kind }) => kind === "go_to_jail") &&
      toggle("Square that sends to jail", "go_to_jail"),
    decks.length > 0 && toggle("Cards", "cards"),
    ...decks.map((key) => rules.cards && deckControls(tool, key)),
  ];
}

/**
 * @param {import("../../ui/tool.js").Tool<State>} tool
 * @param {string} deck
 */
function deckControls(tool, deck) {
  const { decks } = tool.state;
  const counts = { ...countsOf(edition.decks[deck]), ...decks[deck] };
  /** @type {(key: string, count: number) => void} */
  const set = (key, count) =>
    tool.change({ decks: { ...decks, [deck]: { ...decks[deck], [key]: count } } });
  const size = sum(Object.values(counts));
  /** @type {[string, string][]} */
  const others = effectsFor(deck)
    .filter((key) => !(key in counts))
    .map((key) => [key, moving[key].caption]);
  return h(
    "details.fold",
    { open: deck in decks },
    h(
      "summary",
      {},
      deckNames[deck],
      h("small", {}, `${counted(size, "card")}, ${size - counts[STAY]} moving`),
    ),
    Object.entries(counts).map(([key, count]) => {
      const caption = moving[key]?.caption ?? "Cards that do not move the token";
      const label = `${caption}, in ${deckNames[deck]}`;
      return setting(
        caption,
        stepper(label, count, [0, MOST_CARDS], (to) => set(key, to)),
      );
    }),
    menu(`Add a card to ${deckNames[deck]}`, [["", "Add another card…"], ...others], "", (key) =>
      set(key, 1),
    ),
  );
}
