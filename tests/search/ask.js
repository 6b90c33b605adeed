// Runs the search worker that a built site names: `node ask.js SITE < questions.json`.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { createContext, runInContext } from "node:vm";

const site = pathToFileURL(`${process.argv[2]}/`);
const read = (path, base = site) => readFileSync(new URL(path, base), "utf8");
const location = new URL(/"search": "(.*?)"/.exec(read("index.html"))[1], site);

const events = new EventTarget();
const worker = createContext({
  console,
  location,
  URL,
  fetch: async (address) => new Response(read(address)),
  addEventListener: events.addEventListener.bind(events),
  importScripts: (path) => runInContext(read(path, location), worker),
});
runInContext("self = globalThis", worker);
worker.importScripts(location);

const send = (type, data) =>
  new Promise((resolve) => {
    worker.postMessage = resolve;
    events.dispatchEvent(new MessageEvent("message", { data: { type, data } }));
  });

await send(0, { ...JSON.parse(read("search/search_index.json")), options: {} });
const answers = {};
for (const question of JSON.parse(readFileSync(0, "utf8"))) {
  answers[question] = (await send(2, question)).data.items.slice(0, 5);
}
console.log(JSON.stringify(answers));
