// Rule lab: the long-run odds under other rules, beside the standard ones.

import { shade } from "../base/board.js";
import { stay, withStay } from "../base/choices.js";
import { one } from "../base/dom.js";
import { caption, percent, points, say } from "../messages/words.js";
import {
  FEWEST_SIDES,
  inJail,
  MOST_SIDES,
  readSwitch,
  rulesFault,
  under,
} from "../rules/edition.js";
import { causeOf, choice, InputError, refusal, sum, whole } from "../rules/values.js";
import {
  button,
  counter,
  download,
  downloadToml,
  MAIN,
  menu,
  optionsOf,
  picker,
  stepper,
} from "../ui/controls.js";
import { section, setting, sheet, strong, warning } from "../ui/parts.js";
import { Tool } from "../ui/tool.js";
import { fill, h, mixed } from "../ui/view.js";
import { countsOf, effect, MOST_CARDS, restocked, STAY, withDecks } from "./rule-lab/decks.js";

/**
 * @import { Edition } from "../rules/edition.js"
 * @import { Child } from "../ui/view.js"
 * @import { Counts, Offered } from "./rule-lab/decks.js"
 * @typedef {{ rules: Record<string, any>, decks: Record<string, Counts> }} State What differs.
 * @typedef {ReturnType<import("../engine/host.js").Host["landings"]>} Odds
 * @typedef {{ played: Edition, odds: Odds, before: number[] }} Found
 */

const VISIBLE = 0.00005; // the least change that two decimals of a percentage show
const RULES = ["sides", "dice", "speed_die", "jail", "three_doubles", "go_to_jail", "cards"];
const COLUMNS = "square,name,per_roll,per_turn,turn_end,rank,standard_per_roll";

/** @param {string} rule In a link, `jail` is the site's own switch. */
const fieldOf = (rule) => (rule === "jail" ? "stay" : rule);

/** @typedef {{ file: any, deckNames: Record<string, string>, cards: Offered[] }} Own */

/** @extends {Tool<Own, State>} */
class RuleLab extends Tool {
  /** @type {State} */
  example = { rules: { sides: this.edition.rules.sides === 4 ? 6 : 4 }, decks: {} };
  offered = Object.fromEntries(this.site.cards.map((offered) => [effect(offered.card), offered]));
  /** @type {Record<string, number[]>} By the jail stay. */
  standards = {};
  /** @type {Child} */
  summary;

  /** @param {import("../rules/link.js").LinkReader} link */
  read = (link) => {
    const [{ edition, site }, state] = [this, /** @type {State} */ ({ rules: {}, decks: {} })];
    for (const rule of RULES) {
      const read = (/** @type {string} */ text) => readSwitch(edition.rules, rule, text)[1];
      const value = link.field(fieldOf(rule), read, null);
      if (value !== null) state.rules[rule] = value;
    }
    for (const [name, text] of link.family("deck")) {
      for (const [card, count = ""] of text.split(".").map((written) => written.split("-"))) {
        const restock = () => {
          const deck = choice(name, Object.keys(site.deckNames), "deck");
          const key = choice(card, this.effectsFor(deck), "card");
          const most = Math.max(MOST_CARDS, edition.decks[deck].length);
          state.decks[deck] = { ...state.decks[deck], [key]: whole(count, 0, most) };
        };
        link.part(`deck.${name}`, restock, undefined);
      }
    }
    return state;
  };

  /** @type {(state: State) => any[]} */
  write = ({ rules, decks }) => [
    ...Object.entries(rules).map(([rule, value]) => [fieldOf(rule), String(value)]),
    ...Object.entries(decks).map(([key, counts]) => [
      `deck.${key}`,
      Object.entries(counts)
        .map((pair) => pair.join("-"))
        .join("."),
    ]),
    ["jail", stay()],
  ];

  /** @param {string} deck */
  effectsFor = (deck) => [
    ...Object.keys(countsOf(this.edition.decks[deck])),
    ...Object.keys(this.offered).filter((key) => this.offered[key].anyDeck),
  ];

  actions() {
    const clear = () => this.replace({ rules: {}, decks: {} });
    return button(say("standard-rules"), clear, this.isExample ? MAIN : {});
  }

  /** @returns {Promise<Found | string>} Or why there are no odds. */
  async ask() {
    const [{ site, state, offered }, jail] = [this, stay()];
    const standard = under(this.edition, { jail });
    this.standards[jail] ??= (await this.solve(standard)).per_roll;
    try {
      const decks = Object.entries(state.decks).map(([key, counts]) => [
        key,
        restocked(site.deckNames[key], standard.decks[key], counts, offered),
      ]);
      const played = {
        ...under(standard, state.rules),
        decks: { ...standard.decks, ...Object.fromEntries(decks) },
      };
      if (rulesFault(played)) throw new InputError(rulesFault(played));
      const odds = await this.solve(played);
      if (odds.traps > 1) throw refusal("trapped-for-ever");
      return { played, odds, before: this.standards[jail] };
    } catch (error) {
      return causeOf(error);
    }
  }

  /** @param {Edition} edition */
  solve({ decks, rules }) {
    const stocked = this.site.setup.decks.map((key) => decks[key]);
    this.engine.setup = withDecks(this.site.setup, stocked, this.offered);
    return this.engine.ask("landings", { position: { rules } });
  }

  /** The controls follow a tap at once, so that a second tap adds to it. */
  refresh() {
    this.showControls();
    return super.refresh();
  }

  showControls() {
    const notice = this.isExample && h("p.notice", say("lab-example", this.state.rules));
    const summary = h("div.summary", { role: "status" }, this.summary);
    fill(one("#tool-panel"), notice, h("div", this.controls()), summary);
  }

  /** @param {Found | string} [found] */
  show(found) {
    this.summary =
      typeof found === "object"
        ? this.showOdds(found)
        : warning(say("no-odds"), found ? [found] : []);
    this.showControls();
    if (typeof found === "object") return;
    shade(this.board.frame, [], () => "");
    for (const part of [this.board.centre, one("#tool-below")]) fill(part);
  }

  /** @param {Found} found Gives the largest change, in words. */
  showOdds(found) {
    const [{ edition, board }, { before }, after] = [this, found, found.odds.per_roll];
    const places = [...edition.names.keys()];
    const squares = places.slice(0, inJail(edition));
    const change = places.map((place) => after[place] - before[place]);
    const [moved] = places.toSorted((a, b) => Math.abs(change[b]) - Math.abs(change[a]));
    const [top] = squares.toSorted((a, b) => after[b] - after[a]);
    const widest = Math.max(VISIBLE, ...squares.map((place) => Math.abs(change[place])));
    shade(board.frame, after, (share) => percent(share, 2));
    for (const [place, tile] of board.tiles.entries()) {
      tile.style.setProperty("--heat", String(Math.min(1, Math.abs(change[place]) / widest)));
      tile.classList.toggle("tile--less", change[place] < 0);
    }
    const verdict = [
      h("span", say(edition.jail === null ? "most-visited" : "most-visited-but-jail")),
      h("span.verdict__name", board.nameOf(top)),
      h("span.verdict__figure", percent(after[top], 2)),
      h("span", say("of-rolls", { figure: percent(before[top], 2) })),
    ];
    const scale = h(
      "div.board__scale",
      say("less-often"),
      h("span.board__ramp"),
      say("more-often"),
    );
    fill(board.centre, h("div.verdict", verdict), scale);
    const rows = places.map((place) => {
      const style = `--swing:${change[place] / (Math.abs(change[moved]) + VISIBLE)}`;
      const swing = h("span.swing", { style }, points(change[place], 2));
      return [
        board.nameOf(place),
        percent(before[place], 2),
        strong(percent(after[place], 2)),
        swing,
      ];
    });
    const keys = [
      button(say("download-csv"), () => download("landing.csv", landingCsv(found))),
      button(say("download-edition"), () =>
        downloadToml("edition.toml", this.fileOf(found.played)),
      ),
    ];
    const about = h("p.hint", say("about-every-square", { name: edition.name, stay: stay() }));
    const table = sheet([say("square"), say("standard"), say("yours"), say("change")], rows);
    fill(one("#tool-below"), section(say("every-square"), about, h("div.keys", keys), table));
    if (Math.abs(change[moved]) < VISIBLE) return say("same-odds");
    const views = {
      square: strong(edition.labels[moved]),
      after: strong(percent(after[moved], 2)),
    };
    return mixed("biggest-change", views, { before: percent(before[moved], 2) });
  }

  /** @param {Edition} played */
  fileOf(played) {
    const [rules, decks] = /** @type {const} */ (["rules", "decks"]).map((part) => {
      const different = Object.entries(played[part]).filter(
        ([key, value]) => value !== this.edition[part][key],
      );
      return { ...this.site.file[part], ...Object.fromEntries(different) };
    });
    return { ...this.site.file, name: say("modified", { name: this.edition.name }), rules, decks };
  }

  controls() {
    const [{ jail, squares }, decks] = [this.edition, Object.keys(this.site.deckNames)];
    /** @type {Record<string, any>} */
    const rules = { ...this.edition.rules, jail: stay(), ...this.state.rules };
    /** @type {(rule: string) => (value: unknown) => void} */
    const set = (rule) => (value) => this.change({ rules: { ...this.state.rules, [rule]: value } });
    /** @type {(label: string, rule: string, values?: unknown[]) => Child} */
    const pick = (label, rule, values = [true, false]) => {
      const kind = rule === "jail" ? "stay" : "is";
      const options = optionsOf(values, (value) => say("lab-value", { value: `${kind}_${value}` }));
      return picker(label, options, rules[rule], set(rule));
    };
    return [
      counter(say("sides"), rules.sides, [FEWEST_SIDES, MOST_SIDES], set("sides")),
      pick(say("number-of-dice"), "dice", [1, 2]),
      pick(say("speed-die"), "speed_die"),
      rules.speed_die && h("p.hint", say("speed-die-in-lab")),
      jail !== null && pick(say("in-jail"), "jail", ["short", "1", "2", "long"]),
      pick(say(jail === null ? "third-double-ends" : "third-double-jails"), "three_doubles"),
      squares.some(({ kind }) => kind === "go_to_jail") &&
        pick(say("go-to-jail-square"), "go_to_jail"),
      decks.length > 0 && pick(say("cards"), "cards"),
      decks.map((key) => rules.cards && this.deckControls(key)),
    ];
  }

  /** @param {string} deck */
  deckControls(deck) {
    const [{ decks }, name] = [this.state, this.site.deckNames[deck]];
    const counts = { ...countsOf(this.edition.decks[deck]), ...decks[deck] };
    /** @type {(key: string, count: number) => void} */
    const set = (key, count) =>
      this.change({ decks: { ...decks, [deck]: { ...decks[deck], [key]: count } } });
    const label = (/** @type {string} */ key) =>
      key === STAY ? say("cards-that-stay") : caption(this.offered[key].card);
    const absent = this.effectsFor(deck).filter((key) => !(key in counts));
    const others = optionsOf(["", ...absent], (key) => (key ? label(key) : say("add-a-card")));
    const rows = Object.entries(counts).map(([key, count]) =>
      setting(
        label(key),
        stepper(say("card-in-deck", { card: label(key), name }), count, [0, MOST_CARDS], (to) =>
          set(key, to),
        ),
      ),
    );
    const count = sum(Object.values(counts));
    const summary = h(
      "summary",
      name,
      h("small", say("deck-holds", { count, moving: count - counts[STAY] })),
    );
    const adding = menu(say("add-card-to", { name }), others, "", (key) => set(key, 1));
    return h("details.fold", { open: deck in decks }, summary, rows, adding);
  }
}

/** @param {Found} found Gives the table `landing`, with the standard odds beside it. */
function landingCsv({ played: { names, rules }, odds, before }) {
  const ranks = odds.per_roll.map(
    (own) => 1 + odds.per_roll.filter((other) => other > own + 1e-11).length,
  );
  const figures = [odds.per_roll, odds.per_turn, odds.turn_end, ranks, before];
  if (rules.speed_die) figures.push(odds.stops);
  const rows = names.map((name, at) => {
    const text = name.replace(/^[=+\-@]/, "'$&"); // or a spreadsheet takes it for a formula
    return [
      at,
      /[",]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text,
      ...figures.map((column) => column[at]),
    ];
  });
  // Without the mark, a spreadsheet guesses the encoding.
  return `\ufeff${[COLUMNS + (rules.speed_die ? ",stops" : ""), ...rows].join("\n")}\n`;
}

export function start() {
  const tool = new RuleLab();
  tool.board.freeze();
  tool.open();
  withStay(() => tool.refresh());
}
