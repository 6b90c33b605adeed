// From here: where a token lands next, with the usual dice or the Speed Die.

import { outline, shade } from "../base/board.js";
import { stay, withStay } from "../base/choices.js";
import { one } from "../base/dom.js";
import { chance, listing, say } from "../messages/words.js";
import {
  findPlace,
  groupOfDeed,
  inJail,
  MOST_JAIL_TURNS,
  restingPlace,
  rulesFault,
  under,
} from "../rules/edition.js";
import { withPlayer } from "../rules/edits.js";
import { fieldsOf, readAnyPosition, writePosition } from "../rules/link.js";
import { faults, openingOf } from "../rules/position.js";
import { toggled, truth, whole } from "../rules/values.js";
import { lastGame } from "../state/last-game.js";
import { playerMenu } from "../ui/board.js";
import { button, optionsOf, picker, segments, toggle } from "../ui/controls.js";
import { bar, section, setting, sheet, strong, swatch } from "../ui/parts.js";
import { Tool } from "../ui/tool.js";
import { fill, h, mixed } from "../ui/view.js";

/**
 * @import { Position } from "../rules/position.js"
 * @typedef {ReturnType<import("../engine/host.js").Host["reach"]>} Odds
 * @typedef {object} State
 * @property {number} at
 * @property {number} turns 0 for one roll.
 * @property {number} tries
 * @property {number[]} sets Those that are combined, by their first squares.
 * @property {boolean} hasSpeedDie
 * @property {Position} [position] The Speed Die follows it, for the player who rolls next.
 */

const [SPANS, MOST_TURNS, LISTED] = [[0, 1, 2, 3, 5], 20, 8];

/** @extends {Tool<{}, State>} */
class FromHere extends Tool {
  /** @type {State} */
  example = {
    at: this.edition.jail ?? 0,
    turns: 1,
    tries: 0,
    sets: [],
    hasSpeedDie: this.edition.rules.speed_die,
  };

  /** @param {import("../rules/link.js").LinkReader} link */
  read = (link) => {
    const { edition } = this;
    const given = readAnyPosition(edition, link);
    const position = this.ifSound(given);
    if (given && !position) link.problems.push(say("position-left-out"));
    const isAsked = link.field("speed_die", truth, Boolean(given) || edition.rules.speed_die);
    const setAt = (/** @type {string} */ deed) =>
      groupOfDeed(edition, findPlace(edition, deed)).deeds[0];
    const token = position?.players[position.next].at ?? 0;
    return {
      at: link.field("at", (text) => findPlace(edition, text), token),
      turns: link.field("turns", (text) => whole(text, 0, MOST_TURNS), 1),
      tries: link.field("tries", (text) => whole(text, 0, MOST_JAIL_TURNS - 1), 0),
      sets: link.field("sets", (text) => text.split(".").map(setAt), []),
      hasSpeedDie: isAsked && !rulesFault(under(edition, { speed_die: true })),
      position,
    };
  };

  /** @param {State} state */
  write = ({ at, turns, tries, sets, hasSpeedDie, position }) => [
    ...fieldsOf({ at, turns, tries, sets: sets.join(".") }),
    ...fieldsOf({ speed_die: hasSpeedDie !== this.example.hasSpeedDie && `${hasSpeedDie}` }),
    ...(position && hasSpeedDie ? writePosition(position) : []),
    ...fieldsOf({ jail: stay() }),
  ];

  /** @param {Position | undefined} position */
  ifSound = (position) =>
    position && !faults(under(this.edition, { speed_die: true }), position).length
      ? position
      : undefined;

  ask() {
    const { at, turns, tries, sets, hasSpeedDie, position: given } = this.state;
    const game = (hasSpeedDie && given) || openingOf(this.edition, 2);
    const own = game === given && { ...game.rules, doubles_survive_jail: false };
    const token = { at, jailTries: at === inJail(this.edition) ? tries : 0 };
    return this.engine.ask("reach", {
      position: {
        ...withPlayer(game, game.next, token),
        rules: { ...own, jail: stay(), speed_die: hasSpeedDie },
      },
      ...{ turns, is_steered: game === given },
      is_picked: this.edition.groups.map(({ deeds }) => sets.includes(deeds[0])),
    });
  }

  /** @param {Odds} [found] */
  show(found) {
    if (!found) return;
    const [{ edition, board }, { at, turns }, odds] = [this, this.state, found.places];
    const order = [...edition.names.keys()]
      .filter((place) => odds[place])
      .sort((a, b) => odds[b] - odds[a]);
    const [top, ...others] = order;
    const count = others.filter((place) => odds[top] - odds[place] < 1e-12).length;
    const rows = order
      .slice(0, LISTED)
      .map((place) => [board.nameOf(place), bar(chance(odds[place], 1), odds[place] / odds[top])]);
    const spans = optionsOf(SPANS, (turns) => say("span-key", { turns }));
    shade(board.frame, odds, (share) => (share ? chance(share, share < 0.0995 ? 1 : 0) : ""));
    outline(board.frame, at);
    fill(
      one("#tool-controls"),
      segments(say("how-far"), spans, turns, (turns) => this.change({ turns })),
    );
    const verdict = [
      h("span", mixed("likeliest-is", { square: strong(edition.labels[at]) }, { turns })),
      h("span.verdict__name", board.nameOf(top)),
      h("span.verdict__figure", chance(odds[top], 1)),
      count > 0 && h("span", say("tied-with", { count })),
    ];
    fill(board.centre, h("div.verdict", { role: "status" }, verdict));
    fill(
      one("#tool-panel"),
      this.diceFields(),
      at === inJail(edition) && this.jailNote(),
      section(
        say("likeliest-squares"),
        sheet([say("square"), say("chance-in-span", { turns })], rows),
      ),
      edition.groups.length > 0 && this.sets(found),
    );
  }

  /** @param {Odds} found */
  sets({ sets: odds, picked }) {
    const [{ groups }, { sets, turns }] = [this.edition, this.state];
    const rows = [...groups.keys()]
      .sort((a, b) => odds[b] - odds[a])
      .map((at) => {
        const { colour, name, deeds } = groups[at];
        const [set] = deeds;
        const pick = () => this.change({ sets: toggled(sets, set) });
        const key = button([swatch(colour), name], pick, { "aria-pressed": sets.includes(set) });
        return [key, bar(chance(odds[at], 1), odds[at] / Math.max(...odds))];
      });
    const names = groups.filter(({ deeds }) => sets.includes(deeds[0])).map(({ name }) => name);
    const together = mixed(
      "any-of-sets",
      { figure: strong(chance(picked, 1)) },
      { list: listing(names), turns },
    );
    return section(
      say("anywhere-on-a-set"),
      h("p", { role: "status" }, names.length > 1 ? together : h("span.hint", say("tap-sets"))),
      sheet([say("column-set"), say("chance-in-span", { turns })], rows),
    );
  }

  jailNote() {
    if (stay() === "short") return h("p.hint", say("odds-if-paying"));
    const counts = optionsOf([...Array(MOST_JAIL_TURNS).keys()], String);
    return picker(say("failed-tries"), counts, this.state.tries, (tries) => this.change({ tries }));
  }

  diceFields() {
    const { hasSpeedDie, position } = this.state;
    const game = position ?? this.ifSound(lastGame(this.edition));
    const follow = (/** @type {Position} */ position) => {
      const { at, jailTries: tries } = position.players[position.next];
      this.change({ position, at, tries });
    };
    const own = hasSpeedDie && [
      game &&
        toggle(say("use-your-game"), Boolean(position), (isOn) =>
          isOn ? follow(game) : this.change({ position: undefined }),
        ),
      position &&
        setting(
          say("player"),
          playerMenu(say("player"), position, position.next, (next) =>
            follow({ ...position, next }),
          ),
        ),
      h("p.hint", say(position ? "speed-die-in-a-game" : "speed-die-alone")),
    ];
    const choice = toggle(say("speed-die"), hasSpeedDie, (hasSpeedDie) =>
      this.change({ hasSpeedDie }),
    );
    return h("div", !rulesFault(under(this.edition, { speed_die: true })) && choice, own);
  }
}

export function start() {
  const tool = new FromHere();
  tool.open();
  tool.board.onTap((place) => tool.change({ at: restingPlace(tool.edition, place) }));
  withStay(() => tool.refresh());
}
