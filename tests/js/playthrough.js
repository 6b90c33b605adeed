// `tests/playthroughs/playing.py`, with the browser's host. The page's data is the input.

import { readFileSync } from "node:fs";
import { Host } from "../../monocalc/web/js/engine/host.js";
import { moveOf, movesIn } from "../../monocalc/web/js/engine/moves.js";
import { speak, Told } from "../../monocalc/web/js/messages/words.js";
import { openingOf } from "../../monocalc/web/js/rules/position.js";

const site = JSON.parse(readFileSync(0, "utf8"));
const wasm = readFileSync(new URL("../../monocalc/runtime/engine.wasm", import.meta.url));
const host = new Host(new WebAssembly.Module(wasm), site.setup, {});
speak(site);

const { seed, version } = JSON.parse(site.heading);
const terms = {
  position: openingOf(site.edition, site.bots.length),
  bots: site.bots,
  seed,
  version,
};
const [lines, moves] = [[site.heading], []];
const told = (phrases) =>
  new Told(phrases, terms.position).paragraphs.map((p) => `${p.part}: ${p.sentences.join(" ")}`);

let now = host.resume({ ...terms, moves });
function proceed(move) {
  now = host.proceed({ ...terms, snapshot: now.snapshot, move });
  moves.push(...movesIn(now.moments));
}

function advise({ asked, seat, trade }) {
  const deal = asked === "reply" ? { trade } : { is_pending: true };
  const question = { position: now.position, game: now.snapshot.game, asked, seat, ...deal };
  const { keys, wanted: count } = host.study(question);
  const trials = keys.map((_, option) => host.trials({ ...question, option, from: 0, count }));
  const surprises = trials[0]?.map((_, trial) => trials.map((own) => own[trial]));
  return host.study({ ...question, surprises });
}

for (let decision = 0; decision < site.decisions; decision++) {
  while (!now.ask && !now.isOver) proceed();
  if (now.isOver) break;
  const [{ ask }, advice, errs] = [now, advise(now.ask), decision % 5 === 4];
  lines.push(...told(ask.phrases), ...told(advice.phrases));
  const choice = advice.choices.at(errs ? -1 : 0);
  const reply = advice.limits[ask.seat].accepts === errs ? "refuse" : "accept";
  proceed(choice ? moveOf(choice.action, choice) : moveOf(reply));
}
lines.push(...told(host.resume({ ...terms, moves }).story).slice(0, site.lines));
for (const seat of site.bots.keys()) {
  if (!site.bots[seat].outside) continue;
  const { decisions, game } = host.decisions({ ...terms, moves, seat, is_live: false });
  for (const decision of decisions)
    lines.push(...told(host.grade({ ...game, decision })?.phrases ?? []));
}
console.log(lines.join("\n").replaceAll("\u00a0", " "));
