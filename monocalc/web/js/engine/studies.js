// The browser's side of the adviser's studies, as `monocalc.bots.adviser.studies` is Python's.

import { inOrder } from "../tools/game/position.js";

/**
 * @typedef {import("../tools/game/position.js").Position} Position
 * @typedef {import("./records.js").Cell} Cell
 *
 * @typedef {object} Question With neither a trade nor a decision, it asks who is winning.
 * @property {Position} position
 * @property {number[]} order Its seats, in the order of their turns.
 * @property {import("./host.js").Trade} [trade]
 * @property {boolean} [isNegotiable] Of a trade: its cash is moved to where both sides gain.
 * @property {{ seat: number, asked: string, square?: number, debt?: number, dice?: number[] }} [decision]
 * @property {{ game: Uint8Array, key: string }} [pending] A game in the middle of a turn, which
 *   takes the position's place. Its order is that of the seats.
 * @property {number[]} [unseen] In a typical game: the deeds whose owners are not known.
 *
 * @typedef {Record<"chance" | "margin" | "gain" | "gain_margin", number[]>} Finding By seat.
 * @typedef {Record<"price" | "margin" | "rivals_most", number> & Record<"accepts" | "is_close"
 *   | "is_vague" | "is_moot" | "is_even" | "is_out_of_reach" | "is_loan", boolean>} Limit
 * @typedef {Finding & { key: string, action: string, square: number, amount: number, cash: number, deeds: Record<number, number> }}
 *   Option With a decision, it has its first move and what it leaves the player.
 *
 * @typedef {object} Answer `monocalc.bots.adviser.records` says what each part is.
 * @property {Option[]} options
 * @property {number} base
 * @property {number} share
 * @property {Finding} offered
 * @property {Limit[]} limits By seat.
 * @property {number} pay Of a trade.
 * @property {boolean} isWorthOffering
 */

export class Study {
  /**
   * @param {import("./host.js").Host} host
   * @param {Question} question
   */
  constructor(host, { position, order, trade, decision, unseen, pending, isNegotiable }) {
    const { board, odds } = host;
    this.host = host;
    this.decision = decision;
    /** The engine's seat for each of the position's. */
    this.seats = position.players.map((_, seat) => order.indexOf(seat));
    this.order = order;
    host.clear(order.length);
    const study = host.newStudy();
    const game = study.part("opening");
    if (pending) game.load(pending.game);
    else host.open(inOrder(position, order), game);
    study.set({ is_typical: Boolean(unseen), is_negotiable: Boolean(isNegotiable) });
    for (const deed of unseen ?? []) {
      study.part("is_unseen").set({ [board.part("group").get(deed)]: true });
    }
    if (trade) {
      const sides = { proposer: this.seats[trade.proposer], partner: this.seats[trade.partner] };
      const deal = host.offer({ ...trade, ...sides });
      game.set({ asked: host.enums.Ask.nothing });
      host.run("ask_about_deal", study, board, odds, deal, host.newTrials(0));
    } else if (decision) {
      const { seat, asked, square = 0, debt, dice } = decision;
      if (dice) host.run("pose_throw", game, board, this.seats[seat], ...dice);
      else if (!pending)
        host.run("pose", game, board, this.seats[seat], host.enums.Ask[asked], debt ?? square);
      host.run("ask_about_decision", study, board, odds, host.newTrials(0));
    } else host.run("ask_chances", study, board);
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
    const trials = host.newTrials(count).set({ first });
    if (host.run("play_trials", study, host.board, host.odds, option, trials)) {
      throw new Error("in a trial, a bot answered illegally");
    }
    return Array.from({ length: count }, (_, at) => trials.part("surprises").part(at).get(option));
  }

  /** @returns {import("./host.js").Trade[]} */
  offers() {
    const { host, order } = this;
    const study = host.newStudy();
    study.part("opening").load(this.study.part("opening").bytes());
    const bot = host.heap.make("Bot", { ...host.setup.expert, net: host.net });
    const room = [host.heap.make("Worksheet"), host.newTrials(host.setup.trials[order.length])];
    host.run("find_offers", study, host.board, host.odds, bot, ...room);
    return Array.from({ length: study.get("listed") }, (_, at) => {
      const trade = host.tradeIn(study.part("candidates").part(at).part("deal"));
      return { ...trade, proposer: order[trade.proposer], partner: order[trade.partner] };
    });
  }

  /**
   * @param {Record<number, number[]>[]} surprises By trial, option and seat.
   * @returns {Answer}
   */
  conclude(surprises) {
    const { host, study } = this;
    const trials = host.newTrials(surprises.length).set({ surprises });
    host.run("conclude", study, host.board, host.odds, trials);
    const options = Array.from({ length: study.get("count") }, (_, index) => this.#option(index));
    return {
      options,
      base: study.get("base"),
      share: study.get("share"),
      offered: this.#finding(study.part("offered")),
      limits: this.#bySeat(study.get("limits")),
      pay: study.part("terms").get("cash"),
      isWorthOffering: study.get("is_worth_offering"),
    };
  }

  /** @param {Cell} found */
  #finding(found) {
    const bySeat = Object.entries(found.get()).map(([name, list]) => [name, this.#bySeat(list)]);
    return /** @type {Finding} */ (Object.fromEntries(bySeat));
  }

  /**
   * @param {number} index
   * @returns {Option}
   */
  #option(index) {
    const { host, study, decision } = this;
    const option = study.part("options").get(index);
    const finding = this.#finding(study.part("findings").part(index));
    const { action, square, amount } = option.answer;
    const about = { key: JSON.stringify(option), action: host.actions[action], square, amount };
    return /** @type {Option} */ ({ ...finding, ...about, ...(decision && this.#left(index)) });
  }

  /** @param {number} index */
  #left(index) {
    const { host, study } = this;
    host.run("carry_out", study, host.board, host.odds, index, 0);
    const [game, seat] = [study.part("game"), study.get("seat")];
    return { cash: game.part("cash").get(seat), deeds: host.deedsOf(game, seat) };
  }

  /** @param {any[]} list */
  #bySeat = (list) => this.seats.map((seat) => list[seat]);
}
