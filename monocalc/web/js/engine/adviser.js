// The adviser, for a page: the model answers at once, and trials in other workers refine it.

import { inOrder, turnOrder } from "../tools/game/position.js";
import { ask, LANES } from "./engine.js";

/**
 * @typedef {import("./studies.js").Question} Question
 * @typedef {import("./studies.js").Answer & { isFinal: boolean }} Answer
 * @typedef {{ question: Question, option: number, trials: number, batches: number[][][], asked: number }} Rollout
 */

const BATCH = 25; // trials
const PAUSE = 300; // ms: someone who is still tapping needs no trials yet
const MOST_KEPT = 100; // rollouts
const OFFERS = 2; // that are looked into

export class Adviser {
  /** @type {Map<string, Rollout>} */
  #rollouts = new Map();
  #turn = 0;
  /** @type {{ key: string, found?: Question[] } | undefined} */
  #search;

  /**
   * @param {import("./host.js").Setup} setup
   * @param {() => void} onRefined Called when asking again would give a better answer.
   */
  constructor(setup, onRefined) {
    this.setup = setup;
    this.onRefined = onRefined;
  }

  /**
   * The best answers so far. Work on any earlier questions stops.
   * @param {Question[]} questions
   * @returns {Promise<Answer[]>}
   */
  async answers(questions) {
    const [turn, failure] = [++this.#turn, this.failure];
    this.failure = undefined;
    if (failure) throw failure;
    const guesses = await ask(this.setup, "study", questions);
    const rollouts = questions.map((question, at) => {
      const { options, share } = guesses[at];
      const trials = Math.ceil(share * this.setup.trials[turnOrder(question.position).length]);
      const hasNoChoice = question.decision && options.length === 1;
      return hasNoChoice
        ? []
        : options.map(({ key }, option) => this.#rollout(question, option, key, trials));
    });
    const isDone = rollouts.map((all) => all.every((rollout) => this.#isDone(rollout)));
    const refined = questions.map((question, at) => {
      const done = isDone[at] ? rollouts[at] : [];
      const byOption = done.map(({ batches }) => batches.flat());
      const surprises = byOption[0]?.map((_, trial) =>
        Object.fromEntries(done.map(({ option }, index) => [option, byOption[index][trial]])),
      );
      return { ...question, surprises };
    });
    const waiting = rollouts.find((_, at) => !isDone[at]);
    if (waiting) setTimeout(() => this.#refine(waiting, turn), isDone.includes(true) ? 0 : PAUSE);
    const answers = await ask(this.setup, "study", refined);
    return answers.map((answer, at) => ({ ...answer, isFinal: isDone[at] }));
  }

  stop() {
    this.#turn += 1;
    this.#search = undefined;
  }

  /**
   * The best deals that a player could offer, as questions. Undefined while they are looked for.
   * @param {Question["position"]} position
   * @param {number} seat
   * @returns {Question[] | undefined}
   */
  offers(position, seat) {
    const [game, key] = [
      { position, order: turnOrder(position) },
      JSON.stringify([position, seat]),
    ];
    if (game.order.length === 2) return []; // no deal is good for both
    if (this.#search?.key !== key) {
      /** @type {{ key: string, found?: Question[] }} */
      const search = { key };
      this.#search = search;
      setTimeout(async () => {
        if (this.#search !== search) return;
        const question = { ...game, decision: { seat, asked: "manage" } };
        // If the engine fails, so will the other questions, which then say why.
        const [trades] = await ask(this.setup, "offers", [question], LANES[0]).catch(() => [[]]);
        search.found = trades
          .slice(0, OFFERS)
          .map((trade) => ({ ...game, trade, isNegotiable: true }));
        if (this.#search === search) this.onRefined();
      }, PAUSE);
    }
    return this.#search.found;
  }

  /**
   * An option's trials are kept, and shared by every question that has it.
   * @param {Question} question
   * @param {number} option
   * @param {string} key
   * @param {number} trials
   */
  #rollout(question, option, key, trials) {
    const { position, order, decision, unseen, pending } = question;
    const { players, starter } = inOrder(position, order);
    const asked = decision && { ...decision, seat: order.indexOf(decision.seat) };
    const name = JSON.stringify([
      players.map((player) => ({ ...player, name: "" })),
      starter,
      position.pot,
      position.rules,
      asked,
      unseen,
      pending?.key,
      key,
    ]);
    const rollout = this.#rollouts.get(name) ?? { question, option, trials, batches: [], asked: 0 };
    this.#rollouts.delete(name); // so that it counts as the newest
    this.#rollouts = new Map([...this.#rollouts.set(name, rollout)].slice(-MOST_KEPT));
    return rollout;
  }

  /** @param {Rollout} rollout */
  #isDone = (rollout) => rollout.batches.flat().length === rollout.trials;

  /**
   * @param {Rollout[]} rollouts Of one question.
   * @param {number} turn
   */
  async #refine(rollouts, turn) {
    const work = async (/** @type {number} */ lane) => {
      for (const rollout of rollouts) {
        while (turn === this.#turn && rollout.asked < rollout.trials) {
          const first = rollout.asked;
          const count = Math.min(BATCH, rollout.trials - first);
          rollout.asked += count;
          const batch = { ...rollout.question, option: rollout.option, first, count };
          [rollout.batches[first / BATCH]] = await ask(this.setup, "trials", [batch], lane);
        }
      }
    };
    // The batches of an earlier turn come first, since these rollouts may be waiting for them.
    this.working = Promise.resolve(this.working).then(async () => {
      const lanes = await Promise.allSettled(LANES.map(work));
      const failed = lanes.find((lane) => lane.status === "rejected");
      if (failed) this.#rollouts.clear();
      if (turn !== this.#turn) return;
      this.failure = failed?.reason;
      this.onRefined();
    });
  }
}
