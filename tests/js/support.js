// The real engine and the site's own data, without a browser. `tests/test_javascript.py` runs these.

import { readFileSync } from "node:fs";
import { Host } from "../../monocalc/web/js/engine/host.js";
import { moveOf } from "../../monocalc/web/js/engine/moves.js";
import { speak } from "../../monocalc/web/js/messages/words.js";
import { newGame, usualPlan } from "../../monocalc/web/js/state/seating.js";
import { Session } from "../../monocalc/web/js/state/session.js";

const read = (path) => readFileSync(`${process.env.MONOCALC_BUILT_SITE}/${path}`);
const compiled = new WebAssembly.Module(
  read(`${/assets\/\w+\/js\//.exec(read("index.html"))}engine/engine.wasm`),
);

export const site = JSON.parse(
  /id="tool-data"[^>]*>(.*?)<\/script>/s.exec(read("play/index.html"))[1],
);
speak(site);
export const QUIET = { stopsToBuild: false };
export const USUAL_PLAN = usualPlan(site, "normal");

export function open(game) {
  const host = new Host(compiled, site.setup, game.position.rules);
  return Session.open(site, game, { ask: async (job, question) => host[job](question) });
}

export const start = (plan) =>
  open(newGame(site, { ...USUAL_PLAN, ...plan, seed: plan?.seed || "1" }));

/** Play on to the next real choice. */
export async function advance(session, move, wishes = QUIET) {
  if (move) await session.proceed(move);
  while (!session.now.isOver && (!session.now.ask || session.obviousAnswer(wishes))) {
    await session.proceed(session.obviousAnswer(wishes));
  }
  return session.now.ask;
}

/** Buy what can be bought, and otherwise do as little as may be. Gives each question. */
export async function playFor(session, choices, wishes = QUIET) {
  const asks = [];
  for (let ask = await advance(session, undefined, wishes); ask && asks.length < choices; ) {
    asks.push({ ...ask, roller: session.now.position.next });
    const wanted = ["buy", "pass", "refuse", "give_up", "mortgage", "sell", "try", "pay"];
    const action = wanted.find((action) => ask.legal.some((move) => move.action === action));
    ask = await advance(
      session,
      moveOf(
        action ?? "pass",
        ask.legal.find((move) => move.action === action),
      ),
      wishes,
    );
  }
  return asks;
}
