// The compiled engine, which runs in Web Workers: a page asks it questions, and awaits answers.

import { InputError } from "../tools/game/values.js";

/** @typedef {import("./host.js").Host} Host */

/** @type {Record<string, (cause?: string, seed?: number) => string>} */
const FAILURES = {
  unsupported: () =>
    "This browser has no WebAssembly, which the engine needs. Switch it on, or use another browser.",
  absent: () => "The engine could not be downloaded. Check your connection, and reload the page.",
  unusable: () =>
    "This browser could not read the engine. Reload the page; if that fails, update the browser.",
  trap: (cause, seed) =>
    `The engine failed on ${seed === undefined ? "this position" : `seed ${seed}`} (${cause}). ` +
    "This is a fault in monocalc, not in your input. Please report it with this page's link.",
};

/** The workers for slow work, one to a core. */
export const LANES = [1, 2, 3, 4].slice(0, navigator.hardwareConcurrency || 1);

/** @type {{ worker: Worker, lost: Promise<object> }[]} By lane. */
const running = [];

function start() {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const lost = new Promise((resolve) => {
    worker.onerror = () => resolve({ failure: "absent" });
  });
  return { worker, lost };
}

/**
 * The answers of a method of `Host` to some questions, each under its position's own rules.
 * Any failure is an `InputError`, in words for the reader.
 * @template {"value" | "steering" | "play" | "resume" | "proceed" | "decisions" | "grade" | "offers" | "study" | "trials"} Job
 * @param {import("./host.js").Setup} setup
 * @param {Job} job
 * @param {Parameters<Host[Job]>[0][]} questions
 * @param {number} [lane] Each has a worker of its own, so that slow work keeps no tap waiting.
 * @returns {Promise<ReturnType<Host[Job]>[]>}
 */
export async function ask(setup, job, questions, lane = 0) {
  if (!globalThis.WebAssembly) throw new InputError(FAILURES.unsupported());
  running[lane] ??= start();
  const { worker, lost } = running[lane];
  const { port1, port2 } = new MessageChannel();
  const answered = new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
  worker.postMessage({ setup, job, questions }, [port2]);
  const { answers, failure, cause, seed } = await Promise.race([answered, lost]);
  port1.close();
  if (failure) throw new InputError(FAILURES[failure](cause, seed));
  return answers;
}
