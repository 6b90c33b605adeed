// The browser's host of the compiled engine. Each job writes a question, and reads the answer.

import { crc32 } from "../base/crc32.js";
import { first, Heap, phrasesIn, plain } from "./heap.js";
import { Match } from "./match.js";
import { deedsIn } from "./moves.js";

/**
 * @import { Position, Trade } from "../rules/position.js"
 * @import { Played, Seated, Snapshot, Terms, Visit } from "./match.js"
 * @import { Move } from "./moves.js"
 * @import * as Engine from "./records.js"
 *
 * @typedef {object} Setup An edition, as `monocalc.site.tools` gives it.
 * @property {Record<string, number>} sizes
 * @property {Record<string, any>} board
 * @property {Record<string, number>} stays The board's, by the rule `jail`.
 * @property {string[]} decks Their keys, in the board's order.
 * @property {object} odds What the engine cannot work out.
 * @property {{ version: number, last_round: number }} state What every game starts with.
 * @property {object[]} nets The usual model, and the one for the Speed Die.
 * @property {Seated} expert
 * @property {Seated} varied Who sits in each seat of a trial.
 * @property {number} reviewTrials The most for one decision of a review.
 * @property {Record<number, number>} trials That the adviser plays, by the number of players.
 *
 * @typedef {{ position: Position, trade?: Trade, game?: Uint8Array } & Partial<Engine.Question>}
 *   Question A `game` in the middle of a turn takes the position's place.
 */

const [BANK, HOTEL] = [-1, 5];
const MOMENTS_AT_A_TIME = 40; // so that a slow bot does not hold up what has happened already

/** @type {(trade: Trade) => object} */
const offerOf = ({ proposer, partner, deeds, pay, jailCards }) => {
  return { proposer, partner, deeds, count: deeds.length, cash: pay, jail_cards: jailCards };
};

export class Host {
  /**
   * @param {WebAssembly.Module} module
   * @param {Setup} setup
   * @param {Position["rules"]} rules In place of the edition's own.
   */
  constructor(module, setup, { jail, ...rules }) {
    const switches = Object.entries(rules).filter(([name]) => name in setup.board);
    const own = { ...Object.fromEntries(switches), ...(jail && { stay: setup.stays[jail] }) };
    this.setup = setup;
    this.heap = new Heap(module, setup.sizes);
    this.board = this.heap.make("Board", { ...setup.board, ...own });
    this.odds = this.heap.make("Odds", setup.odds);
    this.net = setup.nets?.[Number(this.board.speed_die)];
    this.constantsEnd = this.heap.free;
    if (this.net) this.heap.run("work_out_odds", this.board, this.odds, this.heap.make("Lookout"));
  }

  // The exact odds.

  /** @param {object} _ The setup and the rules are the whole question. */
  landings(_) {
    this.heap.free = this.constantsEnd;
    const found = this.heap.make("Landings");
    this.heap.run("find_landings", this.board, found);
    const { per_roll, per_turn, turn_end, stops, traps } = found;
    return plain({ per_roll, per_turn, turn_end, stops, traps });
  }

  /** @param {{ position: Position } & Partial<Engine.Reach>} question */
  reach({ position, ...asked }) {
    const [game, found] = [this.open(position), this.heap.make("Reach", asked)];
    const each = position.players.map(() => ({ ...this.setup.expert, net: this.net }));
    this.#run("find_reach", game, this.heap.make("Bots", { each }), found);
    return plain({ places: found.of_place, sets: found.of_set, picked: found.of_picked });
  }

  /** @param {{ position: Position, stays: number }} question */
  outlook({ position, stays }) {
    const [game, found] = [this.open(position), this.heap.make("Outlook", { stays })];
    this.#run("look_ahead", game, found);
    return first(found.prospects, game.players);
  }

  /** @param {{ position: Position, seat: number, stays: boolean, budget: number }} question */
  houses({ position, ...asked }) {
    const game = this.open(position);
    const plan = this.heap.make("Building", { ...asked, ...this.room });
    this.#run("plan_houses", game, plan);
    const { cash, deeds } = this.positionIn(plan.after, position).players[asked.seat];
    return { cash, deeds, budget: plan.budget, phrases: phrasesIn(plan.speech) };
  }

  // Advice.

  /**
   * The model's chances, and its account of each of some offers.
   * @param {{ position: Position, offers?: (Trade & { answer?: string })[] }} question
   */
  value({ position, offers = [] }) {
    const [{ make, enums }, game] = [this.heap, this.open(position)];
    const sheet = make("Worksheet", { net: this.net });
    this.#run("value_position", game, sheet);
    const chances = first(sheet.before, game.players);
    const accounts = offers.map((offer, at) => {
      const actions = [offers[at - 1]?.answer ?? "offer", offer.answer ?? "pass"];
      const codes = actions.map((action) => enums.Action.indexOf(action));
      const [deal, speech] = [make("Offer", offerOf(offer)), this.newSpeech()];
      this.#run("tell_haggling", game, sheet, deal, ...codes, make("Case"), speech);
      return phrasesIn(speech);
    });
    return { chances, accounts };
  }

  /**
   * The finished answer, from the trials so far. `keys` tell whose trials can be shared.
   * @param {Question & { surprises?: number[][][] }} question They are by trial, option and seat.
   */
  study({ surprises = [], ...question }) {
    const [study, found] = [this.#study(question), this.heap.make("Conclusion", this.room)];
    const { rules, players } = question.position;
    const game = [
      crc32(this.heap.bytes(study.opening)),
      { ...rules, jail: "" },
      question.is_unseen,
    ];
    const keys = first(study.options, study.count).map((option) => JSON.stringify([game, option]));
    this.#run("close_study", study, this.newTrials(surprises.length, { surprises }), found);
    const owned = Object.keys(players[question.seat ?? 0].deeds).map(Number);
    const choices = first(found.choices, found.count).map(({ answer, ...choice }, rank) => {
      const levels = owned.map((deed) => [
        deed,
        found.levels[rank * this.heap.sizes.places + deed],
      ]);
      return { ...choice, ...answer, deeds: Object.fromEntries(levels) };
    });
    const { before, after, limits, can_be_made, cash_after, is_worth_offering } = found;
    return {
      ...plain({ before, after, limits, can_be_made, cash_after, is_worth_offering }),
      keys,
      choices,
      is_slight: found.is_slight,
      wanted: study.wanted,
      phrases: phrasesIn(found.speech),
      range: found.has_range ? [found.least, found.most] : undefined,
      trade: this.tradeIn(found.deal),
      offers: found.offers.slice(0, found.listed).map(this.tradeIn),
    };
  }

  /** @param {Question & { option: number, from: number, count: number }} question */
  trials({ option, from, count, ...question }) {
    const [study, trials] = [this.#study(question), this.newTrials(count, { first: from })];
    if (this.#run("play_trials", study, option, trials)) throw new Error("a bot broke a rule");
    return trials.surprises.map((trial) => plain(trial[option]));
  }

  // Games, and their review.

  /** @param {Terms & { logging?: boolean }} question One game, as `monocalc simulate` plays it. */
  play({ logging = false, ...terms }) {
    return new Match(this, terms).seat(logging).playOn().progress();
  }

  /** @param {{ position: Position, bot: Seated, seed: number, first: number, count: number }} question */
  series({ position, bot, ...games }) {
    const [{ heap }, game] = [this, this.open(position)];
    heap.sizes.games = games.count;
    const each = position.players.map(() => ({ ...bot, net: this.net }));
    const series = heap.make("Series", { ...games, lineup: { each } });
    heap.load(series.opening, heap.bytes(game));
    const [bots, log] = [heap.make("Bots"), heap.make("Log")];
    heap.run("play_series", series, game, this.board, this.odds, bots, log);
    if (game.fault !== "none") throw new Error(`a bot broke a rule, ${game.fault}`);
    return plain({ outcomes: series.outcomes, tally: series.tally });
  }

  /** @param {Visit & { position: Position }} question */
  visit({ position, ...visit }) {
    const bots = position.players.map(() => ({ attends: 0, outside: 1 }));
    return new Match(this, { position, bots, seed: 0 }).follow(visit);
  }

  /** @param {Played} question A game with people in it, as far as its moves go. */
  resume({ moves, ...terms }) {
    return new Match(this, terms).seat(true).retrace(moves).progress();
  }

  /** @param {Terms & { snapshot: Snapshot, move?: Move }} question Without a move, the bots play. */
  proceed({ snapshot, move, ...terms }) {
    const match = new Match(this, terms).restore(snapshot);
    return (move ? match.make(move) : match.playOn(MOMENTS_AT_A_TIME)).progress();
  }

  /** @param {Terms & { events: Engine.Event[] }} question */
  ending({ events, ...terms }) {
    return new Match(this, terms).seat(false).ending(events);
  }

  /** @param {Played & { seat: number, is_live: boolean }} question */
  decisions({ moves, seat, is_live, ...terms }) {
    const { heap } = this;
    const opening = heap.bytes(new Match(this, terms).seat(false).game);
    const events = moves.flatMap((move) => {
      const { action, square, amount, other, jail_cards: detail } = move;
      const deeds = deedsIn(move).map((square) => ({ action: "gives", square }));
      return [{ action, square, amount, other, detail }, ...deeds];
    });
    heap.sizes.decisions = 2 * moves.length + 1;
    const log = this.logOf(events);
    const listing = heap.make("Listing", { seat, is_live, sheet: { net: this.net } });
    heap.load(listing.game, opening);
    this.#run("list_decisions", listing, log);
    return {
      decisions: first(listing.decisions, listing.count).filter(({ topic }) => topic !== "none"),
      luck: -listing.bad_luck[seat],
      game: { position: terms.position, opening, log: heap.bytes(log), events: events.length },
    };
  }

  /**
   * There is no verdict where the player had no choice.
   * @param {ReturnType<Host["decisions"]>["game"] & { decision: Engine.Decision }} question
   */
  grade({ position, opening, log, events, decision }) {
    const { heap } = this;
    heap.free = this.constantsEnd;
    Object.assign(heap.sizes, { events, players: position.players.length });
    const study = this.newStudy();
    const verdict = heap.make("Verdict", { grade: { decision }, ...this.room });
    const game = heap.load(study.opening, opening);
    const trials = this.newTrials(this.setup.reviewTrials);
    this.#run("judge_decision", study, heap.load(heap.make("Log"), log), trials, verdict);
    if (!verdict.has_choice) return undefined;
    const { loss, margin, is_mistake, is_fine } = verdict.grade;
    return {
      ...{ ...decision, loss, margin, is_mistake, is_fine, phrases: phrasesIn(verdict.speech) },
      position: this.positionIn(game, position),
      marked: [...verdict.is_marked.keys()].filter((place) => verdict.is_marked[place]),
    };
  }

  // Records.

  get room() {
    return { speech: { room: this.heap.sizes.phrases } };
  }

  newSpeech() {
    return this.heap.make("Speech", this.room.speech);
  }

  /** @param {object[]} events */
  logOf(events) {
    this.heap.sizes.events = events.length;
    return this.heap.make("Log", { events, count: events.length });
  }

  /** @param {number} count */
  newTrials(count, values = {}) {
    this.heap.sizes.trials = count;
    return this.heap.make("Trials", { count, ...values });
  }

  newStudy() {
    return this.heap.make("Study", { expert: { ...this.setup.varied, net: this.net } });
  }

  /** @param {Position} position It is the first record of a question, so all others are freed. */
  open({ players, next, pot, starter = 0, rules }) {
    [this.heap.free, this.heap.sizes.players] = [this.constantsEnd, players.length];
    const last_round = rules.rounds ?? this.setup.state.last_round;
    const game = this.heap.make("State", {
      ...{ ...this.setup.state, players: players.length, roller: next, pot, last_round },
      ...{ starter: last_round && starter, owner: Array(this.heap.sizes.places).fill(BANK) },
    });
    for (const [seat, player] of players.entries()) {
      [game.cash[seat], game.at[seat]] = [player.cash, player.at];
      [game.jail_tries[seat], game.jail_cards[seat]] = [player.jailTries, player.jailCards];
      game.standing |= Number(!player.isOut) << seat;
      game.first_lap |= Number(Boolean(player.firstLap)) << seat;
      for (const [deed, level] of Object.entries(player.deeds)) {
        [game.owner[Number(deed)], game.level[Number(deed)]] = [seat, level];
      }
    }
    this.heap.run("open_game", game, this.board);
    return game;
  }

  /** @type {(game: Engine.State, opening: Position) => Position} */
  positionIn(game, { players: named, rules }) {
    const { cash, at, jail_tries, jail_cards, level, standing, first_lap, winner } = game;
    const players = named.map(({ name }, seat) => ({
      ...{ name, cash: cash[seat], at: at[seat], isOut: !((standing >> seat) & 1) },
      ...{ jailTries: jail_tries[seat], jailCards: jail_cards[seat] },
      ...(((first_lap >> seat) & 1) > 0 && { firstLap: true }),
      deeds: /** @type {Record<number, number>} */ ({}),
    }));
    for (const [deed, seat] of plain(game.owner).entries()) {
      if (seat >= 0) players[seat].deeds[deed] = level[deed] < game.hotel ? level[deed] : HOTEL;
    }
    const position = {
      players,
      next: game.roller,
      pot: game.pot,
      rules,
      ...(winner >= 0 && { winner }),
    };
    if (!game.last_round) return position;
    const rounds = game.last_round - game.rounds + 1;
    return { ...position, starter: game.starter, rules: { ...rules, rounds } };
  }

  /** @type {(offer: Engine.Offer) => Trade} */
  tradeIn = ({ proposer, partner, deeds, count, cash, jail_cards }) => {
    return { proposer, partner, deeds: first(deeds, count), pay: cash, jailCards: jail_cards };
  };

  /** @param {Question} question */
  #study({ position, trade, game, ...question }) {
    const { heap } = this;
    const [opened, study] = [heap.bytes(this.open(position)), this.newStudy()];
    const trials = this.setup.trials[position.players.filter(({ isOut }) => !isOut).length];
    heap.load(study.given, game ?? opened);
    Object.assign(study.question, question, { trials, deal: trade && offerOf(trade) });
    this.#run("open_study", study, this.newTrials(question.seeks_offers ? trials : 0));
    return study;
  }

  /** @type {(entry: string, subject: object, ...others: unknown[]) => number} */
  #run = (entry, subject, ...others) =>
    this.heap.run(entry, subject, this.board, this.odds, ...others);
}
