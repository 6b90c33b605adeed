// A new game, from the choices made before Start.

import { say } from "../messages/words.js";
import { under } from "../rules/edition.js";
import { faults, inOrder, namesOf, openingOf, withNames } from "../rules/position.js";
import { InputError, refusal } from "../rules/values.js";
import { ourRules } from "./ours.js";
import { PERSON } from "./saved.js";

/**
 * @import { Position } from "../rules/position.js"
 * @import { Game, Site } from "./saved.js"
 * @typedef {{ name: string, level: string, personality: string }} Seat Its level may be `PERSON`.
 *
 * @typedef {object} Plan
 * @property {Seat[]} seats In turn order.
 * @property {import("../rules/edition.js").Rules} rules Those that differ from the edition's.
 * @property {string} seed Empty for any.
 * @property {Position} [position] To start from, with a player for each seat.
 */

const BOT_NAMES = ["Ada", "Bo", "Cy", "Dee", "Eli", "Flo", "Gus", "Hal"];
/** @type {Record<string, string[]>} The rivals' levels. Any further rival has the last. */
export const TABLES = {
  easy: ["beginner", "beginner", "casual"],
  normal: ["casual", "strong", "expert"],
  hard: ["expert", "expert", "expert"],
};

/** @type {(site: Site, name: string, level: string) => Seat} A name always has the same personality. */
function rival({ personalities }, name, level) {
  // Those with a manner of their own come first, so that a table has no two alike.
  const manners = Object.values(personalities).map(({ manner }) => manner);
  const isRepeat = (/** @type {number} */ at) => Number(manners.indexOf(manners[at]) < at);
  const seeds = [...Object.keys(personalities).entries()]
    .sort(([a], [b]) => isRepeat(a) - isRepeat(b))
    .map(([, seed]) => seed);
  return { name, level, personality: seeds[BOT_NAMES.indexOf(name) % seeds.length] ?? "" };
}

/** @type {(site: Site, table: string, names?: string[]) => Seat[]} The first is a person. */
export const seatsAt = (site, table, names = [say("you"), ...BOT_NAMES.slice(0, 3)]) =>
  names.map((name, seat) =>
    seat
      ? rival(site, name, TABLES[table][Math.min(seat - 1, 2)])
      : { name, level: PERSON, personality: "" },
  );

/** @type {(site: Site, table: string) => Plan} */
export const usualPlan = (site, table) => ({
  seats: seatsAt(site, table),
  rules: ourRules(site.edition),
  seed: "",
});

/** @type {(site: Site, seats: Seat[]) => Seat[]} */
export function withAnother(site, seats) {
  const name = BOT_NAMES.find((name) => seats.every((seat) => seat.name !== name)) ?? "";
  return [...seats, rival(site, name, "expert")];
}

/** @type {(site: Site, table: string, position: Position) => Plan} */
export function planFrom(site, table, position) {
  const start = inOrder(position);
  const { jail: _, ...rules } = position.rules; // that is for the odds: here the players choose
  return { seats: seatsAt(site, table, namesOf(start.players)), rules, seed: "", position: start };
}

/** @param {Seat} seat Gives its bot's name, or `PERSON`. */
export const botAt = ({ level, personality }) =>
  personality && level !== PERSON ? `${level}:${personality}` : level;

/** @type {(site: Site, plan: Plan) => Game} */
export function newGame({ edition, setup, bots: known }, plan) {
  const { seats, seed } = plan;
  const start = plan.position ?? openingOf(under(edition, plan.rules), seats.length);
  const position = {
    ...withNames(start, namesOf(seats)),
    rules: { polite: true, ...plan.rules, doubles_survive_jail: false }, // which whole games cannot follow
  };
  const [problem] = faults(edition, position);
  if (problem) throw new InputError(problem);
  const bots = seats.map(botAt);
  if (!bots.includes(PERSON)) throw refusal("needs-a-person");
  return {
    position,
    bots,
    seed: seed || anySeed(),
    number: 0,
    version: setup.state.version,
    attends: bots.map((name) => known[name].attends),
    moves: [],
    tags: [],
  };
}

const anySeed = () => String(Math.floor(Math.random() * 2 ** 32));

/** @type {(site: Site, game: Game) => Game} The same table, with other dice. */
export function rematch({ setup }, { position, ...game }) {
  const polite = { ...position, rules: { ...position.rules, polite: true } };
  return {
    ...game,
    position: polite,
    seed: anySeed(),
    version: setup.state.version,
    moves: [],
    tags: [],
  };
}
