// The browser's host of the compiled engine: it writes records, calls entries, and reads them.

import { Heap } from "./records.js";
import { gradeDecision, listDecisions } from "./reviews.js";
import { Study } from "./studies.js";
import { Table } from "./table.js";

/**
 * @typedef {import("../tools/game/position.js").Position} Position
 * @typedef {import("./records.js").Cell} Cell
 *
 * @typedef {object} Setup An edition, as `monocalc.site.tools.engine` gives it.
 * @property {Record<string, number>} sizes
 * @property {Record<string, unknown>} board
 * @property {object} odds What the engine cannot work out.
 * @property {{ version: number, last_round: number }} state What every game starts with.
 * @property {object} net
 * @property {object} speedDieNet The model that was trained with the Speed Die.
 * @property {import("./table.js").Bot & { style: { stance: object } }} expert
 * @property {import("./table.js").Bot} varied Who sits in each seat of a trial.
 * @property {number} reviewTrials The most for one decision of a review.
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
const MOMENTS_AT_A_TIME = 40; // so that a slow bot does not hold up what has happened already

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
    this.topics = names("Topic");
    this.questions = names("Ask");
    this.enums = enums;
    /** @type {any} */
    this.exports = new WebAssembly.Instance(module).exports;
    this.setup = setup;
    // A log with room for just one step's events stops the game after each step that has any.
    const [, [, events]] = records.Hidden.fields.events;
    this.eventsOfAStep = events;
    this.heap = new Heap(this.exports, records, { ...setup.sizes });
    const switches = Object.entries(rules).filter(
      ([name]) => name !== "jail" && name in setup.board,
    );
    this.board = this.heap.make("Board", { ...setup.board, ...Object.fromEntries(switches) });
    this.odds = this.heap.make("Odds", setup.odds);
    this.net = this.board.get("speed_die") ? setup.speedDieNet : setup.net;
    this.sheet = this.heap.make("Worksheet", { net: this.net });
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
    this.clear(position.players.length);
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
   * What the model makes of a player's move from each place to each square.
   * @param {{ position: Position, seat: number }} question
   * @returns {number[][]}
   */
  steering({ position, seat }) {
    const { heap, board, setup } = this;
    this.clear(position.players.length);
    const each = position.players.map(() => ({ ...setup.expert, net: this.net }));
    const [bots, game] = [heap.make("Bots", { each }), this.open(position)];
    const opening = game.bytes();
    return Array.from({ length: heap.sizes.places }, (_, place) => {
      if (place === board.get("length") && board.get("jail") < 0) return [];
      game
        .load(opening)
        .part("at")
        .set({ [seat]: place });
      this.run("pose_throw", game, board, seat, 2, 2, 2); // three of a kind leads anywhere
      this.run("steer", game, board, this.odds, bots);
      return bots.get("square_worth");
    });
  }

  /**
   * One game of a run, as `monocalc simulate` plays it. Its moments are kept if it is `logging`.
   * @param {import("./table.js").Terms & { logging?: boolean }} question
   */
  play({ logging = false, ...terms }) {
    const table = new Table(this, terms).seat(logging).playOn();
    const [winner, turns] = ["winner", "turns"].map((name) => Number(table.game.get(name)));
    return { winner, turns, moments: table.moments };
  }

  /**
   * A game with people in it, as far as its moves go.
   * @param {import("./table.js").Terms & { moves: import("./moves.js").Move[] }} question
   */
  resume({ moves, ...terms }) {
    return new Table(this, terms).seat(true).retrace(moves).progress();
  }

  /**
   * A person's move in it, if it is legal, or else the bots' play for a while.
   * @param {import("./table.js").Terms
   *   & { snapshot: import("./table.js").Snapshot, move?: import("./moves.js").Move }} question
   */
  proceed({ snapshot, move, ...terms }) {
    const table = new Table(this, terms).restore(snapshot);
    return (move ? table.make(move) : table.playOn(MOMENTS_AT_A_TIME)).progress();
  }

  /** @param {Parameters<typeof listDecisions>[1]} question */
  decisions(question) {
    return listDecisions(this, question);
  }

  /** @param {Parameters<typeof gradeDecision>[1]} question */
  grade(question) {
    return gradeDecision(this, question);
  }

  /**
   * The deals that gain the player who is asked to manage, the best first.
   * @param {import("./studies.js").Question} question
   */
  offers(question) {
    return new Study(this, question).offers();
  }

  /**
   * What the adviser makes of a question, from the trials so far.
   * @param {import("./studies.js").Question & { surprises?: Record<number, number[]>[] }} question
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
   * Free all that earlier questions made.
   * @param {number} players Of the next.
   */
  clear(players) {
    [this.heap.free, this.heap.sizes.players] = [this.constantsEnd, players];
  }

  /** @param {number} count */
  newTrials(count) {
    this.heap.sizes.trials = count;
    return this.heap.make("Trials", { count });
  }

  newStudy() {
    return this.heap.make("Study", { expert: { ...this.setup.varied, net: this.net } });
  }

  /**
   * @param {Position} position
   * @param {Cell} game A blank `State`, to write it in.
   */
  open({ players, next, pot, starter = 0, rules }, game = this.heap.make("State")) {
    game.set({ ...this.setup.state, players: players.length, roller: next, pot });
    const last_round = rules.rounds ?? this.setup.state.last_round;
    const first_lap = players.reduce((bits, p, seat) => bits | (p.firstLap ? 1 << seat : 0), 0);
    game.set({ last_round, starter: last_round && starter, first_lap });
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
  positionIn(game, { players, rules }) {
    const now = players.map(({ name }, seat) => {
      const own = (/** @type {string} */ field) => game.part(field).get(seat);
      const jail = { jailTries: own("jail_tries"), jailCards: own("jail_cards") };
      const isOut = !((game.get("standing") >> seat) & 1);
      const deeds = this.deedsOf(game, seat);
      const lap = (game.get("first_lap") >> seat) & 1 ? { firstLap: true } : {};
      return { name, cash: own("cash"), at: own("at"), ...jail, ...lap, deeds, isOut };
    });
    const won = game.get("winner") >= 0 && { winner: game.get("winner") };
    const position = {
      players: now,
      next: game.get("roller"),
      pot: game.get("pot"),
      rules,
      ...won,
    };
    if (!game.get("last_round")) return position;
    const rounds = game.get("last_round") - game.get("rounds") + 1;
    return { ...position, starter: game.get("starter"), rules: { ...rules, rounds } };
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
   * The inverse of `offer`.
   * @param {Cell} offer
   * @returns {Trade}
   */
  tradeIn(offer) {
    const { proposer, partner, deeds, count, cash, jail_cards } = offer.get();
    return { proposer, partner, deeds: deeds.slice(0, count), pay: cash, jailCards: jail_cards };
  }

  /**
   * @param {string} entry
   * @param {(Cell | number | bigint)[]} given
   */
  run(entry, ...given) {
    return this.exports[entry](
      ...given.map((item) => (typeof item === "object" ? item.at : BigInt(item))),
    );
  }
}
