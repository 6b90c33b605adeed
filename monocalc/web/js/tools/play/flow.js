// The course of a game: open it, let the bots play, show what happened, ask, and save.
// The page is drawn afresh from this after each change.

import { one } from "../../base/dom.js";
import { Adviser, Review, verdictOnLastMove } from "../../engine/adviser.js";
import { moveOf, ON_A_DEED } from "../../engine/moves.js";
import { listing, say, Told } from "../../messages/words.js";
import { inJail } from "../../rules/edition.js";
import { causeOf, sum } from "../../rules/values.js";
import { rememberResult } from "../../state/progress.js";
import { readGame, writeGame } from "../../state/saved.js";
import { TABLES, usualPlan } from "../../state/seating.js";
import { Session, standIn } from "../../state/session.js";
import { Shelf } from "../../state/shelf.js";
import { filmOf, stepsIn } from "../../ui/timeline.js";
import { Page } from "../../ui/tool.js";
import { act, SPEEDS, sceneOf } from "./scenes.js";

/**
 * @import { Advice, Verdict } from "../../engine/adviser.js"
 * @import { Question } from "../../engine/host.js"
 * @import { Move } from "../../engine/moves.js"
 * @import { Game, Site } from "../../state/saved.js"
 *
 * @typedef {object} Reviewing
 * @property {number} seat
 * @property {Review} review
 * @property {import("../../ui/timeline.js").Frame[]} frames None until they are worked out.
 * @property {number} [step] None for the summary alone.
 * @property {Verdict} [chosen] The decision that is on the board.
 * @property {Told} [ending] Of a game that is over.
 *
 * @typedef {object} State
 * @property {"start" | "game" | "review" | "elsewhere"} screen The last: another tab has the game.
 * @property {import("../../state/seating.js").Plan} plan
 * @property {Session} [session]
 * @property {boolean} [isGuest] The game came in a link, and is not kept.
 * @property {import("./scenes.js").Scene} [scene]
 * @property {import("../../engine/match.js").Ask} [ask] Once the scene has caught up with it.
 * @property {number} asks So far. A new number moves the keyboard's focus.
 * @property {number} [answered] The count of events at the person's last answer.
 * @property {string} [refusal] Why the last move could not be made.
 * @property {boolean} [isSkipping] To the next question.
 * @property {boolean} [watches] The rest of a game, once every person is out.
 * @property {string[]} [aims] What each seat is after.
 * @property {string} [quote] What a bot said that it wants for a deed.
 * @property {boolean} [showsDeeds]
 * @property {number} [square] Whose title deed is shown.
 * @property {import("../../rules/position.js").Trade & { isPaid: boolean }} [draft] Of an offer.
 * @property {{ amount?: number, site?: number }} bid
 * @property {{ answers: Advice[], search?: ReturnType<Adviser["offers"]> }} [hint] The decision's, then jail's, then offers'.
 * @property {{ move: Move, verdict?: Verdict }} [warning] With no verdict, the coach is looking.
 * @property {Reviewing} [reviewing]
 * @property {[string, string, boolean?]} [notice] A heading and a line, about a file or a link; and whether it is good news.
 * @property {boolean} [isUnsaved]
 * @property {boolean} [isBusy] A tap awaits its answer.
 *
 * @typedef {ReturnType<Flow["unsettled"]>} Unsettled
 */

const BLUNDER = 0.03; // the least loss that is worth stopping a player for
const REDRAW = 200; // milliseconds, at most, between a review's result and its appearing
const NOTHING_ASKED = {
  draft: undefined,
  warning: undefined,
  refusal: undefined,
  square: undefined,
  quote: undefined,
  bid: {},
};

/** @typedef {Site & { levels: string[] }} Own */

/** @extends {Page<Own>} */
export class Flow extends Page {
  shelf = new Shelf(() => localStorage, this.edition.source);
  settings = settingsIn(this.shelf.settings);
  /** @type {State} */
  state = { screen: "start", plan: usualPlan(this.site, this.settings.table), asks: 0, bid: {} };
  #adviser = new Adviser(this.engine, () => this.state.hint && this.giveHint());
  /** @type {Session | undefined} The one that is being played on, so that it is never run twice. */
  #running;

  /** Cuts short the pause that is under way. */
  wake = () => {};

  draw() {}

  skip() {
    this.state.isSkipping = true;
    this.wake();
  }

  /** @param {Partial<State>} changes */
  update(changes = {}) {
    Object.assign(this.state, changes);
    this.draw();
  }

  /** @param {Partial<State>} changes That put a new question. */
  turnTo(changes) {
    this.update({ ...changes, asks: this.state.asks + 1 });
  }

  /** @param {Partial<Flow["settings"]>} changes */
  changeSettings(changes) {
    Object.assign(this.settings, changes);
    this.shelf.settings = { ...this.shelf.settings, ...changes }; // another tab may have changed the others
    this.draw();
  }

  /**
   * Put a game on the table. If it cannot be opened, the one in hand goes on.
   * @param {() => Game | Promise<Game>} source
   * @param {"new" | "kept" | "rewound" | "guest"} kind A new one sets aside the game that was kept.
   * @param {string} failure The heading for why not.
   * @param {Unsettled} [left] What to put back, after a reload.
   */
  async open(source, kind, failure, left) {
    const { site, state } = this;
    this.update({ isBusy: true });
    try {
      const session = await Session.open(site, await source(), this.engine);
      const absent = session.game.bots.filter((name) => standIn(site, name) !== name);
      if (kind === "new") state.isUnsaved = !this.shelf.replace(writeGame(site, session.game));
      if (kind !== "guest") history.replaceState(null, "", location.pathname);
      this.putAway();
      this.update({
        ...NOTHING_ASKED,
        ask: undefined,
        answered: undefined,
        aims: undefined,
        watches: undefined,
        isSkipping: false,
        showsDeeds: false,
        isBusy: false,
        session,
        scene: sceneOf(this.edition, session.game, kind === "guest" ? [] : session.moments),
        screen: "game",
        isGuest: kind === "guest",
        notice: absent.length
          ? [say("cannot-play-as", { list: listing(absent) }), say("stand-in")]
          : undefined,
      });
      if (kind === "rewound") this.#save(session);
      if (kind !== "kept") this.board.bringIntoView();
      if (left?.moment === this.unsettled().moment)
        this.update({ draft: left.draft, bid: left.bid });
      if (left?.screen === "start") this.update({ screen: "start" });
      else if (kind === "guest") this.#replay(session);
      else this.play();
    } catch (error) {
      const cause = causeOf(error).replace(/^./, (first) => first.toUpperCase());
      this.update({ isBusy: false, notice: [failure, cause] });
    }
  }

  /** @param {Session} session Somebody else's, from its start. */
  async #replay(session) {
    const isOn = () => this.state.session === session && this.state.screen === "game";
    await act(this, session.moments, () => (isOn() ? this.pace : 0));
    if (isOn()) this.review();
  }

  /** Milliseconds for which one event is shown. */
  get pace() {
    return this.state.isSkipping ? 0 : SPEEDS[this.settings.speed];
  }

  /** What the reader has begun and no saved game holds: the table's setup, an offer or a bid. */
  unsettled() {
    const { screen, plan, draft, bid, session } = this.state;
    const moment = `${session?.game.seed} ${session?.game.moves.length}`;
    return { screen: session && screen, plan, draft, bid, moment };
  }

  /** @param {Unsettled} [left] */
  async openKept(left) {
    const text = this.shelf.read();
    if (text)
      await this.open(() => readGame(this.site, text), "kept", say("kept-not-opened"), left);
  }

  /** @type {(move: number, kind: "new" | "rewound") => Promise<void>} To just before it. */
  goBackTo(move, kind) {
    const { game } = /** @type {Session} */ (this.state.session);
    const earlier = { ...game, moves: game.moves.slice(0, move) };
    return this.open(() => earlier, kind, say("could-not-go-back"));
  }

  /** @param {Move} move A person's, which the coach may first look at. */
  async answer(move) {
    const { session, ask, isBusy } = this.state;
    if (!session || !ask || isBusy) return;
    if (this.settings.warns && (ask.asked === "debt" || !ON_A_DEED.includes(move.action))) {
      const warning = { move };
      const played = { ...session.terms, moves: [...session.game.moves, move] };
      this.update({ warning });
      const checked = session
        .try(move)
        .then(() => verdictOnLastMove(this.engine, played, ask.seat));
      const verdict = await checked.catch(() => undefined); // `play` says why
      if (this.state.warning !== warning) return;
      if (verdict?.is_mistake && verdict.loss >= BLUNDER)
        return this.turnTo({ warning: { move, verdict } });
    }
    await this.play(move);
  }

  /** @param {string} action It is chosen before the turn begins, and played when it does. */
  async leaveJail(action) {
    const { seat } = this.state.ask ?? {};
    await this.answer(moveOf("pass"));
    const { ask } = this.state;
    const isNext =
      ask?.asked === "jail" &&
      ask.seat === seat &&
      ask.legal.some((move) => move.action === action);
    if (isNext) await this.answer(moveOf(action));
  }

  /** @type {(squares: number[], seat: number, price: number) => void} */
  tag(squares, seat, price) {
    const { session } = this.state;
    if (!session) return;
    for (const square of squares) session.tag(square, seat, price);
    this.#save(session);
    this.draw();
  }

  /** @param {Record<number, number>} plan Followed for as long as the same question is asked. */
  async follow(plan) {
    const [{ state }, { session, ask }] = [this, this.state];
    while (session && ask && state.session === session && !state.isBusy && !state.refusal) {
      const isSame =
        state.ask?.asked === ask.asked &&
        state.ask.seat === ask.seat &&
        state.ask.amount === ask.amount;
      const move = isSame && session.stepTowards(plan);
      if (!move) return;
      await this.play(move);
    }
  }

  /** @param {Move} [move] Make it, and play on until a person has a real choice. */
  async play(move) {
    const [{ state, settings }, { session }] = [this, this.state];
    if (!session || this.#running === session) return;
    this.#running = session;
    this.dropHint();
    this.update({ isBusy: Boolean(move), warning: undefined, ...(move && { isSkipping: false }) });
    const isOn = () => state.session === session && state.screen === "game";
    try {
      let next = move ?? session.obviousAnswer(settings);
      const goesOn = () => session.hasPeopleIn || state.watches !== undefined;
      while (isOn() && goesOn() && !session.now.isOver && (next || !session.now.ask)) {
        const [isOwn, moments] = [next && next === move, await session.proceed(next)];
        if (state.session !== session) return;
        this.#save(session);
        const isSameSitting =
          isOwn &&
          ON_A_DEED.includes(moments[0].events[0].action) &&
          session.now.ask?.asked === state.ask?.asked;
        Object.assign(state, NOTHING_ASKED, { isBusy: false });
        if (!isSameSitting) Object.assign(state, { ask: undefined, showsDeeds: false });
        if (isOwn) state.answered = state.scene?.end;
        await act(this, moments, () => (isOn() && !isSameSitting ? this.pace : 0));
        next = session.obviousAnswer(settings);
      }
      if (!isOn()) return;
      // The dice may have passed on, and a round begun, with no event to tell it.
      const { position, round, ask, isOver } = session.now;
      const scene = state.scene && { ...state.scene, position, round };
      const aims = ask ? new Told(ask.phrases, position).of("aim") : state.aims;
      if (isOver) this.review();
      else this.update({ scene, ask, aims, asks: state.asks + Number(!state.ask), isBusy: false });
    } catch (error) {
      this.update({ refusal: causeOf(error), isBusy: false });
    } finally {
      if (this.#running === session) this.#running = undefined;
    }
  }

  /** @param {Session} session */
  #save({ game }) {
    const [{ state, shelf }, text] = [this, writeGame(this.site, game)];
    if (state.isUnsaved) state.isUnsaved = !shelf.replace(text);
    else if (shelf.isBehind) state.screen = "elsewhere";
    else state.isUnsaved = !shelf.keep(text);
  }

  /** Whether the person who may manage is about to begin a turn in jail. */
  get isJailTurn() {
    const { ask, session } = this.state;
    const { next, players } = session?.now.position ?? {};
    return (
      ask?.asked === "manage" &&
      ask.debtor < 0 &&
      ask.seat === next &&
      players?.[next].at === inJail(this.edition)
    );
  }

  // The coach.

  /** @type {(session: Session, ask: NonNullable<State["ask"]>) => Question} */
  #question({ now: { position, snapshot } }, { asked, seat, trade: offered }) {
    const trade = this.state.draft ?? (asked === "reply" ? offered : undefined);
    return {
      position,
      game: snapshot.game,
      seat,
      trade,
      asked: trade ? "reply" : asked,
      is_pending: !trade,
    };
  }

  async giveHint() {
    const { session, ask, draft, hint = { answers: [] } } = this.state;
    if (!session || !ask) return;
    this.update({ hint, showsDeeds: false });
    try {
      const [{ position }, question] = [session.now, this.#question(session, ask)];
      const mayDeal = ask.asked === "manage" && ask.mayOffer && !draft;
      const search = mayDeal
        ? this.#adviser.offers(position, ask.seat)
        : { questions: [], none: "" };
      /** @type {Question} */
      const jail = { position, seat: ask.seat, asked: "jail" };
      const answers = await this.#adviser.answers([
        question,
        this.isJailTurn && !draft ? jail : question,
        ...(search?.questions ?? []),
      ]);
      if (this.state.hint !== hint) return;
      this.update({ hint: Object.assign(hint, { answers, search }) });
      if (this.board.isStacked) one(".advice").scrollIntoView({ block: "nearest" });
    } catch (error) {
      this.update({ hint: undefined, refusal: causeOf(error) });
    }
  }

  dropHint() {
    this.#adviser.stop();
    this.state.hint = undefined;
  }

  async raiseAsAdvised() {
    const { session, ask, isBusy } = this.state;
    if (!session || !ask || isBusy) return;
    this.update({ isBusy: true });
    const { choices } = await this.engine.ask("study", this.#question(session, ask));
    this.update({ isBusy: false });
    if (this.state.ask === ask) await this.follow(choices[0].deeds);
  }

  /** @param {number} [seat] */
  async review(seat) {
    const { session, asks } = this.state;
    if (!session) return;
    const frames = (seat !== undefined && this.state.reviewing?.frames) || [];
    /** @type {Reviewing} */
    const reviewing = { seat: seat ?? session.people[0] ?? 0, review: new Review(), frames };
    this.putAway();
    this.update({ screen: "review", reviewing, asks: asks + Number(seat === undefined) });
    if (seat === undefined) this.board.bringIntoView();
    let drawn = 0;
    const onProgress = () => {
      if (reviewing.review.done < 1 && performance.now() < drawn + REDRAW) return;
      drawn = performance.now();
      this.draw();
    };
    const film = async () => {
      const { terms, moments, now } = session;
      const events = moments.flatMap(({ events }) => events);
      if (now.isOver)
        reviewing.ending = new Told(
          await this.engine.ask("ending", { ...terms, events }),
          now.position,
        );
      this.draw();
      if (!frames.length)
        reviewing.frames = await filmOf(this.engine, stepsIn(session.game.position, session));
      this.draw();
    };
    await Promise.all([
      reviewing.review.run(this.engine, session.played, reviewing.seat, onProgress),
      film(),
    ]).catch((error) => this.update({ notice: [say("review-unfinished"), causeOf(error)] }));
    const { done, lessons, isStopped } = reviewing.review;
    const isOwn = !this.state.isGuest && reviewing.seat === session.people[0];
    if (!isOwn || !session.now.isOver || done < 1 || isStopped) return;
    const broken = Object.fromEntries(lessons.map(({ rule, mistakes }) => [rule, mistakes.length]));
    rememberResult({ seed: session.game.seed, loss: sum(lessons.map(({ loss }) => loss)), broken });
    this.draw();
  }

  /** @type {(step?: number, chosen?: Verdict) => void} In the review. With neither, it shows the summary. */
  lookAt(step, chosen) {
    if (this.state.reviewing) Object.assign(this.state.reviewing, { step, chosen });
    this.draw();
  }

  /** Stop any review, and any hint. */
  putAway() {
    if (this.state.reviewing) this.state.reviewing.review.isStopped = true;
    this.state.reviewing = undefined;
    this.dropHint();
  }
}

/** @param {Record<string, any>} stored */
const settingsIn = ({ speed, table, warns, stopsToBuild }) => ({
  speed: String(Object.hasOwn(SPEEDS, speed) ? speed : "Normal"),
  table: String(Object.hasOwn(TABLES, table) ? table : "normal"),
  ...{ warns: warns === "true", stopsToBuild: stopsToBuild === "true" },
});
