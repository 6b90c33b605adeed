// A reader's own mix of house rules, played against the rulebook on the same dice.

import { one } from "../base/dom.js";
import { listing, number, percent, points, say } from "../messages/words.js";
import { under } from "../rules/edition.js";
import { readRules, writeRules } from "../rules/link.js";
import { faults, openingOf } from "../rules/position.js";
import { choice, sum } from "../rules/values.js";
import { ourRules } from "../state/ours.js";
import { button, download, optionsOf, segments } from "../ui/controls.js";
import { keepKey, rulesForm } from "../ui/house-rules.js";
import { alarm, margin, sheet, strong, swatch } from "../ui/parts.js";
import { Tool } from "../ui/tool.js";
import { fill, h } from "../ui/view.js";

/**
 * @import { Rules } from "../rules/edition.js"
 * @typedef {{ rules: Rules, bot: string, others: [string, string][] }} State The last are the page's own switches.
 * @typedef {ReturnType<import("../engine/host.js").Host["series"]>} Batch
 * @typedef {{ bots: Record<string, import("../engine/match.js").Seated> }} Own
 * @typedef {[number, number, number] | undefined} Estimate With the ends of its 95% interval.
 */

const [PLAYERS, SEED, Z95] = [4, 0, 1.959963984540054];
const [FIRST_BATCH, LARGEST_BATCH, ENOUGH] = [25, 200, 5000]; // games
/** The rules that move each kind of exact figure. */
const MOVED_BY = {
  odds: ["speed_die", "most_jail_turns"],
  rents: ["speed_die", "most_jail_turns", "jail_rent_share"],
  payback: ["speed_die", "most_jail_turns", "jail_rent_share", "houses_before_hotel"],
  bank: [
    ...["speed_die", "most_jail_turns", "double_salary_on_go"],
    ...["free_parking_pot", "pot_start", "snake_eyes"],
  ],
};

/** @type {(count: number, total: number) => Estimate} Wilson's, as in `monocalc.intervals`. */
function shareOf(count, total) {
  const [centre, scale] = [count + Z95 ** 2 / 2, total + Z95 ** 2];
  const spread = Z95 * Math.sqrt((count * (total - count)) / total + Z95 ** 2 / 4);
  return total ? [count / total, (centre - spread) / scale, (centre + spread) / scale] : undefined;
}

/** @type {(values: number[]) => Estimate} From ranks, likewise. */
function medianOf(values) {
  const [sorted, middle] = [values.toSorted((a, b) => a - b), values.length / 2];
  const spread = (Z95 * Math.sqrt(values.length)) / 2;
  const at = (/** @type {number} */ rank) => sorted[Math.min(Math.max(rank, 1), sorted.length) - 1];
  const [low, high] = [middle - spread, middle + spread + 1].map(Math.round).map(at);
  return values.length ? [at(Math.ceil(middle)), low, high] : undefined;
}

/** @param {Batch[]} batches */
function figuresOf(batches) {
  const games = batches.flatMap(({ outcomes }) => outcomes);
  const ended = games.filter(({ winner }) => winner >= 0);
  const total = (/** @type {"won" | "completed"} */ row, /** @type {number} */ group) =>
    sum(batches.map(({ tally }) => tally[row][group]));
  return {
    rounds: medianOf(ended.map(({ rounds }) => rounds)),
    turns: medianOf(ended.map(({ turns }) => turns)),
    endless: shareOf(games.length - ended.length, games.length),
    first: shareOf(ended.filter(({ winner }) => winner === 0).length, ended.length),
    set: (/** @type {number} */ group) => shareOf(total("won", group), total("completed", group)),
  };
}

/** @extends {Tool<Own, State>} */
class Mix extends Tool {
  /** @type {State} */
  example = { rules: ourRules(this.edition), bot: "varied", others: [] };
  fragment = "#mix";
  wanted = ENOUGH;
  /** @type {Map<string, Promise<Batch>>} The rulebook's, which every mix shares. */
  #played = new Map();
  /** @type {{ state?: State, sides: Batch[][], games: number, isPlaying?: boolean }} */
  #run = { sides: [], games: 0 };

  /** @type {(link: import("../rules/link.js").LinkReader) => State} */
  read = (link) => ({
    rules: readRules(this.edition, link),
    bot: link.field(
      "table",
      (text) => choice(text, Object.keys(this.site.bots), "table"),
      "varied",
    ),
    others: link.all("bots").map((bots) => ["bots", bots]),
  });

  /** @type {(state: State) => import("../rules/link.js").Fields} */
  write = ({ rules, bot, others }) => [...writeRules(rules), ["table", bot], ...others];

  /** @param {Rules} rules */
  opening = (rules) => ({ ...openingOf(under(this.edition, rules), PLAYERS), rules });

  /** Each answer has one more batch of games, and asks for the next. */
  async ask() {
    const { state } = this;
    if (this.#run.state !== state) this.#run = { state, sides: [[], []], games: 0 };
    const [run, { rules, bot }] = [this.#run, state];
    const count = Math.min(
      Math.max(run.games, FIRST_BATCH),
      LARGEST_BATCH,
      this.wanted - run.games,
    );
    if (run.isPlaying || count <= 0 || faults(this.edition, this.opening(rules)).length) return;
    const terms = { bot: this.site.bots[bot], seed: SEED, first: run.games, count };
    const key = `${bot} ${run.games} ${count}`;
    const usual =
      this.#played.get(key) ??
      this.engine.ask("series", { ...terms, position: this.opening({}) }, 1);
    this.#played.set(key, usual);
    if (!Object.keys(rules).length) return; // it has woken the engine
    run.isPlaying = true;
    const both = [usual, this.engine.ask("series", { ...terms, position: this.opening(rules) })];
    for (const [side, batch] of (await Promise.all(both)).entries()) run.sides[side].push(batch);
    [run.games, run.isPlaying] = [run.games + count, false];
    if (this.#run === run) setTimeout(() => this.redraw());
  }

  /** @returns {[import("../ui/view.js").Child, string, (value: number) => string, ...Estimate[]][]} */
  get rows() {
    const sides = this.#run.sides.map(figuresOf);
    const of = (/** @type {"rounds" | "turns" | "endless" | "first"} */ id) =>
      sides.map((side) => side[id]);
    const gain = (/** @type {number} */ share) => points(share - 1 / PLAYERS);
    const best = [...this.edition.groups.entries()].sort(
      ([a], [b]) => (sides[1].set(b)?.[0] ?? 0) - (sides[1].set(a)?.[0] ?? 0),
    );
    return [
      [say("typical-rounds"), "median_rounds", number, ...of("rounds")],
      [say("typical-minutes"), "median_turns", (turns) => number(turns / 2), ...of("turns")],
      [say("never-end"), "never_ends", percent, ...of("endless")],
      [say("first-gain"), "first_player_wins", gain, ...of("first")],
      ...best.map(([at, { key, name, colour }]) => {
        const label = [swatch(colour), say("wins-with", { name })];
        return /** @type {any} */ ([label, `wins_${key}`, percent, ...sides.map((s) => s.set(at))]);
      }),
    ];
  }

  get command() {
    const [{ rules, bot }, { source }] = [this.state, this.edition];
    return [
      `monocalc simulate --bots ${Array(PLAYERS).fill(bot)} --games ${this.#run.games} --seed ${SEED}`,
      ...(source === "us" ? [] : [`--edition ${source}`]),
      ...Object.entries(rules).map(([rule, value]) => `--compare ${rule}=${value}`),
    ].join(" ");
  }

  actions() {
    const cells = (/** @type {Estimate} */ estimate) => estimate?.join() ?? ",,";
    const save = () => {
      const heading =
        "figure,rulebook,rulebook_low,rulebook_high,mix,mix_low,mix_high,games,command";
      const lines = this.rows.map(([, id, , ...sides]) =>
        [id, ...sides.flatMap(cells), this.#run.games, `"${this.command}"`].join(),
      );
      download("house-rules.csv", `${[heading, ...lines].join("\n")}\n`);
    };
    return this.#run.games > 0 && button(say("download-csv"), save);
  }

  show() {
    const [{ edition }, { rules, bot }, { games }] = [this, this.state, this.#run];
    const problems = faults(edition, this.opening(rules));
    const tables = optionsOf(Object.keys(this.site.bots), (bot) => say("who-trades", { bot }));
    fill(
      one("#tool-controls"),
      segments(say("the-players"), tables, bot, (bot) => this.change({ bot })),
      rulesForm(
        edition,
        () => this.state.rules,
        (rules) => this.change({ rules }),
      ),
      keepKey(edition, rules, () => this.redraw()),
    );
    const [kept, moved] = [false, true].map((isMoved) =>
      Object.entries(MOVED_BY)
        .filter(([, movers]) => movers.some((rule) => rule in rules) === isMoved)
        .map(([figure]) => say("exact-figure", { figure })),
    );
    const rows = games > 0 ? this.rows : [];
    const shown = rows.map(([label, , write, ...sides]) => [
      label,
      ...sides.map((estimate) => {
        const [value, low, high] = estimate?.map((figure) => write(figure)) ?? ["–"];
        return [strong(value), low && margin(say("from-to", { low, high }))];
      }),
    ]);
    const more = () => {
      this.wanted = 4 * games;
      this.redraw();
    };
    fill(
      one("#tool-panel"),
      alarm(say("cannot-start"), problems),
      !Object.keys(rules).length && h("p", say("tick-a-rule")),
      games > 0 && [
        h(
          "p",
          kept.length > 0 && strong(say("figures-kept", { list: listing(kept) })),
          moved.length > 0 && ` ${say("figures-moved", { list: listing(moved) })}`,
        ),
        sheet(["", say("rulebook"), say("your-mix")], shown),
        h("p.hint", { "data-games": games }, say("about-mix", { count: games })),
        games >= this.wanted && h("div.keys", button(say("play-more"), more)),
        h("pre", h("code", this.command)),
      ],
    );
  }
}

export function start() {
  new Mix().open();
}
