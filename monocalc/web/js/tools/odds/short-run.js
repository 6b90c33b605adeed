// The next roll or turns of a token in a known state, as in `monocalc.markov.short_run`.

import { sum } from "../game/values.js";

/** @typedef {import("./chain.js").Transition} Transition */

const NEGLIGIBLE = 1e-15; // without the three-doubles rule a turn has no longest run of rolls

/**
 * The chance that something happens at least once. A token leaves the board when it does.
 * @param {import("./chain.js").Chain} chain
 * @param {number} start A state.
 * @param {number} turns 0 for the next roll alone.
 * @param {(transition: Transition) => boolean} happens
 */
export function atLeastOnce(chain, start, turns, happens) {
  if (!turns) return sum(chain[start].map((step) => step.chance * Number(happens(step))));
  let found = 0;
  let waiting = new Float64Array(chain.length).fill(1, start, start + 1);
  for (let turn = 0; turn < turns; turn++) {
    let rolling = waiting;
    waiting = new Float64Array(chain.length);
    while (rolling.some((share) => share > NEGLIGIBLE)) {
      const again = new Float64Array(chain.length);
      for (let state = 0; state < chain.length; state++) {
        if (!rolling[state]) continue;
        for (const step of chain[state]) {
          const [flow, hit] = [rolling[state] * step.chance, Number(happens(step))];
          found += flow * hit;
          (step.endsTurn ? waiting : again)[step.target] += flow * (1 - hit);
        }
      }
      rolling = again;
    }
  }
  return Math.min(found, 1);
}

/**
 * The chance that what the rolls of the next turn cost comes to more than a limit.
 * @param {import("./chain.js").Chain} chain
 * @param {number} start A state.
 * @param {number} limit
 * @param {(transition: Transition) => number} cost A whole sum.
 */
export function totalOver(chain, start, limit, cost) {
  let found = 0;
  /** Each token's state and what it owes so far, in one number. */
  for (let rolling = new Map([[start, 1]]); rolling.size; ) {
    const again = new Map();
    for (const [token, share] of rolling) {
      for (const step of chain[token % chain.length]) {
        const [flow, owed] = [share * step.chance, Math.floor(token / chain.length) + cost(step)];
        const next = owed * chain.length + step.target;
        if (owed > limit) found += flow;
        else if (!step.endsTurn && flow > NEGLIGIBLE)
          again.set(next, (again.get(next) ?? 0) + flow);
      }
    }
    rolling = again;
  }
  return Math.min(found, 1);
}
