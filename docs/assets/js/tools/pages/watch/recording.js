// The recorded games, as a position and the chances of winning at each step.

import { pageData } from "../../../dom.js";
import { newPlayer, positionOf, turnOrder } from "../../game/position.js";
import { Valuer } from "../../valuation/valuer.js";
import { edition, model } from "../game-data.js";

/**
 * @typedef {import("../../valuation/valuer.js").Trade & { answer: string }} Offer
 *
 * @typedef {object} Step As the recipe `watched_games` stores it.
 * @property {number} round
 * @property {number} next
 * @property {(number[] | null)[]} players Cash, place, tries and jail cards; null once bankrupt.
 * @property {number[][]} deeds Square, owner and state, of those that have changed.
 * @property {string[]} [lines] What led to the position, or else
 * @property {Offer[]} [offers] the haggling that took place in it.
 *
 * @typedef {Step & { position: import("../../game/position.js").Position, chances: number[] }} Frame
 */

/** @type {{ names: string[], games: { steps: Step[], mark: string }[], isOwnEdition: boolean }} */
export const { names, games, isOwnEdition } = pageData("tool-data");

/** @type {Frame[][]} */
const films = [];

/** @param {number} game */
export function framesOf(game) {
  /** @type {Map<number, number[]>} */
  const titles = new Map();
  films[game] ??= games[game].steps.map((step) => {
    for (const [deed, ...title] of step.deeds) titles.set(deed, title);
    const players = step.players.map((figures, seat) => {
      const [cash, at, jailTries, jailCards] = figures ?? [0, 0, 0, 0];
      const held = [...titles].filter(([, [owner]]) => owner === seat);
      const deeds = Object.fromEntries(held.map(([deed, [, state]]) => [deed, state]));
      const own = { name: names[seat], cash, at, jailTries, jailCards, deeds, isOut: !figures };
      return { ...newPlayer(edition, seat), ...own };
    });
    const position = { ...positionOf(players), next: step.next };
    const isOver = turnOrder(position).length === 1;
    const chances = isOver
      ? players.map(({ isOut }) => Number(!isOut))
      : new Valuer(edition, model, position).chances;
    return { ...step, position, chances };
  });
  return films[game];
}

/** @param {Step} step */
export const isDeal = ({ offers }) => offers?.some(({ answer }) => answer === "accept") ?? false;
