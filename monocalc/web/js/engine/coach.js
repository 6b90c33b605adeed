// The review, for a page: its decisions are shared among the workers, and come back one by one.

import { ask, LANES } from "./engine.js";

/**
 * @typedef {import("./reviews.js").Verdict} Verdict
 * @typedef {import("./table.js").Terms & { moves: import("./moves.js").Move[] }} Played
 */

export class Review {
  /** @type {Verdict[]} */
  verdicts = [];
  luck = 0;
  /** How much of the work is done, from 0 to 1. */
  done = 0;
  isStopped = false;

  /**
   * @param {import("./host.js").Setup} setup
   * @param {Played} played
   * @param {number} seat
   * @param {() => void} onProgress
   */
  async run(setup, played, seat, onProgress) {
    const question = { ...played, seat, isLive: false };
    const [{ decisions, luck, game }] = await ask(setup, "decisions", [question], LANES[0]);
    this.luck = luck;
    let [taken, graded] = [0, 0];
    const work = async (/** @type {number} */ lane) => {
      while (taken < decisions.length && !this.isStopped) {
        const [verdict] = await ask(
          setup,
          "grade",
          [{ ...game, decision: decisions[taken++] }],
          lane,
        );
        if (verdict) this.verdicts.push(verdict);
        this.done = ++graded / (decisions.length + 1);
        onProgress();
      }
    };
    await Promise.all(LANES.map(work));
    this.done = 1;
    onProgress();
  }

  /** The costliest first. */
  get mistakes() {
    return this.verdicts.filter(({ isMistake }) => isMistake).sort((a, b) => b.loss - a.loss);
  }
}

/**
 * The verdict on the decision that the last move would end, knowing only what the player does.
 * @param {import("./host.js").Setup} setup
 * @param {Played} played
 * @param {number} seat
 */
export async function verdictOnLastMove(setup, played, seat) {
  const question = { ...played, seat, isLive: true };
  const [{ decisions, game }] = await ask(setup, "decisions", [question], LANES[0]);
  const ended = decisions.filter(({ last }) => last === played.moves.length - 1);
  const questions = ended.map((decision) => ({ ...game, decision }));
  return (await ask(setup, "grade", questions, LANES[0])).at(-1);
}
