// The long-run odds of a chain, as `monocalc.markov.model` gives them.

import { InputError, sum } from "../game/values.js";
import { COUNTS } from "./chain.js";

/** @typedef {import("./chain.js").Chain} Chain */

/**
 * Each place's odds in the units of the table `landing`.
 * @param {Chain} chain
 */
export function solve(chain) {
  const perRoll = new Array(chain.length / COUNTS).fill(0);
  const [endings, stopovers] = [[...perRoll], [...perRoll]];
  for (const [state, share] of stationary(chain)) {
    for (const { place, chance, endsTurn, stopover } of chain[state]) {
      perRoll[place] += share * chance;
      if (stopover) stopovers[stopover.place] += share * chance;
      if (endsTurn) endings[place] += share * chance;
    }
  }
  const turns = sum(endings);
  return {
    perRoll: /** @type {number[]} */ (perRoll),
    perTurn: perRoll.map((share) => share / turns),
    turnEnd: endings.map((share) => share / turns),
    stops: perRoll.map((share, place) => share + stopovers[place]),
  };
}

/**
 * 1 for the largest. Figures that differ by rounding alone share a rank.
 * @param {number[]} figures
 */
export const ranks = (figures) =>
  figures.map((figure) => 1 + figures.filter((other) => other > figure + 1e-12).length);

/**
 * The share of rolls that end in each state, by Grassmann, Taksar and Heyman's elimination.
 * @param {Chain} chain
 */
export function stationary(chain) {
  const states = closedClass(chain);
  const index = new Map(states.map((state, at) => [state, at]));
  const matrix = states.map((state) => {
    const row = new Float64Array(states.length);
    for (const { target, chance } of chain[state]) row[index.get(target) ?? 0] += chance;
    return row;
  });
  for (let last = states.length - 1; last > 0; last--) {
    const leaving = matrix[last].subarray(0, last);
    const total = sum([...leaving]);
    for (const row of matrix.slice(0, last)) {
      row[last] /= total;
      if (row[last]) for (let to = 0; to < last; to++) row[to] += row[last] * leaving[to];
    }
  }
  const weights = [1];
  for (let next = 1; next < states.length; next++) {
    weights.push(sum(weights.map((weight, from) => weight * matrix[from][next])));
  }
  const total = sum(weights);
  return new Map(states.map((state, at) => [state, weights[at] / total]));
}

/**
 * The states that a token starting on Go returns to for ever.
 * @param {Chain} chain
 */
function closedClass(chain) {
  const onward = chain.map((transitions) => transitions.map(({ target }) => target));
  const backward = chain.map(() => /** @type {number[]} */ ([]));
  for (const [state, targets] of onward.entries()) {
    for (const target of new Set(targets)) backward[target].push(state);
  }
  for (let state = 0; ; ) {
    const [ahead, behind] = [[...reach(onward, state)], reach(backward, state)];
    const noReturn = ahead.find((other) => !behind.has(other));
    if (noReturn !== undefined) state = noReturn;
    else if ([...reach(onward, 0)].every((other) => behind.has(other))) return ahead;
    else {
      throw new InputError(
        "A token can be trapped for ever in more than one part of the board, so the long-run " +
          "odds depend on where it ends up. Change the cards or the dice so that it can get out.",
      );
    }
  }
}

/**
 * @param {number[][]} neighbours
 * @param {number} start
 */
function reach(neighbours, start) {
  const found = new Set([start]);
  for (const state of found) for (const next of neighbours[state]) found.add(next);
  return found;
}
