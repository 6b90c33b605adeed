// The adviser, for a page: the model answers at once, and trials in other workers refine it.

import { ask } from "./engine.js";

/**
 * @typedef {import("./studies.js").Question} Question
 * @typedef {import("./studies.js").Answer & { isFinal: boolean }} Answer
 * @typedef {{ question: Question, option: number, batches: number[][][], asked: number }} Rollout
 */

const BATCH = 25; // trials
const LANES = Math.min(navigator.hardwareConcurrency || 1, 4);
const PAUSE = 300; // ms: someone who is still tapping needs no trials yet
const MOST_KEPT = 60; // rollouts

export class Adviser {
  /** @type {Map<string, Rollout>} */
  #rollouts = new Map();
  #turn = 0;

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
      const { options } = guesses[at];
      const hasNoChoice = question.decision && options.length === 1;
      return hasNoChoice
        ? []
        : options.map(({ key }, option) => this.#rollout(question, option, key));
    });
    const isDone = rollouts.map((all) => all.every((rollout) => this.#isDone(rollout)));
    const refined = questions.map((question, at) => {
      const byOption = isDone[at] ? rollouts[at].map(({ batches }) => batches.flat()) : [];
      const surprises = byOption[0]?.map((_, trial) => byOption.map((trials) => trials[trial]));
      return { ...question, surprises };
    });
    const waiting = rollouts.find((_, at) => !isDone[at]);
    if (waiting) setTimeout(() => this.#refine(waiting, turn), isDone.includes(true) ? 0 : PAUSE);
    const answers = await ask(this.setup, "study", refined);
    return answers.map((answer, at) => ({ ...answer, isFinal: isDone[at] }));
  }

  /**
   * An option's trials are kept, and shared by every question that has it.
   * @param {Question} question
   * @param {number} option
   * @param {string} key
   */
  #rollout(question, option, key) {
    const { position, order, decision, unseen } = question;
    const players = order.map((seat) => ({ ...position.players[seat], name: "" }));
    const asked = decision && [order.indexOf(decision.seat), decision.asked];
    const name = JSON.stringify([players, position.pot, position.rules, asked, unseen, key]);
    const rollout = this.#rollouts.get(name) ?? { question, option, batches: [], asked: 0 };
    this.#rollouts.delete(name); // so that it counts as the newest
    this.#rollouts = new Map([...this.#rollouts.set(name, rollout)].slice(-MOST_KEPT));
    return rollout;
  }

  /** @param {Rollout} rollout */
  #trials = ({ question }) => this.setup.trials[question.order.length];

  /** @param {Rollout} rollout */
  #isDone = (rollout) => rollout.batches.flat().length === this.#trials(rollout);

  /**
   * @param {Rollout[]} rollouts Of one question.
   * @param {number} turn
   */
  async #refine(rollouts, turn) {
    const work = async (/** @type {number} */ lane) => {
      for (const rollout of rollouts) {
        while (turn === this.#turn && rollout.asked < this.#trials(rollout)) {
          const first = rollout.asked;
          const count = Math.min(BATCH, this.#trials(rollout) - first);
          rollout.asked += count;
          const batch = { ...rollout.question, option: rollout.option, first, count };
          [rollout.batches[first / BATCH]] = await ask(this.setup, "trials", [batch], lane);
        }
      }
    };
    // The batches of an earlier turn come first, since these rollouts may be waiting for them.
    this.working = Promise.resolve(this.working).then(async () => {
      const lanes = await Promise.allSettled(
        Array.from({ length: LANES }, (_, at) => work(at + 1)),
      );
      const failed = lanes.find((lane) => lane.status === "rejected");
      if (failed) this.#rollouts.clear();
      if (turn !== this.#turn) return;
      this.failure = failed?.reason;
      this.onRefined();
    });
  }
}
