// The worker that holds the engine. `engine.js` is the page's way to it.

import { Host } from "./host.js";

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;
/** @type {{ key: string, host: Host } | undefined} The latest edition and rules, with their odds. */
let latest;

async function download() {
  const response = await fetch(new URL("engine.wasm", import.meta.url));
  if (!response.ok) throw new Error(`status ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
}

/** @param {MessageEvent} message */
async function answer({ data: { setup, job, questions }, ports: [port] }) {
  compiled ??= download();
  let module;
  try {
    module = await compiled;
  } catch (error) {
    compiled = undefined;
    const failure = error instanceof WebAssembly.CompileError ? "unusable" : "absent";
    return port.postMessage({ failure });
  }
  const [edition, answers] = [JSON.stringify(setup), /** @type {unknown[]} */ ([])];
  for (const question of questions) {
    try {
      const { rules } = question.position;
      const key = JSON.stringify({ ...rules, rounds: 0 }) + edition;
      if (latest?.key !== key) latest = { key, host: new Host(module, setup, rules) };
      answers.push(Reflect.get(latest.host, job).call(latest.host, question));
    } catch (error) {
      latest = undefined; // a trap leaves its instance unfit for use
      return port.postMessage({ failure: "trap", cause: String(error), seed: question.seed });
    }
  }
  port.postMessage({ answers });
}

if ("WorkerGlobalScope" in globalThis) globalThis.onmessage = answer;
