// The browser's host of the compiled engine: it writes records, calls entries, and reads them.

import { Heap } from "./records.js";
import { Study } from "./studies.js";

/**
 * @typedef {import("../tools/game/position.js").Position} Position
 * @typedef {import("./records.js").Cell} Cell
 *
 * @typedef {object} Setup An edition, as `monocalc.site.tools.engine` gives it.
 * @property {Record<string, number>} sizes
 * @property {Record<string, unknown>} board
 * @property {object} odds What the engine cannot work out.
 * @property {object} state What every game starts with.
 * @property {object} net
 * @property {{ style: { stance: object } }} expert
 * @property {Record<number, number>} trials That the adviser plays, by the number of players.
 *
 * @typedef {object} Trade Each deed goes to the other side.
 * @property {number} proposer
 * @property {number} partner
 * @property {number[]} deeds
 * @property {number} pay From the proposer to the partner; negative the other way.
 * @property {number} jailCards Likewise.
 *
 * @typedef {object} Verdict `Hurdles` and `Prices` of `monocalc.bots.valuation.verdicts`.
 * @property {string[]} faults By deed: a `Fault`. With any, only `short` and `cash` are valid.
 * @property {number[]} short
 * @property {number[]} cash
 * @property {number[]} before
 * @property {number[]} after
 * @property {number[]} reach
 * @property {number} least
 * @property {number} most
 * @property {number} asks
 * @property {number} bids
 *
 * @typedef {Record<"amount" | "turn" | "round" | "square" | "detail" | "seat" | "other", number>
 *   & { action: string }} Event
 * @typedef {{ events: Event[], position: Position }} Moment Some events, and what they left.
 */

const BANK = -1;

export class Host {
  /**
   * @param {WebAssembly.Module} module
   * @param {Setup} setup
   * @param {Position["rules"]} rules In place of the edition's own.
   */
  constructor(module, setup, rules) {
    const [section] = WebAssembly.Module.customSections(module, "monocalc");
    const { records, enums } = JSON.parse(new TextDecoder().decode(section));
    /** @param {string} kind */
    const names = (kind) => Object.fromEntries(Object.entries(enums[kind]).map(([n, v]) => [v, n]));
    this.actions = names("Action");
    this.faults = names("Fault");
    this.asks = enums.Ask;
    /** @type {any} */
    this.exports = new WebAssembly.Instance(module).exports;
    this.setup = setup;
    // A log with room for just one step's events stops the game after each step that has any.
    const [, [, events]] = records.Hidden.fields.events;
    this.heap = new Heap(this.exports, records, { ...setup.sizes, events });
    const switches = Object.entries(rules).filter(
      ([name]) => name !== "jail" && name in setup.board,
    );
    this.board = this.heap.make("Board", { ...setup.board, ...Object.fromEntries(switches) });
    this.odds = this.heap.make("Odds", setup.odds);
    this.sheet = this.heap.make("Worksheet", { net: setup.net });
    this.constantsEnd = this.heap.free;
    const scratch = [this.heap.make("State"), this.heap.make("Traffic")];
    this.run("work_out_odds", this.board, this.odds, ...scratch);
  }

  /**
   * Everyone's chance of winning, and the verdict on each of some trades.
   * @param {{ position: Position, trades?: Trade[] }} question
   * @returns {{ chances: number[], verdicts: Verdict[] }}
   */
  value({ position, trades = [] }) {
    const { heap, board, odds, sheet } = this;
    this.heap.free = this.constantsEnd;
    const game = this.open(position);
    /** @type {(record: Cell, name: string) => number[]} */
    const bySeat = (record, name) => record.get(name).slice(0, position.players.length);
    this.run("value_position", game, board, odds, sheet);
    const before = bySeat(sheet, "before");
    const stance = heap.make("Stance", this.setup.expert.style.stance);
    const verdicts = trades.map((trade) => {
      const deal = this.offer(trade);
      const [hurdles, prices] = [heap.make("Hurdles"), heap.make("Prices")];
      this.run("check_deal", game, board, deal, hurdles);
      const faults = trade.deeds.map((_, at) => this.faults[hurdles.part("deed_faults").get(at)]);
      if (faults.every((fault) => fault === "none")) {
        this.run("price_deal", sheet, odds, stance, deal, prices);
      }
      const found = { faults, short: bySeat(hurdles, "short"), cash: bySeat(hurdles, "cash") };
      return { ...prices.get(), ...found, before, after: bySeat(prices, "after") };
    });
    return { chances: before, verdicts };
  }

  /**
   * One game of a run, as `monocalc simulate` plays it. Its moments are kept if it is `logging`.
   * @param {{ position: Position, bots: object[], seed: number, number?: number,
   *   logging?: boolean }} question
   */
  play({ position, bots, seed, number = 0, logging = false }) {
    const { heap, board, odds } = this;
    [heap.free, heap.sizes.players] = [this.constantsEnd, bots.length];
    const game = this.open(position).set({ logging });
    const each = bots.map((bot) => ({ ...bot, net: this.setup.net }));
    const [lineup, seated] = [heap.make("Bots", { each }), heap.make("Bots")];
    const log = heap.make("Log", { room: heap.sizes.events });
    this.run("begin", game, board, seed, number);
    this.run("seat_bots", game, lineup, seated, seed, number);
    /** @type {Moment[]} */
    const moments = [];
    while (game.get("asked") !== this.asks.over) {
      this.run("play_on", game, board, odds, seated, log.set({ count: 0 }));
      if (game.get("fault"))
        throw new Error(`a bot broke a rule, ${this.faults[game.get("fault")]}`);
      const events = Array.from({ length: log.get("count") }, (_, at) => {
        const event = log.part("events").get(at);
        return { ...event, action: this.actions[event.action] };
      });
      if (logging) moments.push({ events, position: this.#positionIn(game, position) });
    }
    return { winner: Number(game.get("winner")), turns: Number(game.get("turns")), moments };
  }

  /**
   * What the adviser makes of a question, from the trials so far.
   * @param {import("./studies.js").Question & { surprises?: number[][][] }} question
   */
  study(question) {
    return new Study(this, question).conclude(question.surprises ?? []);
  }

  /**
   * Some trials of one of a question's options.
   * @param {import("./studies.js").Question & { option: number, first: number, count: number }} question
   */
  trials(question) {
    return new Study(this, question).play(question.option, question.first, question.count);
  }

  /**
   * @param {Position} position
   * @param {Cell} game A blank `State`, to write it in.
   */
  open({ players, next, pot }, game = this.heap.make("State")) {
    game.set({ ...this.setup.state, players: players.length, roller: next, pot });
    game.set({ owner: Array(this.heap.sizes.places).fill(BANK) });
    for (const [seat, { cash, at, jailTries, jailCards, deeds, isOut }] of players.entries()) {
      const own = { cash, at, jail_tries: jailTries, jail_cards: jailCards };
      for (const [name, value] of Object.entries(own)) game.part(name).set({ [seat]: value });
      for (const deed of Object.keys(deeds)) game.part("owner").set({ [deed]: seat });
      game.set({ level: deeds, standing: game.get("standing") | (Number(!isOut) << seat) });
    }
    this.run("open_game", game, this.board);
    return game;
  }

  /**
   * @param {Cell} game
   * @param {Position} opening
   * @returns {Position}
   */
  #positionIn(game, { players, rules }) {
    const now = players.map(({ name }, seat) => {
      const own = (/** @type {string} */ field) => game.part(field).get(seat);
      const jail = { jailTries: own("jail_tries"), jailCards: own("jail_cards") };
      const isOut = !((game.get("standing") >> seat) & 1);
      const deeds = this.deedsOf(game, seat);
      return { name, cash: own("cash"), at: own("at"), ...jail, deeds, isOut };
    });
    return { players: now, next: game.get("roller"), pot: game.get("pot"), rules };
  }

  /**
   * @param {Cell} game
   * @param {number} seat
   */
  deedsOf(game, seat) {
    /** @type {Record<number, number>} */
    const deeds = {};
    for (const [square, owner] of game.get("owner").entries()) {
      if (owner === seat) deeds[square] = game.part("level").get(square);
    }
    return deeds;
  }

  /** @param {Trade} trade */
  offer({ proposer, partner, deeds, pay, jailCards }) {
    const terms = { proposer, partner, deeds, cash: pay, jail_cards: jailCards };
    return this.heap.make("Offer", { ...terms, count: deeds.length });
  }

  /**
   * @param {string} entry
   * @param {(Cell | number)[]} given
   */
  run(entry, ...given) {
    return this.exports[entry](
      ...given.map((item) => (typeof item === "number" ? BigInt(item) : item.at)),
    );
  }
}
