// What the coach found in the reader's finished games. It stays in this browser.

import { ifAllowed, remember } from "../base/memory.js";

/** @typedef {{ seed: string, loss: number, broken: Record<string, number> }} Result Mistakes, by rule. */

const KEY = "monocalc.progress";
const MOST_GAMES = 100;

/** @returns {Result[]} The oldest first. */
export const pastGames = () => ifAllowed(() => [...JSON.parse(localStorage[KEY]).games]) ?? [];

/** @param {Result} game One that is there already keeps its place. */
export function rememberResult(game) {
  const games = [...new Map([...pastGames(), game].map((each) => [each.seed, each])).values()];
  remember(KEY, JSON.stringify({ format: 1, games: games.slice(-MOST_GAMES) }));
}

export const forgetResults = () => ifAllowed(() => localStorage.removeItem(KEY));
