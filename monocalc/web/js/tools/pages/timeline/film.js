// A game as steps to watch, each with everyone's chances and the verdict on its offers.

import { ask } from "../../../engine/engine.js";
import { turnOrder } from "../../game/position.js";
import { data } from "../game-data.js";

/**
 * @typedef {import("../../../engine/host.js").Trade & { answer: string }} Offer
 *
 * @typedef {object} Step
 * @property {number} round
 * @property {number} [turn]
 * @property {import("../../game/position.js").Position} position
 * @property {string[]} [lines] What led to the position, or else
 * @property {Offer[]} [offers] the haggling that took place in it.
 *
 * @typedef {Step & ReturnType<import("../../../engine/host.js").Host["value"]>} Frame
 */

/** @param {Step} step */
export const isDeal = ({ offers }) => offers?.some(({ answer }) => answer === "accept") ?? false;

/**
 * @param {Step[]} steps
 * @returns {Promise<Frame[]>}
 */
export async function filmOf(steps) {
  const open = steps.filter(
    ({ position }) => position.winner === undefined && turnOrder(position).length > 1,
  );
  const questions = open.map(({ position, offers }) => ({ position, trades: offers }));
  const values = await ask(data.setup, "value", questions);
  return steps.map((step, at) => {
    const { players, winner = turnOrder(step.position)[0] } = step.position;
    const chances = players.map((_, seat) => Number(seat === winner));
    return { ...step, ...(values[at] ?? { chances, verdicts: [] }) };
  });
}
