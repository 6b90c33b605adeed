// The compiled engine, which runs in Web Workers: a page asks it questions, and awaits answers.

import { say } from "../messages/words.js";
import { InputError } from "../rules/values.js";

/**
 * @import { Host, Setup } from "./host.js"
 * @typedef {"landings" | "reach" | "outlook" | "houses" | "value" | "study" | "trials" | "play"
 *   | "resume" | "proceed" | "ending" | "decisions" | "grade" | "series" | "visit"} Job
 */

export class Engine {
  /** For slow work, one to a core. Each lane has its own worker, so no tap is kept waiting. */
  lanes = [1, 2, 3, 4].slice(0, navigator.hardwareConcurrency || 1);
  /** @type {{ worker: Worker, lost: Promise<object> }[]} */
  #running = [];

  /** @param {Setup} setup */
  constructor(setup) {
    this.setup = setup;
  }

  /** @type {<J extends Job>(job: J, question: Parameters<Host[J]>[0], lane?: number) => Promise<ReturnType<Host[J]>>} */
  ask = async (job, question, lane) => (await this.askAll(job, [question], lane))[0];

  /**
   * The answers of a job of `Host`. Any failure is an `InputError`, in words for the reader.
   * @type {<J extends Job>(job: J, questions: Parameters<Host[J]>[0][], lane?: number) => Promise<ReturnType<Host[J]>[]>}
   */
  askAll = async (job, questions, lane = 0) => {
    if (!globalThis.WebAssembly)
      throw new InputError(say("engine-failed", { failure: "unsupported" }));
    this.#running[lane] ??= start();
    const [{ worker, lost }, { port1, port2 }] = [this.#running[lane], new MessageChannel()];
    const answered = new Promise((resolve) => {
      port1.onmessage = ({ data }) => resolve(data);
    });
    worker.postMessage({ setup: this.setup, job, questions }, [port2]);
    const { answers, failure, cause, seed = "none" } = await Promise.race([answered, lost]);
    port1.close();
    if (failure) throw new InputError(say("engine-failed", { failure, cause, seed: String(seed) }));
    return answers;
  };
}

function start() {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const lost = new Promise((resolve) => {
    worker.onerror = () => resolve({ failure: "absent" });
  });
  return { worker, lost };
}
