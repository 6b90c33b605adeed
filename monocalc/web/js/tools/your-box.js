// Your rules and your box: set them once, for the game and the tools, and print a sheet for them.

import { stay, withStay } from "../base/choices.js";
import { one } from "../base/dom.js";
import { cash, labelled, listing, number, percent, say, speak } from "../messages/words.js";
import { boxed, boxFile, plainBox, readBox, readList, writeBox } from "../rules/box.js";
import { queryOf, readRules, writeRules } from "../rules/link.js";
import { openingOf } from "../rules/position.js";
import { causeOf, line, sum } from "../rules/values.js";
import { keepBox, keepRules, ourBox, ourRules } from "../state/ours.js";
import { button, downloadToml, MAIN, menu, once, optionsOf, toggle } from "../ui/controls.js";
import { field } from "../ui/field.js";
import { rulesForm } from "../ui/house-rules.js";
import { alarm, section, setting, sheet, swatch } from "../ui/parts.js";
import { Tool } from "../ui/tool.js";
import { fill, h, keepingNote } from "../ui/view.js";

/**
 * @import { Box } from "../rules/box.js"
 * @typedef {{ box: Box, rules: import("../rules/edition.js").Rules, isOwn: boolean, place?: number }} State
 * @typedef {{ file: Record<string, any>, lastStreets?: Record<string, number>, guide: string[] }} Own
 */

const SCALES = [1, 2, 5, 10, 20, 40, 50, 100, 1000, 10_000, 100_000];
const [PLAYERS, HOUSES] = [4, 3];

/** @extends {Tool<Own, State>} */
class YourBox extends Tool {
  /** @type {State} */
  example = { box: ourBox(this.site.edition), rules: ourRules(this.site.edition), isOwn: true };
  /** @type {{ text: string, problem?: string, used?: string }} */
  pasted = { text: "" };

  /** @type {(state: State) => import("../rules/link.js").Fields} */
  write = ({ box, rules }) => [...writeBox(box), ...writeRules(rules)];

  /** @type {(link: import("../rules/link.js").LinkReader) => State} */
  read = (link) => {
    const { edition } = this.site;
    const state = { box: readBox(edition, link), rules: readRules(edition, link), isOwn: true };
    const kept = { ...state, box: ourBox(edition), rules: ourRules(edition) };
    return { ...state, isOwn: queryOf(this.write(state)) === queryOf(this.write(kept)) };
  };

  /** @param {State} state */
  unlinked = ({ isOwn }) => ({ isOwn });

  keep() {
    if (!this.state.isOwn) return;
    keepBox(this.site.edition, this.state.box);
    keepRules(this.site.edition, this.state.rules);
  }

  /** The odds of each square, and each set's rent a round with three houses a street. */
  async ask() {
    const [{ edition }, rules] = [this.site, { ...this.state.rules, jail: stay() }];
    const position = { ...openingOf(edition, PLAYERS), rules };
    const owning = edition.groups.map(({ deeds, tallest }) => {
      const level = Math.min(HOUSES, tallest, this.played(position).rules.houses_before_hotel);
      const own = Object.fromEntries(deeds.map((deed) => [deed, level]));
      const players = position.players.with(0, { ...position.players[0], deeds: own });
      return { position: { ...position, players }, stays: 0, level };
    });
    const [{ stops }, outlooks] = await Promise.all([
      this.engine.ask("landings", { position }),
      this.engine.askAll("outlook", owning),
    ]);
    return {
      stops,
      sets: owning.map(({ level }, at) => ({ level, rent: outlooks[at][0].rent_in })),
    };
  }

  actions() {
    const [{ edition, file }, { box, rules }] = [this.site, this.state];
    const save = () =>
      downloadToml("box.toml", boxFile(edition, { ...file, name: say("your-box") }, box, rules));
    return [button(say("print-sheet"), () => print()), button(say("download-edition"), save)];
  }

  /** @param {Partial<Box>} changes */
  rebox(changes, gesture = "") {
    this.change({ box: { ...this.state.box, ...changes } }, gesture);
  }

  /** @param {Awaited<ReturnType<YourBox["ask"]>>} [odds] */
  show(odds) {
    const [{ site, board }, { box, isOwn, place }] = [this, this.state];
    const edition = boxed(site.edition, box);
    speak({ ...site, edition });
    board.rename(edition);
    board.show(openingOf(edition, 0), place === undefined ? [] : [place]);
    const rename = (/** @type {string} */ text) => {
      const { [Number(place)]: _, ...names } = this.state.box.names;
      this.rebox(
        { names: text.trim() ? { ...names, [Number(place)]: line(text) } : names },
        `${place}`,
      );
    };
    const label = say("new-name", { square: site.edition.labels[place ?? 0] });
    fill(
      board.centre,
      h("span.prompt", place === undefined ? say("tap-to-rename") : label),
      place !== undefined && h("div", { key: place }, field(label, edition.names[place], rename)),
    );
    const scales = optionsOf([...new Set([...SCALES, box.times])], (times) =>
      say("scale-key", { count: times, amount: (edition.salary * times) / box.times }),
    );
    const sign = (/** @type {string} */ text) =>
      this.rebox({ currency: text.trim() && line(text) }, "currency");
    const scale = menu(say("scale"), scales, box.times, (times) => this.rebox({ times }));
    const adopt = once(say("make-it-mine"), () => this.change({ isOwn: true }), MAIN);
    fill(
      one("#tool-panel"),
      !isOwn && setting(h("p.hint", say("shared-box")), adopt),
      section(
        say("your-box"),
        this.listField(),
        setting(say("currency"), field(say("currency"), box.currency, sign)),
        toggle(say("sign-after"), box.currency_after, (is) => this.rebox({ currency_after: is })),
        site.file.extends && setting(say("scale"), scale),
        once(say("usual-box"), () => this.replace({ box: plainBox(site.edition) })),
      ),
      section(
        say("our-rules"),
        rulesForm(
          edition,
          () => this.state.rules,
          (rules) => this.change({ rules }),
        ),
      ),
      isOwn && keepingNote("may-clear-box"),
    );
    fill(one("#tool-below"), odds && this.sheet(edition, odds));
  }

  listField() {
    const [{ text, problem, used }, { squares }] = [this.pasted, this.site.edition];
    const use = () => {
      try {
        const { names = {}, ...money } = readList(this.site.edition, this.pasted.text);
        const places = Object.keys(names).map(Number);
        const others = places.filter((at) => squares[at].price && squares[at].kind !== "street");
        const list = listing(others.map((at) => names[at]));
        const check = others.length ? say("list-others", { list }) : "";
        this.pasted = { text: "", used: `${say("list-used", { count: places.length })} ${check}` };
        this.rebox({ ...money, names: { ...this.state.box.names, ...names } });
      } catch (error) {
        this.pasted = { text: this.pasted.text, problem: causeOf(error) };
        this.redraw();
      }
    };
    const oninput = (/** @type {any} */ { target }) =>
      Object.assign(this.pasted, { text: target.value });
    return [
      h("label.list", say("paste-list"), h("textarea", { rows: 4, value: text, oninput })),
      h("div.keys", button(say("use-list"), use)),
      alarm(say("list-not-used"), problem ? [problem] : []),
      h("p.hint", { role: "status" }, used),
    ];
  }

  /** @type {(edition: YourBox["edition"], odds: Awaited<ReturnType<YourBox["ask"]>>) => import("../ui/view.js").Child} */
  sheet({ groups, squares, labels }, { stops, sets }) {
    const { lastStreets, guide } = this.site;
    const rows = groups.map(({ key, name, colour, deeds }, at) => {
      const { level, rent } = sets[at];
      const cost = sum(deeds.map((deed) => squares[deed].price + level * squares[deed].house));
      return [
        [swatch(colour), name],
        deeds.map((deed) => h("div", labelled(labels[deed], percent(stops[deed], 2)))),
        ...[cash(cost), cash(Math.round(rent)), rent > 0 && number(cost / rent, 1)],
        lastStreets?.[key] ? cash(lastStreets[key]) : "–",
      ];
    });
    const headings = [
      "column-set",
      "chance-a-roll",
      "set-cost",
      "rent-a-round",
      "payback",
      "last-street",
    ];
    return h(
      "section.part.box-sheet",
      { "aria-label": say("your-sheet") },
      h("h2", say("your-sheet")),
      this.rulesNote({ rules: this.state.rules }, false),
      sheet(
        headings.map((id) => say(id)),
        rows,
      ),
      h("p.hint", say("about-sheet", { stay: stay() })),
      h("h2", say("rules-of-thumb")),
      h(
        "ol",
        guide.map((rule) => h("li", say("rule-name", { rule }))),
      ),
    );
  }
}

export function start() {
  const tool = new YourBox();
  tool.open();
  withStay(() => tool.refresh());
  tool.board.onTap(async (place) => {
    tool.look({ place });
    await tool.redraw();
    one("input", tool.board.centre).focus({ preventScroll: true });
  });
}
