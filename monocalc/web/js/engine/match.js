// A whole game in the engine's memory, as `monocalc.games.match` is one in Python's.

import { first, phrasesIn } from "./heap.js";
import { deedsIn } from "./moves.js";

/**
 * @import { Position } from "../rules/position.js"
 * @import { Host } from "./host.js"
 * @import { Move } from "./moves.js"
 * @import { Answer, Event } from "./records.js"
 *
 * @typedef {{ attends: number, outside?: number, isMaster?: boolean }} Seated And the rest of a `Bot`.
 *
 * @typedef {object} Terms
 * @property {Position} position
 * @property {Seated[]} bots As they sit in game 0.
 * @property {number | string} seed
 * @property {number} [number] Of the game in its run.
 * @property {number} [version] Of the rules.
 * @property {Tag[]} [tags]
 *
 * @typedef {[square: number, seat: number, price: number]} Tag Its price may be `NOT_FOR_SALE`.
 * @typedef {Terms & { moves: Move[] }} Played
 * @typedef {{ square: number, doubles?: number, rolls_again?: boolean, told: Partial<Record<keyof Event, any>>[] }} Visit
 * @typedef {{ events: Event[], position: Position, end: number }} Moment Some events, what they
 *   left, and how many events the game has had by then.
 * @typedef {{ game: Uint8Array, bots: Uint8Array, turn: Event[], before: number }} Snapshot
 *   With the events of the last turn, which may be told anew, after one more; and the count of the rest.
 * @typedef {ReturnType<Match["progress"]>} Progress
 * @typedef {NonNullable<Progress["ask"]>} Ask What a person must decide.
 */

export class Match {
  /** @type {Moment[]} */
  #moments = [];
  /** @type {Event[]} */
  #events = [];
  #before = 0;
  #fault = "";

  /**
   * @param {Host} host
   * @param {Terms} terms
   */
  constructor(host, { number = 0, version = host.setup.state.version, ...terms }) {
    this.host = host;
    this.heap = host.heap;
    this.terms = { ...terms, number };
    this.game = Object.assign(host.open(terms.position), { version });
    // A log with room for just one step's events stops the game after each step that has any.
    this.heap.sizes.events = this.game.hidden.events.length;
    this.log = this.heap.make("Log", { room: this.heap.sizes.events });
    this.bots = this.heap.make("Bots");
    this.answer = this.heap.make("Answer");
  }

  /** @param {boolean} logging */
  seat(logging) {
    const { host, heap, game, terms } = this;
    const each = terms.bots.map(({ isMaster: _, ...bot }) => ({ ...bot, net: host.net }));
    game.logging = logging;
    heap.run("begin", game, host.board, terms.seed, terms.number);
    heap.run("seat_bots", game, heap.make("Bots", { each }), this.bots, terms.seed, terms.number);
    return this.#tagged();
  }

  /** @param {Snapshot} snapshot */
  restore({ game, bots, turn, before }) {
    this.heap.load(this.game, game);
    this.heap.load(this.bots, bots);
    [this.#events, this.#before] = [[...turn], before];
    return this.#tagged();
  }

  #tagged() {
    for (const tag of this.bots.tags) tag.price = 0;
    for (const [square, seat, price] of this.terms.tags ?? []) {
      Object.assign(this.bots.tags[square], { seat, price });
    }
    return this;
  }

  /** Until the end, a decision for a person, or so many moments. */
  playOn(most = Infinity) {
    const { host, heap, game, log } = this;
    while (game.asked !== "over" && !this.#waitsForAPerson && this.#moments.length < most) {
      if (game.asked !== "nothing" && this.#botIn(game.actor).isMaster) this.#act(this.#master());
      else {
        log.count = 0;
        heap.run("play_on", game, host.board, host.odds, this.bots, log);
        this.#keepMoment();
      }
      if (game.fault !== "none") throw new Error(`a bot broke a rule, ${game.fault}`);
    }
    return this;
  }

  /** @param {Move[]} moves Each bot thinks about its own once more, which restores its memory. */
  retrace(moves) {
    const { host, game } = this;
    while (game.asked === "nothing") this.#act(this.answer);
    for (const move of moves) {
      if (game.asked !== "over" && !this.#waitsForAPerson) {
        this.heap.run("consult", game, host.board, host.odds, this.bots);
      }
      if (this.make(move).#fault) break;
    }
    return this;
  }

  /** @param {Move} move It is made if it is legal, and the game goes on to the next decision. */
  make(move) {
    const [{ game, answer }, { action, square, amount, other, jail_cards }] = [this, move];
    const deeds = deedsIn(move);
    this.#fault = deeds.length > answer.deal.deeds.length ? "out_of_range" : "";
    if (this.#fault) return this;
    const deal = { proposer: game.actor, partner: other, cash: amount, jail_cards, deeds };
    this.#act(
      Object.assign(answer, { action, square, amount, deal: { ...deal, count: deeds.length } }),
    );
    this.#fault = game.fault === "none" ? "" : game.fault;
    while (game.asked === "nothing") this.#act(answer);
    return this;
  }

  /** @param {Visit} visit A turn at a real table, as far as it has been told. */
  follow({ told, ...asked }) {
    const { host, heap, game } = this;
    heap.sizes.events = this.log.room * (told.length + 1);
    const visit = heap.make("Visit", { ...asked, told: { events: told, count: told.length } });
    const log = heap.make("Log", { room: heap.sizes.events });
    heap.run("follow_visit", game, host.board, visit, log);
    [this.#events, this.#fault] = [first(log.events, log.count), game.fault.replace("none", "")];
    return { ...this.progress(), wanted: visit.wanted };
  }

  /** What has happened, and how things stand. The `story` begins with the event `from`. */
  progress() {
    const [{ heap, game }, events, from] = [this, this.#events, this.#before + this.#untold];
    const start = Math.max(events.findIndex(({ turn }) => turn === events.at(-1)?.turn) - 1, 0);
    const [turn, before] = [events.slice(start), this.#before + start];
    return {
      ...{ moments: this.#moments, fault: this.#fault, from, story: this.#story() },
      snapshot: { game: heap.bytes(game), bots: heap.bytes(this.bots), turn, before },
      position: this.#position(),
      ...{ round: game.rounds, turns: game.turns, isOver: game.asked === "over" },
      ask: this.#waitsForAPerson ? this.#ask() : undefined,
    };
  }

  /** The events that a snapshot keeps only to show what the next one follows. */
  get #untold() {
    return Math.min(this.#before, 1);
  }

  /** @returns {Position} */
  #position() {
    const { host, heap, game, terms } = this;
    const position = host.positionIn(game, terms.position);
    const worthOf = (/** @type {number} */ seat) => heap.run("net_worth", game, host.board, seat);
    return game.last_round || game.fewest > 1
      ? { ...position, worths: [...position.players.keys()].map(worthOf) }
      : position;
  }

  /** @param {number} seat */
  #botIn(seat) {
    const { bots, number } = this.terms;
    return /** @type {Seated} */ (bots.at((seat - number) % bots.length));
  }

  /** @param {number} seat */
  #isPerson = (seat) => Boolean(this.#botIn(seat).outside) && !this.#botIn(seat).isMaster;

  get #waitsForAPerson() {
    return this.#isPerson(this.game.actor) && !["nothing", "over"].includes(this.game.asked);
  }

  /** @param {Answer} answer Applied if one is awaited. Otherwise the engine takes a step. */
  #act(answer) {
    this.heap.run("answer_and_proceed", this.game, this.host.board, answer, this.log);
    this.#keepMoment();
  }

  #keepMoment() {
    const [{ game, log }, moments] = [this, this.#moments];
    const events = first(log.events, log.count);
    if (!events.length) return;
    // Most moments are a pass, and can share the players of the one before.
    const same = events.length === 1 && events[0].action === "pass" && moments.at(-1)?.position;
    const position = same ? { ...same, next: game.roller } : this.#position();
    moments.push({ events, position, end: this.#before + this.#events.push(...events) });
  }

  #master() {
    const [{ host, heap, game, bots }, { free }] = [this, this.heap];
    const room = [host.newStudy(), host.newTrials(host.setup.trials[game.players])];
    heap.run("consult_master", game, host.board, host.odds, bots, ...room);
    heap.free = free;
    return bots.each[game.actor].answer;
  }

  #story() {
    const [{ host, heap, terms }, events, { sizes }] = [this, this.#events, this.heap];
    const people = terms.bots.reduce((bits, _, seat) => bits | (+this.#isPerson(seat) << seat), 0);
    heap.sizes = { ...sizes, phrases: 2 * events.length };
    const [log, speech] = [host.logOf(events), host.newSpeech()];
    heap.run("tell_story", this.game, host.board, log, this.bots, people, this.#untold, speech);
    const phrases = phrasesIn(speech);
    heap.sizes = sizes;
    return phrases.map((phrase) => ({ ...phrase, event: phrase.event + this.#before }));
  }

  /** @param {Event[]} events All those of a finished game, of which this is the opening. */
  ending(events) {
    const { host, heap, game, bots } = this;
    const log = host.logOf(events);
    const [sheet, speech] = [heap.make("Worksheet", { net: host.net }), host.newSpeech()];
    heap.run("tell_ending", game, host.board, host.odds, sheet, log, bots, speech);
    return phrasesIn(speech);
  }

  #ask() {
    const { host, heap, game } = this;
    const [prompt, speech] = [heap.make("Prompt"), host.newSpeech()];
    heap.run("put_question", game, host.board, host.odds, this.bots, prompt, speech);
    const [{ asked, actor: seat, square, opener, builder }, { amount, debtor }] = [game, prompt];
    return {
      ...{ asked, seat, square, opener, builder, amount, debtor, mayOffer: prompt.may_offer },
      trade: host.tradeIn(game.deal),
      legal: first(prompt.moves, prompt.count),
      phrases: phrasesIn(speech),
    };
  }
}
