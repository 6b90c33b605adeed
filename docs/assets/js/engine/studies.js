// The browser's side of the adviser's studies, as `monocalc.bots.adviser.studies` is Python's.

/**
 * @typedef {import("../tools/game/position.js").Position} Position
 * @typedef {import("./records.js").Cell} Cell
 *
 * @typedef {object} Question With neither a trade nor a decision, it asks who is winning.
 * @property {Position} position
 * @property {number[]} order Its seats, in the order of their turns.
 * @property {import("./host.js").Trade} [trade]
 * @property {{ seat: number, asked: "manage" | "jail" }} [decision]
 * @property {number[]} [unseen] In a typical game: the deeds whose owners are not known.
 *
 * @typedef {Record<"chance" | "margin" | "gain" | "gain_margin", number[]>} Finding By seat.
 * @typedef {Record<"price" | "margin", number>
 *   & Record<"is_out_of_reach" | "is_loan" | "accepts" | "is_close", boolean>} Limit
 * @typedef {Finding & { key: string, action: string, cash: number, deeds: Record<number, number> }}
 *   Option With a decision, it has its first move and what it leaves the player.
 *
 * @typedef {object} Answer `monocalc.bots.adviser.records` says what each part is.
 * @property {Option[]} options
 * @property {number} base
 * @property {Limit[]} limits By seat.
 */

export class Study {
  /**
   * @param {import("./host.js").Host} host
   * @param {Question} question
   */
  constructor(host, { position, order, trade, decision, unseen }) {
    const { heap, board, odds, setup } = host;
    this.host = host;
    this.decision = decision;
    /** The engine's seat for each of the position's. */
    this.seats = position.players.map((_, seat) => order.indexOf(seat));
    [heap.free, heap.sizes.players] = [host.constantsEnd, order.length];
    const study = heap.make("Study", { expert: { ...setup.expert, net: setup.net } });
    const players = order.map((seat) => position.players[seat]);
    const game = host.open({ ...position, players, next: 0 }, study.part("opening"));
    study.set({ is_typical: Boolean(unseen) });
    for (const deed of unseen ?? []) {
      study.part("is_unseen").set({ [board.part("group").get(deed)]: true });
    }
    if (trade) {
      const sides = { proposer: this.seats[trade.proposer], partner: this.seats[trade.partner] };
      const deal = host.offer({ ...trade, ...sides });
      host.run("ask_about_deal", study, board, odds, deal, this.#trials(0));
    } else if (decision) {
      host.run("pose", game, board, this.seats[decision.seat], host.asks[decision.asked], 0);
      host.run("ask_about_decision", study, board, odds, this.#trials(0));
    } else host.run("ask_chances", study);
    this.study = study;
  }

  /**
   * @param {number} option
   * @param {number} first
   * @param {number} count
   * @returns {number[][]} By trial and seat.
   */
  play(option, first, count) {
    const { host, study } = this;
    const trials = this.#trials(count).set({ first });
    if (host.run("play_trials", study, host.board, host.odds, option, trials)) {
      throw new Error("in a trial, the expert answered illegally");
    }
    return trials.get("surprises").map((/** @type {number[][]} */ trial) => trial[option]);
  }

  /**
   * @param {number[][][]} surprises By trial, option and seat.
   * @returns {Answer}
   */
  conclude(surprises) {
    const { host, study } = this;
    const trials = this.#trials(surprises.length).set({ surprises });
    host.run("conclude", study, host.board, host.odds, trials);
    const options = Array.from({ length: study.get("count") }, (_, index) => this.#option(index));
    return { options, base: study.get("base"), limits: this.#bySeat(study.get("limits")) };
  }

  /**
   * @param {number} index
   * @returns {Option}
   */
  #option(index) {
    const { host, study, decision } = this;
    const option = study.part("options").get(index);
    const found = Object.entries(study.part("findings").get(index));
    const finding = Object.fromEntries(found.map(([name, list]) => [name, this.#bySeat(list)]));
    const about = { key: JSON.stringify(option), action: host.actions[option.answer.action] };
    return /** @type {Option} */ ({ ...finding, ...about, ...(decision && this.#left(index)) });
  }

  /** @param {number} index */
  #left(index) {
    const { host, study } = this;
    host.run("carry_out", study, host.board, host.odds, index, 0, 0);
    const [game, seat] = [study.part("game"), study.get("seat")];
    return { cash: game.part("cash").get(seat), deeds: host.deedsOf(game, seat) };
  }

  /** @param {any[]} list */
  #bySeat = (list) => this.seats.map((seat) => list[seat]);

  /** @param {number} count */
  #trials(count) {
    this.host.heap.sizes.trials = count;
    return this.host.heap.make("Trials", { count });
  }
}
