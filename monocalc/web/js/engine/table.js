// A whole game in the engine's memory, as `monocalc.bots.match` is one in Python's.

import { deedsIn, moveOf, OFFERS, ON_A_DEED, PLAIN } from "./moves.js";

/**
 * @typedef {import("./moves.js").Move} Move
 * @typedef {{ attends: number, outside?: number, isMaster?: boolean }} Bot And the rest of its record.
 *
 * @typedef {object} Terms
 * @property {import("../tools/game/position.js").Position} position
 * @property {Bot[]} bots As they sit in game 0.
 * @property {number | string} seed
 * @property {number} [number] Of the game in its run.
 * @property {number} [version] Of the rules.
 *
 * @typedef {{ game: Uint8Array, bots: Uint8Array }} Snapshot
 *
 * @typedef {object} Ask What a person must decide.
 * @property {string} asked
 * @property {number} seat
 * @property {number} square
 * @property {number} amount The price, the debt or the fine; in an auction, the most to answer.
 * @property {import("./host.js").Trade} trade On the table.
 * @property {number} opener Of the haggling.
 * @property {number} builder Who set off an auction of buildings.
 * @property {number} debtor Whom the game waits for, or -1.
 * @property {boolean} mayOffer
 * @property {Move[]} legal All but offers, bids and wants.
 * @property {number[]} sites Where a building at auction could go.
 * @property {Record<number, number>} liftCosts
 * @property {number[]} annoyance By seat: about how many offers it has lately turned down.
 */

export class Table {
  /** @type {import("./host.js").Moment[]} */
  moments = [];
  /** Why the last move was against the rules. */
  fault = "";

  /**
   * @param {import("./host.js").Host} host
   * @param {Terms} terms
   */
  constructor(host, terms) {
    const { heap } = host;
    this.host = host;
    this.terms = terms;
    this.number = terms.number ?? 0;
    host.clear(terms.bots.length);
    heap.sizes.events = host.eventsOfAStep;
    this.game = host
      .open(terms.position)
      .set({ version: terms.version ?? host.setup.state.version });
    this.bots = heap.make("Bots");
    this.answer = heap.make("Answer");
    this.log = heap.make("Log", { room: host.eventsOfAStep });
  }

  /** @param {boolean} logging */
  seat(logging) {
    const { host, game, terms, number } = this;
    const each = terms.bots.map(({ isMaster: _, ...bot }) => ({ ...bot, net: host.net }));
    const seed = BigInt(terms.seed);
    host.run("begin", game.set({ logging }), host.board, seed, number);
    host.run("seat_bots", game, host.heap.make("Bots", { each }), this.bots, seed, number);
    return this;
  }

  /** @param {Snapshot} snapshot */
  restore({ game, bots }) {
    this.game.load(game);
    this.bots.load(bots);
    return this;
  }

  get #asked() {
    return this.host.questions[this.game.get("asked")];
  }

  /** The bot of whoever is asked. */
  get #actor() {
    const { bots } = this.terms;
    return /** @type {Bot} */ (bots.at((this.game.get("actor") - this.number) % bots.length));
  }

  get #waitsForAPerson() {
    const { outside, isMaster } = this.#actor;
    return Boolean(outside) && !isMaster && !["nothing", "over"].includes(this.#asked);
  }

  /** Until the end, a decision for a person, or so many moments. */
  playOn(most = Infinity) {
    const { host, game } = this;
    while (this.#asked !== "over" && !this.#waitsForAPerson && this.moments.length < most) {
      if (this.#asked !== "nothing" && this.#actor.isMaster) this.#act(this.#mastersAnswer());
      else {
        host.run("play_on", game, host.board, host.odds, this.bots, this.log.set({ count: 0 }));
        this.#keepMoment();
      }
      if (game.get("fault"))
        throw new Error(`a bot broke a rule, ${host.faults[game.get("fault")]}`);
    }
    return this;
  }

  /**
   * Make some moves again. Each bot thinks about its own once more, which restores its memory.
   * @param {Move[]} moves
   */
  retrace(moves) {
    const { host, game } = this;
    this.#stepToADecision();
    for (const move of moves) {
      if (this.#asked !== "over" && !this.#waitsForAPerson) {
        host.run("consult", game, host.board, host.odds, this.bots);
      }
      if (this.make(move).fault) break;
    }
    return this;
  }

  /**
   * Make a move if it is legal, and go on to the next decision.
   * @param {Move} move
   */
  make(move) {
    this.fault = this.#faultOf(move);
    if (!this.fault) this.#act(this.answer);
    this.#stepToADecision();
    return this;
  }

  /** What has happened, and how things stand. */
  progress() {
    const { game, moments, fault } = this;
    return {
      moments,
      fault,
      snapshot: { game: game.bytes(), bots: this.bots.bytes() },
      position: this.host.positionIn(game, this.terms.position),
      round: Number(game.get("rounds")),
      ask: this.#waitsForAPerson ? this.#ask() : undefined,
      isOver: this.#asked === "over",
    };
  }

  #stepToADecision() {
    while (this.#asked === "nothing") this.#act(this.answer);
  }

  /**
   * Apply an answer if one is awaited. Else, or if it had no events, take the engine's next step.
   * @param {import("./records.js").Cell} answer
   */
  #act(answer) {
    this.host.run("answer_and_proceed", this.game, this.host.board, answer, this.log);
    this.#keepMoment();
  }

  #keepMoment() {
    const { host, game, log, moments } = this;
    const events = Array.from({ length: log.get("count") }, (_, at) => {
      const event = log.part("events").get(at);
      return { ...event, action: host.actions[event.action] };
    });
    if (!events.length) return;
    // Most moments are a pass, and can share the players of the one before.
    const same = events.length === 1 && events[0].action === "pass" && moments.at(-1)?.position;
    const position = same
      ? { ...same, next: game.get("roller") }
      : host.positionIn(game, this.terms.position);
    moments.push({ events, position });
  }

  #mastersAnswer() {
    const { host, game, bots } = this;
    const { free } = host.heap;
    const room = [host.newStudy(), host.newTrials(host.setup.trials[this.terms.bots.length])];
    host.run("consult_master", game, host.board, host.odds, bots, ...room);
    host.heap.free = free;
    return bots.part("each").part(game.get("actor")).part("answer");
  }

  /**
   * Write a move as the answer, and give its `Fault`, if it has one.
   * @param {Move} move
   */
  #faultOf(move) {
    const { host, game, answer } = this;
    const { action, square, amount, other, jail_cards } = move;
    const deeds = deedsIn(move);
    if (deeds.length > host.heap.length(answer.part("deal").part("deeds").shape))
      return "out_of_range";
    const sides = { proposer: game.get("actor"), partner: other };
    const deal = { ...sides, cash: amount, jail_cards, deeds, count: deeds.length };
    answer.set({ action: host.enums.Action[action], square, amount, deal });
    const fault = Number(host.run("check_answer", game, host.board, answer));
    return fault ? host.faults[fault] : "";
  }

  /** @returns {Ask} */
  #ask() {
    const { host, game, bots } = this;
    const [seat, debts] = [game.get("actor"), game.get("debt_count")];
    const amount = Number(host.run("amount_asked", game, host.board));
    const own = Object.keys(host.deedsOf(game, seat)).map(Number);
    const onDeeds = ON_A_DEED.flatMap((action) => own.map((square) => moveOf(action, { square })));
    const length = ["bus", "triple"].includes(this.#asked) ? host.board.get("length") : 0;
    const moves = Array.from({ length }, (_, square) => moveOf("move", { square }));
    const isLegal = (/** @type {Move} */ move) => !this.#faultOf(move);
    const isBarred = (/** @type {string} */ action) =>
      ["not_now", "no_offers"].includes(this.#faultOf(moveOf(action)));
    return {
      asked: this.#asked,
      seat,
      amount,
      square: game.get("square"),
      trade: host.tradeIn(game.part("deal")),
      opener: game.get("opener"),
      builder: game.get("builder"),
      debtor: debts ? game.part("debts").get(debts - 1).debtor : -1,
      mayOffer: !OFFERS.every(isBarred),
      legal: [...PLAIN.map((action) => moveOf(action)), ...onDeeds, ...moves].filter(isLegal),
      sites: own.filter((square) => isLegal(moveOf("bid", { square, amount }))),
      liftCosts: Object.fromEntries(
        own.map((square) => [square, Number(host.run("lift_cost", game, host.board, square))]),
      ),
      annoyance: this.terms.bots.map((_, rival) => {
        const bot = bots.part("each").part(rival);
        const temper = bot.part("style").get("temper");
        return temper && bot.part("mind").part("annoyance").get(seat) / temper;
      }),
    };
  }
}
