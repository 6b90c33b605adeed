// From here: where a token lands next.

import { outline, shade } from "../../base/board.js";
import { stay, withStay } from "../../base/choices.js";
import { one } from "../../base/dom.js";
import { findPlace, groupOfDeed, inJail, restingPlace, under } from "../game/edition.js";
import { jailTries, MOST_JAIL_TURNS } from "../game/rules.js";
import { whole } from "../game/values.js";
import { stateOf } from "../odds/chain.js";
import { atLeastOnce } from "../odds/short-run.js";
import {
  bar,
  button,
  placeName,
  section,
  segments,
  setting,
  sheet,
  strong,
  swatch,
} from "../ui/controls.js";
import { board, centre, onTap } from "../ui/tiles.js";
import { Tool } from "../ui/tool.js";
import { fill, h } from "../ui/view.js";
import { chance, counted, listing } from "../ui/words.js";
import { chainFor, diceFields, readDice, writeDice } from "./from-here/dice.js";
import { edition } from "./game-data.js";

/** @typedef {{ at: number, turns: number, tries: number, sets: number[], hasSpeedDie: boolean,
 *   position?: import("../game/position.js").Position }} State
 * `turns` is 0 for one roll. The `sets` that are combined go by their first squares. With a
 * `position`, the Speed Die follows that game, for the player who rolls next in it.
 */

const MOST_TURNS = 20;
const LISTED = 8;

/** @type {[number, string][]} */
const SPANS = [
  [0, "Next roll"],
  [1, "Next turn"],
  [2, "2 turns"],
  [3, "3 turns"],
  [5, "5 turns"],
];

/** @type {Tool<State>} */
const tool = new Tool({
  example: {
    at: edition.jail ?? 0,
    turns: 1,
    tries: 0,
    sets: [],
    hasSpeedDie: edition.rules.speed_die,
  },
  read: (link) => ({
    ...readDice(link),
    turns: link.field("turns", (text) => whole(text, 0, MOST_TURNS), 1),
    tries: link.field("tries", (text) => whole(text, 0, MOST_JAIL_TURNS - 1), 0),
    sets: link.field(
      "sets",
      (text) =>
        text.split(".").map((deed) => groupOfDeed(edition, findPlace(edition, deed)).deeds[0]),
      [],
    ),
  }),
  write: ({ at, turns, tries, sets, ...dice }) => [
    ...Object.entries({ at, turns, tries, ...(sets.length > 0 && { sets: sets.join(".") }) }),
    ...writeDice(dice),
    ["jail", stay()],
  ],
  ask: chainFor,
  show,
});

/**
 * @param {State} state
 * @param {import("../odds/chain.js").Chain} [chain]
 */
function show({ at, turns, tries, sets: picked }, chain) {
  if (!chain) return;
  const { rules } = under(edition, { jail: stay() });
  const waits = at === inJail(edition) && jailTries(rules) > 0;
  /** @param {number[]} places */
  const reaching = (places) =>
    atLeastOnce(
      chain,
      stateOf(at, waits ? tries : 0),
      turns,
      ({ place, stopover }) =>
        places.includes(place) || (stopover !== undefined && places.includes(stopover.place)),
    );
  const odds = edition.names.map((_, place) => reaching([place]));
  const order = [...odds.keys()].filter((place) => odds[place]).sort((a, b) => odds[b] - odds[a]);
  const sets = edition.groups.map((group) => ({ ...group, odds: reaching(group.deeds) }));
  sets.sort((a, b) => b.odds - a.odds);
  const combined = edition.groups.filter(({ deeds }) => picked.includes(deeds[0]));
  const pick = (/** @type {number} */ set) =>
    tool.change({
      sets: picked.includes(set) ? picked.filter((other) => other !== set) : [...picked, set],
    });
  const span = turns > 1 ? `within ${turns} turns` : `on the next ${turns ? "turn" : "roll"}`;
  const tied = order.filter((place) => odds[order[0]] - odds[place] < 1e-12).length - 1;

  shade(board, odds, (share) => (share ? chance(share, share < 0.0995 ? 1 : 0) : ""));
  outline(board, at);
  fill(
    one("#tool-controls"),
    segments("How far ahead", SPANS, turns, (turns) => tool.change({ turns })),
  );
  fill(
    centre,
    h(
      "div.verdict",
      { role: "status" },
      h("span", {}, "From ", strong(edition.labels[at]), `, the likeliest square ${span} is`),
      h("span.verdict__name", {}, placeName(edition, order[0])),
      h("span.verdict__figure", {}, chance(odds[order[0]], 1)),
      tied > 0 && h("span", {}, `tied with ${counted(tied, "other square")}`),
    ),
  );
  fill(
    one("#tool-panel"),
    diceFields(tool),
    at === inJail(edition) && jailNote(waits, tries),
    section(
      "Likeliest squares",
      sheet(
        ["Square", `Chance ${span}`],
        order
          .slice(0, LISTED)
          .map((place) => [
            placeName(edition, place),
            bar(chance(odds[place], 1), odds[place] / odds[order[0]]),
          ]),
      ),
    ),
    sets.length > 0 &&
      section(
        "Landing anywhere on a set",
        h(
          "p",
          { role: "status" },
          combined.length > 1
            ? [
                `The chance of landing on any of ${listing(combined.map(({ name }) => name))} ${span} is `,
                strong(chance(reaching(combined.flatMap(({ deeds }) => deeds)), 1)),
              ]
            : h("span.hint", {}, "Tap two or more sets for the chance of landing on any of them."),
        ),
        sheet(
          ["Set", `Chance ${span}`],
          sets.map((set) => [
            button([swatch(set.colour), set.name], () => pick(set.deeds[0]), {
              "aria-pressed": picked.includes(set.deeds[0]),
            }),
            bar(chance(set.odds, 1), set.odds / sets[0].odds),
          ]),
        ),
      ),
  );
}

/**
 * @param {boolean} waits
 * @param {number} tries
 */
function jailNote(waits, tries) {
  if (!waits) {
    return h(
      "p.hint",
      {},
      "These odds are for a player who pays to leave jail. For one who tries for doubles, choose Stay at the top of the page.",
    );
  }
  /** @type {[number, string][]} */
  const options = Array.from({ length: MOST_JAIL_TURNS }, (_, count) => [count, String(count)]);
  const label = "Failed tries for doubles";
  return setting(
    label,
    segments(label, options, tries, (tries) => tool.change({ tries })),
  );
}

tool.open();
onTap((place) => tool.change({ at: restingPlace(edition, place) }));
withStay(() => tool.refresh());
