// A new game, from the choices made before Start.

import { under } from "../rules/edition.js";
import { faults, inOrder, openingOf, turnOrder } from "../rules/position.js";
import { InputError, refusal } from "../rules/values.js";
import { PERSON } from "./saved.js";

/**
 * @typedef {import("../rules/position.js").Position} Position
 * @typedef {{ name: string, level: string, personality: string }} Seat Its level may be `PERSON`.
 *
 * @typedef {object} Plan
 * @property {Seat[]} seats In turn order.
 * @property {import("../rules/edition.js").Rules} rules Those that differ from the edition's.
 * @property {string} seed Empty for any.
 * @property {Position} [position] To start from, with a player for each seat.
 */

const BOT_NAMES = ["Ada", "Bo", "Cy", "Dee", "Eli", "Flo", "Gus", "Hal"];
const LEVELS = [PERSON, "casual", "strong"];

/** @type {(name: string, seat: number) => Seat} */
const seatOf = (name, seat) => ({ name, level: LEVELS[seat] ?? "expert", personality: "" });

/** @type {Plan} */
export const USUAL_PLAN = {
  seats: ["You", ...BOT_NAMES.slice(0, 3)].map(seatOf),
  rules: {},
  seed: "",
};

/** @param {Seat[]} seats */
export function withAnother(seats) {
  const name = BOT_NAMES.find((name) => seats.every((seat) => seat.name !== name)) ?? "";
  return [...seats, { name, level: "expert", personality: "" }];
}

/**
 * @param {Position} position
 * @returns {Plan}
 */
export function planFrom(position) {
  const order = turnOrder(position);
  const { jail: _, ...rules } = position.rules; // that is for the odds: here the players choose
  return {
    seats: order.map((seat) => seatOf(position.players[seat].name, seat)),
    rules,
    seed: "",
    position: inOrder(position, order),
  };
}

/**
 * @param {import("./saved.js").Site} site
 * @param {Plan} plan
 * @returns {import("./saved.js").Game}
 */
export function newGame({ edition, setup, bots: known }, plan) {
  const { seats, seed } = plan;
  const start = plan.position ?? openingOf(under(edition, plan.rules), seats.length);
  const position = {
    ...start,
    players: start.players.map((player, seat) => ({ ...player, name: seats[seat].name })),
    rules: { ...plan.rules, doubles_survive_jail: false }, // which whole games cannot follow
  };
  const [problem] = faults(edition, position);
  if (problem) throw new InputError(problem);
  const bots = seats.map(({ level, personality }) =>
    personality && level !== PERSON ? `${level}:${personality}` : level,
  );
  if (!bots.includes(PERSON)) throw refusal("needs-a-person");
  return {
    position,
    bots,
    seed: seed || String(Math.floor(Math.random() * 2 ** 32)),
    number: 0,
    version: setup.state.version,
    attends: bots.map((name) => known[name].attends),
    moves: [],
  };
}
