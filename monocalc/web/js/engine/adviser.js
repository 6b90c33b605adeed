// Advice and reviews for a page. The engine answers; here its trials are shared among the workers.

import { Told } from "../messages/words.js";
import { sum } from "../rules/values.js";

/**
 * @import { Engine } from "./engine.js"
 * @import { Host, Question } from "./host.js"
 * @import { Played } from "./match.js"
 * @typedef {ReturnType<Host["study"]> & { told: Told, isFinal: boolean }} Advice
 * @typedef {NonNullable<ReturnType<Host["grade"]>>} Verdict
 * @typedef {{ question: Question, option: number, wanted: number, batches: number[][][], asked: number }} Rollout
 */

const BATCH = 25; // trials
const PAUSE = 300; // ms: someone who is still tapping needs no trials yet
const MOST_KEPT = 100; // rollouts

/** @param {Rollout} rollout */
const isDone = ({ batches, wanted }) => batches.flat().length === wanted;

export class Adviser {
  /** @type {Map<string, Rollout>} An option's trials are shared by every question that has it. */
  #rollouts = new Map();
  #turn = 0;
  /** @type {{ key: string, found?: { questions: Question[], none: string } } | undefined} */
  #search;

  /**
   * @param {Engine} engine
   * @param {() => void} onRefined Called when asking again would give a better answer.
   */
  constructor(engine, onRefined) {
    this.engine = engine;
    this.onRefined = onRefined;
  }

  /** @type {(questions: Question[]) => Promise<Advice[]>} The best so far. Earlier work stops. */
  async answers(questions) {
    const [turn, failure] = [++this.#turn, this.failure];
    this.failure = undefined;
    if (failure) throw failure;
    const guesses = await this.engine.askAll("study", questions);
    const rollouts = guesses.map(({ keys, wanted }, at) =>
      keys.map((key, option) => this.#rollout(key + wanted, questions[at], option, wanted)),
    );
    const areDone = rollouts.map((all) => all.every(isDone));
    const waiting = rollouts[areDone.indexOf(false)];
    if (waiting) setTimeout(() => this.#refine(waiting, turn), areDone.includes(true) ? 0 : PAUSE);
    const refined = questions.map(async (question, at) => {
      const played = areDone[at] ? rollouts[at].map(({ batches }) => batches.flat()) : [];
      const surprises = played[0]?.map((_, trial) => played.map((trials) => trials[trial]));
      const answer = surprises?.length
        ? await this.engine.ask("study", { ...question, surprises })
        : guesses[at];
      return { ...answer, told: new Told(answer.phrases, question.position), isFinal: areDone[at] };
    });
    return Promise.all(refined);
  }

  stop() {
    this.#turn += 1;
    this.#search = undefined;
  }

  /**
   * The deals to ask about, and what to say if none is good. Undefined while they are looked for.
   * @param {Question["position"]} position
   * @param {number} seat
   */
  offers(position, seat) {
    const key = JSON.stringify([position, seat]);
    if (this.#search?.key !== key) {
      this.#search = { key };
      setTimeout(() => this.#search?.key === key && this.#seek(position, seat), PAUSE);
    }
    return this.#search.found;
  }

  /** @type {(position: Question["position"], seat: number) => Promise<void>} */
  async #seek(position, seat) {
    const [search, { ask, lanes }] = [this.#search, this.engine];
    // If the engine fails, so will the other questions, which then say why.
    const { offers, phrases } = await ask(
      "study",
      { position, seat, asked: "manage", seeks_offers: true },
      lanes[0],
    ).catch(() => ({ offers: [], phrases: [] }));
    if (!search || this.#search !== search) return;
    search.found = {
      questions: offers.map((trade) => ({
        position,
        seat,
        asked: "reply",
        trade,
        is_negotiable: true,
      })),
      none: new Told(phrases, position).joined("note"),
    };
    this.onRefined();
  }

  /** @type {(key: string, question: Question, option: number, wanted: number) => Rollout} */
  #rollout(key, question, option, wanted) {
    const rollout = this.#rollouts.get(key) ?? { question, option, wanted, batches: [], asked: 0 };
    this.#rollouts.delete(key); // so that it counts as the newest
    this.#rollouts = new Map([...this.#rollouts.set(key, rollout)].slice(-MOST_KEPT));
    return rollout;
  }

  /** @type {(rollouts: Rollout[], turn: number) => void} */
  #refine(rollouts, turn) {
    const work = async (/** @type {number} */ lane) => {
      for (const rollout of rollouts) {
        while (turn === this.#turn && rollout.asked < rollout.wanted) {
          const [from, count] = [rollout.asked, Math.min(BATCH, rollout.wanted - rollout.asked)];
          rollout.asked += count;
          const batch = { ...rollout.question, option: rollout.option, from, count };
          rollout.batches[from / BATCH] = await this.engine.ask("trials", batch, lane);
        }
      }
    };
    // The batches of an earlier turn come first, since these rollouts may be waiting for them.
    this.working = Promise.resolve(this.working).then(async () => {
      const lanes = await Promise.allSettled(this.engine.lanes.map(work));
      const failed = lanes.find((lane) => lane.status === "rejected");
      if (failed) this.#rollouts.clear();
      if (turn !== this.#turn) return;
      this.failure = failed?.reason;
      this.onRefined();
    });
  }
}

export class Review {
  /** @type {Verdict[]} */
  verdicts = [];
  luck = 0;
  /** How much of the work is done, from 0 to 1. */
  done = 0;
  isStopped = false;

  /** @type {(engine: Engine, played: Played, seat: number, onProgress: () => void) => Promise<void>} */
  async run({ ask, lanes }, played, seat, onProgress) {
    const question = { ...played, seat, is_live: false };
    const { decisions, luck, game } = await ask("decisions", question, lanes[0]);
    let [taken, graded] = [0, 0];
    const work = async (/** @type {number} */ lane) => {
      while (taken < decisions.length && !this.isStopped) {
        const verdict = await ask("grade", { ...game, decision: decisions[taken++] }, lane);
        if (verdict) this.verdicts.push(verdict);
        this.done = ++graded / (decisions.length + 1);
        onProgress();
      }
    };
    await Promise.all(lanes.map(work));
    [this.luck, this.done] = [luck, 1];
    onProgress();
  }

  /** The costliest first. */
  get mistakes() {
    return this.verdicts.filter(({ is_mistake }) => is_mistake).sort((a, b) => b.loss - a.loss);
  }

  /** The rules that the mistakes broke, the costliest first. */
  get lessons() {
    const ruleOf = (/** @type {Verdict} */ { phrases }) =>
      phrases.find(({ part }) => part === "rule")?.rule;
    return [...new Set(this.mistakes.map(ruleOf))]
      .map((rule) => {
        const mistakes = this.mistakes.filter((mistake) => ruleOf(mistake) === rule);
        return { rule: String(rule), mistakes, loss: sum(mistakes.map(({ loss }) => loss)) };
      })
      .sort((a, b) => b.loss - a.loss);
  }

  /** @returns {Verdict | undefined} */
  get best() {
    return this.verdicts.filter(({ is_fine }) => is_fine).sort((a, b) => a.loss - b.loss)[0];
  }
}

/**
 * The verdict on the decision that the last move would end, knowing only what the player does.
 * @type {(engine: Engine, played: Played, seat: number) => Promise<Verdict | undefined>}
 */
export async function verdictOnLastMove({ ask, lanes }, played, seat) {
  const { decisions, game } = await ask("decisions", { ...played, seat, is_live: true }, lanes[0]);
  const decision = decisions.findLast(({ last }) => last === played.moves.length - 1);
  return decision && ask("grade", { ...game, decision }, lanes[0]);
}
