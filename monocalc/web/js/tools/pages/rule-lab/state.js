// The Rule lab's state: how it goes into a link, and the edition that it makes.

import { stay } from "../../../base/choices.js";
import { pageData } from "../../../base/dom.js";
import { under } from "../../game/edition.js";
import { readSwitch } from "../../game/rules.js";
import { choice, whole } from "../../game/values.js";
import { countsOf, effect, MOST_CARDS, restocked } from "../../odds/decks.js";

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
export const moving = Object.fromEntries(
  data.cards.map((offered) => [effect(offered.card), offered]),
);

/**
 * The effects that a deck's cards may have.
 * @param {string} deck
 */
export const effectsFor = (deck) => [
  ...Object.keys(countsOf(edition.decks[deck])),
  ...Object.keys(moving).filter((key) => moving[key].anyDeck),
];

/** @type {Record<string, string>} Each rule's field in a link, where `jail` is the site's switch. */
const FIELDS = {
  sides: "sides",
  dice: "dice",
  speed_die: "speed_die",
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
 * @returns {import("../../game/link.js").Fields}
 */
export function write({ rules, decks }) {
  /** @type {import("../../game/link.js").Fields} */
  const fields = Object.entries(rules).map(([rule, value]) => [FIELDS[rule], String(value)]);
  for (const [key, counts] of Object.entries(decks)) {
    const written = Object.entries(counts).map((pair) => pair.join("-"));
    fields.push([`deck.${key}`, written.join(".")]);
  }
  return [...fields, ["jail", stay()]];
}

/**
 * @param {import("../../game/link.js").LinkReader} link
 * @returns {State}
 */
export function read(link) {
  /** @type {State} */
  const state = { rules: {}, decks: {} };
  for (const [rule, name] of Object.entries(FIELDS)) {
    const value = link.field(name, (text) => readSwitch(edition.rules, rule, text)[1], null);
    if (value !== null) state.rules[rule] = value;
  }
  for (const [name, text] of link.family("deck")) {
    for (const written of text.split(".")) {
      const [card, count = ""] = written.split("-");
      const restock = () => {
        const deck = choice(name, Object.keys(deckNames), "deck");
        const key = choice(card, effectsFor(deck), "card");
        const most = Math.max(MOST_CARDS, edition.decks[deck].length);
        state.decks[deck] = { ...state.decks[deck], [key]: whole(count, 0, most) };
      };
      link.part(`deck.${name}`, restock, undefined);
    }
  }
  return state;
}
