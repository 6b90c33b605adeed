// Is this trade fair? Pick deeds and cash on both sides, in your game or in a typical one.

import { one } from "../base/dom.js";
import { Adviser } from "../engine/adviser.js";
import { chance, points, say, within } from "../messages/words.js";
import { afterTrade } from "../rules/edits.js";
import { faults } from "../rules/position.js";
import { isBeforeTrade, lastGame, rememberGame, rememberTrade } from "../state/last-game.js";
import { ourRules } from "../state/ours.js";
import {
  emptyTrade,
  HOLDERS,
  paying,
  read,
  tapped,
  tradeOf,
  withSide,
  write,
} from "../state/trade.js";
import { chancesCaption, reasonIn, thinking } from "../ui/advice.js";
import { playerMenu, playerName } from "../ui/board.js";
import { button, counter, gameLink, MAIN, once, optionsOf, segments } from "../ui/controls.js";
import { amountField } from "../ui/field.js";
import { alarm, margin, section, setting, sheet, strong, swatch } from "../ui/parts.js";
import { Tool } from "../ui/tool.js";
import { fill, h, mixed } from "../ui/view.js";
import { isUnseen, setsInTrade, splitSets, typicalGame, typicalOrder } from "./trade/typical.js";

/**
 * @import { Advice } from "../engine/adviser.js"
 * @import { State } from "../state/trade.js"
 */

/** @typedef {{ swap: object, mostDeeds: number }} Own */

/** @extends {Tool<Own, State>} */
class TradeTool extends Tool {
  empty = { ...emptyTrade(this.edition), rules: ourRules(this.edition) };
  example = { ...this.empty, ...this.site.swap };
  adviser = new Adviser(this.engine, () => this.redraw());
  read = read.bind(null, this.edition);
  write = write;

  get position() {
    return this.state.game ?? typicalGame(this.edition, this.state);
  }

  get problems() {
    const [count, most] = [tradeOf(this.state).deeds.length, this.site.mostDeeds];
    return [
      ...faults(this.edition, this.position),
      ...(count > most ? [say("too-many-deeds", { count, most })] : []),
    ];
  }

  async ask() {
    const [{ state, position }, trade] = [this, tradeOf(this.state)];
    const is_unseen = this.edition.groups.map((group) => isUnseen(group, trade.deeds));
    const typical = !state.game && { is_typical: true, order: typicalOrder(state), is_unseen };
    trade.deeds.sort((a, b) => a - b);
    const question = { position, trade, seat: trade.proposer, ...typical };
    return (
      await this.adviser.answers(this.problems.length ? [] : [{ ...question, asked: "reply" }])
    )[0];
  }

  actions() {
    const [{ empty }, { game, between, cash }, own] = [this, this.state, lastGame(this.edition)];
    const other = own
      ? button(say("your-game"), () => this.replace({ ...empty, game: own }))
      : h("a.key", { href: "../your-game/" }, say("your-game"));
    const clear = () => this.replace({ ...empty, game, between, cash });
    return [
      button(say("clear"), clear, this.isExample ? MAIN : {}),
      game ? button(say("typical-game"), () => this.replace(empty)) : other,
    ];
  }

  /** @param {Advice} [answer] */
  show(answer) {
    const [{ edition, board, state, position }, trade] = [this, tradeOf(this.state)];
    const problems = [...this.problems, ...(answer?.told.of("hurdle") ?? [])];
    const advice = answer?.can_be_made ? answer : undefined;
    const complaint = this.refusal || problems[0];
    const after = advice && afterTrade(position, trade, advice.cash_after);
    const takeBack = () => {
      if (isBeforeTrade(edition, position)) rememberGame(edition, position);
      this.redraw();
    };
    const prompt = complaint
      ? h("span.prompt.prompt--refused", complaint)
      : this.isExample && h("span.prompt", say("trade-example"));
    const shown = state.game ?? setsInTrade(edition, position, trade.deeds);
    board.show(shown, trade.deeds, Boolean(state.game));
    fill(one("#tool-controls"), this.sides());
    fill(
      board.centre,
      h(
        "div.verdict",
        { role: "status" },
        advice ? this.headline(advice) : answer && !problems.length && say("tap-the-deeds"),
        prompt,
      ),
    );
    const make =
      after?.players.every(({ cash }) => cash >= 0) &&
      gameLink(say("make-the-trade"), "../your-game/", after, {
        onclick: () => rememberTrade(edition, position, after),
      });
    fill(
      one("#tool-panel"),
      alarm(say("trade-impossible"), problems),
      isBeforeTrade(edition, position) &&
        setting(h("p.hint", say("trade-was-made")), once(say("take-it-back"), takeBack)),
      this.rulesNote(position),
      this.terms(answer?.told.of("goods")),
      advice && section(say("why"), advice.isFinal ? this.reasons(advice) : thinking()),
      advice && section(say("fair-price"), this.priceRange(advice)),
      !state.game && this.surroundings(),
      advice && this.everyone(advice),
      h("div.keys", gameLink(say("edit-this-game"), "../your-game/", position), make),
    );
  }

  sides() {
    const { game, between, side } = this.state;
    const options = optionsOf(["give", "get"], (side) =>
      say(side === "give" ? "tap-to-give" : "tap-to-get"),
    );
    if (!game)
      return segments(say("what-a-tap-picks"), options, side, (side) => this.look({ side }));
    const [first, second] = [say("first-side"), say("second-side")].map((label, at) =>
      playerMenu(label, game, between[at], (seat) => this.change(withSide(this.state, at, seat))),
    );
    return h("div.between", mixed("trades-with", { first, second }));
  }

  /** @param {string[]} goods */
  terms(goods = []) {
    const { between, amount, payer, cards } = this.state;
    const [first, second] = between.map((seat) => this.position.players[seat]);
    const label = say("jail-cards-from", { who: first.name });
    const lines = goods.map((line) => h("p", line));
    /** @type {[number, number]} */
    const held = [Math.min(-second.jailCards, cards), Math.max(first.jailCards, cards)];
    const setAmount = (/** @type {number} */ amount) => this.change({ amount }, "pay");
    const payment = mixed("sum-from", {
      sum: amountField(say("cash-in-trade"), amount, setAmount, this.edition),
      payer: segments(say("who-pays"), [...[first.name, second.name].entries()], payer, (payer) =>
        this.change({ payer }),
      ),
    });
    const jailCards =
      held.some(Boolean) && counter(label, cards, held, (cards) => this.change({ cards }));
    return h(
      "section.part.terms",
      { "aria-label": say("the-trade") },
      lines,
      h("div.payment", payment),
      jailCards,
    );
  }

  surroundings() {
    const [{ edition, state }, label] = [this, say("each-players-cash")];
    const holders = optionsOf(HOLDERS, (holder) => say("holder", { holder }));
    const rows = splitSets(edition, state).map(
      ({ group: { colour, name, kind, deeds }, holder }) => {
        const choose = (/** @type {string} */ who) =>
          this.change({ rest: { ...state.rest, [deeds[0]]: who } });
        const asked = [swatch(colour), say("who-owns-the-rest", { set: name, set_kind: kind })];
        return setting(asked, segments(say("rest-of", { name }), holders, holder, choose));
      },
    );
    const cash = amountField(label, state.cash, (cash) => this.change({ cash }, "cash"), edition);
    return section(say("rest-of-the-game"), rows, setting(label, cash));
  }

  /** @param {Advice} advice */
  headline(advice) {
    const { before, after, limits, told, isFinal } = advice;
    const rows = this.state.between.map((seat) => {
      const shift = [
        `${chance(before.chance[seat])} → `,
        strong(chance(after.chance[seat])),
        margin(within(after.margin[seat])),
      ];
      return h("div.shift", playerName(this.position, seat), h("span", shift));
    });
    const sides = this.state.between.map((seat) => limits[seat]);
    const isBad = sides.some(({ accepts, is_close }) => !accepts && !is_close);
    const moot = sides.findIndex(({ is_moot }) => is_moot);
    return [
      h(
        isBad && isFinal ? "span.ruling.danger" : "span.ruling",
        isFinal ? told.joined("ruling") : "…",
      ),
      h("div.shifts", chancesCaption(isFinal), rows),
      h("span.fair", told.joined("range") || told.of("limit")[Math.max(moot, 0)]),
    ];
  }

  /** @param {Advice} advice */
  reasons({ told, trade }) {
    const whom = this.position.players[trade.partner].name;
    return [
      h("p", strong(told.joined("verdict")), reasonIn(told)),
      h("p", say("their-side", { whom, reason: told.joined("theirs") })),
    ];
  }

  /** @param {Advice} advice */
  priceRange({ told, range }) {
    const words = [
      h("p.limits", [...new Set(told.of("limit"))].join(" ")),
      told.of("note").map((note) => h("p.hint", note)),
    ];
    if (!range || !told.joined("range")) return words;
    const [[least, most], { pay }] = [range, tradeOf(this.state)];
    const [from, to] = [Math.min(least, pay), Math.max(most, pay)];
    const middle = Math.floor((least + most) / 2);
    const along = (/** @type {number} */ pay) => `${12 + (76 * (pay - from)) / (to - from || 1)}%`;
    const names = this.state.between.map((seat) => this.position.players[seat].name);
    const scale = h(
      "div.range",
      {
        "aria-hidden": true,
        style: `--least:${along(least)};--most:${along(most)};--pay:${along(pay)}`,
      },
      [h("span.range__offer", say("this-offer")), h("span.range__track")],
      names.toReversed().map((who) => h("span", say("bad-for", { who, count: 1 }))),
    );
    const label = say("try-the-middle", {
      amount: Math.abs(middle),
      who: names[Number(middle < 0)],
    });
    const key = button(label, () => this.replace(paying(middle)), {
      "aria-pressed": pay === middle,
    });
    return [words, least < most && scale, h("div.keys", key)];
  }

  /** @param {Advice} advice */
  everyone({ before, after, limits, isFinal }) {
    const { position, state } = this;
    const rows = position.players.map((_, seat) => {
      const ruling = limits[seat].is_close ? "close" : limits[seat].accepts ? "accept" : "refuse";
      return [
        playerName(position, seat),
        h("span", chance(before.chance[seat]), margin(within(before.margin[seat]))),
        h("span", strong(chance(after.chance[seat])), margin(within(after.margin[seat]))),
        h("span", points(after.gain[seat]), margin(within(after.gain_margin[seat], 1))),
        state.between.includes(seat) && (isFinal ? say(ruling) : "…"),
      ];
    });
    const headings = [
      say("player"),
      say("if-refused"),
      say("if-made"),
      say("change-in-points"),
      say("advice"),
    ];
    return section(
      say("everyones-chance"),
      sheet(headings, rows),
      h("p.hint", say("about-margins")),
    );
  }
}

export function start() {
  const tool = new TradeTool();
  tool.open();
  for (const event of ["pageshow", "storage"]) addEventListener(event, () => tool.redraw());
  tool.board.onTap((place) => tool.attempt((state) => tapped(tool.edition, state, place)));
}
