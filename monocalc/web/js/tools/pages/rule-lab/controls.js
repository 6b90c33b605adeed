// The Rule lab's controls.

import { FEWEST_SIDES, MOST_SIDES } from "../../game/rules.js";
import { sum } from "../../game/values.js";
import { countsOf, MOST_CARDS, STAY } from "../../odds/decks.js";
import { menu, segments, setting, stepper } from "../../ui/controls.js";
import { h } from "../../ui/view.js";
import { counted } from "../../ui/words.js";
import { data, effectsFor, moving, standard } from "./state.js";

/** @typedef {import("../../ui/tool.js").Tool<import("./state.js").State>} Tool */

const { edition, deckNames } = data;

/** @param {Tool} tool */
export function controls(tool) {
  const rules = { ...standard().rules, ...tool.state.rules };
  /** @type {(rule: string) => (value: unknown) => void} */
  const set = (rule) => (value) => tool.change({ rules: { ...tool.state.rules, [rule]: value } });
  /** @type {(label: string, rule: string, options: [unknown, string][]) => import("../../ui/view.js").View} */
  const pick = (label, rule, options) =>
    setting(label, segments(label, options, rules[rule], set(rule)));
  /** @type {(label: string, rule: string) => import("../../ui/view.js").View} */
  const toggle = (label, rule) =>
    pick(label, rule, [
      [true, "On"],
      [false, "Off"],
    ]);
  const [hasJail, decks] = [edition.jail !== null, Object.keys(deckNames)];
  const sides = "Sides on each die";
  return [
    setting(sides, stepper(sides, rules.sides, [FEWEST_SIDES, MOST_SIDES], set("sides"))),
    pick("Number of dice", "dice", [
      [1, "One"],
      [2, "Two"],
    ]),
    toggle("Speed Die", "speed_die"),
    rules.speed_die &&
      h(
        "p.hint",
        {},
        "The odds count only the square where a roll ends. Mr. Monopoly moves the token on to the next property. After the Bus or three of a kind, the player picks a move at random.",
      ),
    hasJail &&
      pick("In jail", "jail", [
        ["short", "Pay"],
        ["1", "1 try"],
        ["2", "2 tries"],
        ["long", "Stay"],
      ]),
    toggle(hasJail ? "Third double goes to jail" : "Third double ends the turn", "three_doubles"),
    edition.squares.some(({ kind }) => kind === "go_to_jail") &&
      toggle("Go To Jail square", "go_to_jail"),
    decks.length > 0 && toggle("Cards", "cards"),
    ...decks.map((key) => rules.cards && deckControls(tool, key)),
  ];
}

/**
 * @param {Tool} tool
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
      h("small", {}, `${counted(size, "card")}, of which ${size - counts[STAY]} can move you`),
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
