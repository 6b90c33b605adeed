// A game in progress: its moves, what has happened, and what a person must decide. It draws nothing.

import { moveOf, movesIn } from "../engine/moves.js";
import { say } from "../messages/words.js";
import { MORTGAGED } from "../rules/position.js";
import { refusal } from "../rules/values.js";
import { PERSON } from "./saved.js";

/**
 * @import { Engine } from "../engine/engine.js"
 * @import { Progress, Terms } from "../engine/match.js"
 * @import { Move } from "../engine/moves.js"
 * @import { Trade } from "../rules/position.js"
 * @import { Game, Site } from "./saved.js"
 */

export class Session {
  /** @type {Set<number>} The people who want to be asked to manage, out of their own turn. */
  #attending = new Set();
  /** @type {Record<number, { turns: number, amount: number }>} Scarce buildings wanted, by seat. */
  #wanted = {};

  /**
   * @param {Site} site
   * @param {Game} game
   * @param {Engine} engine
   */
  static async open(site, game, engine) {
    const { position, seed, number, version, moves, tags, isBrief } = game;
    const bots = game.bots.map((name, at) => ({
      ...site.bots[standIn(site, name)],
      attends: game.attends[at],
    }));
    const terms = { position, seed, number, version, bots, tags };
    const now = await engine.ask("resume", { ...terms, moves });
    const made = movesIn(now.moments);
    const [written, played] = [moves, made].map((all) =>
      JSON.stringify(all, isBrief ? ["action"] : null),
    );
    if (written !== played) throw refusal("damaged-game");
    return new Session({ ...game, moves: made, isBrief: false }, terms, engine, now);
  }

  /**
   * @param {Game} game
   * @param {Terms} terms
   * @param {Engine} engine
   * @param {Progress} now
   */
  constructor(game, terms, engine, now) {
    this.game = game;
    this.terms = terms;
    this.engine = engine;
    this.now = now;
    this.moments = [...now.moments];
    this.story = now.story;
    /** The name of each seat's bot. */
    this.seated = game.bots.map((_, seat) =>
      String(game.bots.at((seat - game.number) % game.bots.length)),
    );
    this.people = [...this.seated.keys()].filter((seat) => this.seated[seat] === PERSON);
    if (game.moves.length && now.ask?.asked === "manage") this.#attending.add(now.ask.seat); // it opens where it was left
  }

  get played() {
    return { ...this.terms, moves: [...this.game.moves] };
  }

  get hasPeopleIn() {
    return this.people.some((seat) => !this.now.position.players[seat].isOut);
  }

  get isPausing() {
    return this.#attending.size > 0;
  }

  /** @type {(square: number, seat: number, price: number) => void} A price of 0 takes the tag off. */
  tag(square, seat, price) {
    const tags = this.game.tags.filter(([other]) => other !== square);
    if (price) tags.push([square, seat, price]);
    this.game.tags = this.terms.tags = tags;
  }

  /** @type {(square: number, owner: number) => Promise<Trade | undefined>} What a bot wants for it. The game stays as it is. */
  async askingPrice(square, owner) {
    const offered = await this.try(moveOf("offer", { other: owner, gets: String(square) }));
    const answered = offered.ask ? undefined : await this.try(undefined, offered);
    return answered?.moments[0].events[0].action === "counter" ? answered.ask?.trade : undefined;
  }

  /** @param {Trade} trade Whether its deeds were offered in this round already, at any price. */
  wasOffered({ proposer, partner, deeds }) {
    return this.moments.some(({ events: [{ action, seat, other, round }, ...goods] }) => {
      const isSame =
        action === "offer" && round === this.now.round && seat === proposer && other === partner;
      return (
        isSame && String(goods.map(({ square }) => square).sort()) === String(deeds.toSorted())
      );
    });
  }

  /** Let the people build or trade before the next roll. */
  pause() {
    this.#attending = new Set(this.people.filter((seat) => !this.now.position.players[seat].isOut));
  }

  /**
   * Where a move would lead, if it is legal. The game stays as it is.
   * @param {Move} [move]
   */
  async try(move, { snapshot, ask } = this.now) {
    const now = await this.engine.ask("proceed", { ...this.terms, snapshot, move });
    if (!now.fault) return now;
    const problem = say("fault", { fault: now.fault, asked: ask?.asked });
    throw refusal("against-the-rules", { problem });
  }

  /**
   * Make a person's move, or else let the bots play for a while. An illegal move changes nothing.
   * @param {Move} [move]
   */
  async proceed(move) {
    const [{ ask }, now] = [this.now, await this.try(move)];
    if (ask?.asked === "manage" && move?.action === "pass") this.#attending.delete(ask.seat);
    else if (ask?.asked === "manage") this.#attending.add(ask.seat);
    else if (ask?.asked === "want" && ask.builder !== ask.seat)
      this.#wanted[ask.seat] = { turns: this.now.turns, amount: move?.amount ?? 0 };
    for (const { action, seat, other } of now.moments.flatMap(({ events }) => events)) {
      if (action === "give_up") this.#attending.delete(seat);
      const parties = action === "accept" ? [seat, other] : [];
      for (const party of parties) if (this.people.includes(party)) this.#attending.add(party);
    }
    this.now = now;
    this.moments.push(...now.moments);
    this.story = [...this.story.filter(({ event }) => event < now.from), ...now.story];
    this.game.moves.push(...movesIn(now.moments));
    return now.moments;
  }

  /**
   * The answer to a question that is not worth asking.
   * @param {{ stopsToBuild: boolean }} wishes
   * @returns {Move | undefined}
   */
  obviousAnswer({ stopsToBuild }) {
    const { ask, position, turns } = this.now;
    if (!ask) return undefined;
    const { asked, seat, legal } = ask;
    if (asked === "manage") {
      const canBuild = legal.some(({ action }) => action === "build");
      const stops = ask.debtor < 0 && (position.next === seat || (stopsToBuild && canBuild));
      return stops || this.#attending.has(seat) ? undefined : moveOf("pass");
    }
    if (asked === "reply") return undefined;
    if (asked === "want" && ask.builder === seat) return moveOf("want", { amount: 1 });
    if (asked === "want" && this.#wanted[seat]?.turns === turns) {
      const amount = Math.min(this.#wanted[seat].amount, ask.amount);
      return moveOf(amount ? "want" : "pass", { amount });
    }
    if (["bid", "want", "bid_building"].includes(asked))
      return ask.amount ? undefined : moveOf("pass");
    return asked !== "debt" && legal.length === 1 ? moveOf(legal[0].action, legal[0]) : undefined;
  }

  /**
   * The next move of a plan for the deeds of the person who is asked: what raises cash comes first.
   * @param {Record<number, number>} plan The state to which to take each deed.
   */
  stepTowards(plan) {
    const { ask, position } = this.now;
    const deeds = position.players[ask?.seat ?? 0].deeds;
    /** @type {Record<string, (now: number, wanted: number) => boolean>} */
    const helps = {
      sell: (now, wanted) => wanted < now,
      mortgage: (_, wanted) => wanted === MORTGAGED,
      lift: (_, wanted) => wanted > MORTGAGED,
      build: (now, wanted) => wanted > now,
    };
    return Object.entries(helps)
      .flatMap(([way, isOfUse]) =>
        (ask?.legal ?? []).filter(
          ({ action, square }) => action === way && isOfUse(deeds[square], plan[square]),
        ),
      )
      .map((move) => moveOf(move.action, move))
      .at(0);
  }
}

/**
 * The bot that plays a seat here. A game from the terminal may have one that the site lacks.
 * @param {Site} site
 * @param {string} name
 */
export const standIn = ({ bots }, name) =>
  [name, name.split(/[:@]/)[0]].find((known) => Object.hasOwn(bots, known)) ?? "expert";
