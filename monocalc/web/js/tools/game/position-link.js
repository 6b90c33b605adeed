// A position in a link: `player=CASH_PLACE_TRIES_CARDS_DEEDS_NAME` for each player.
// Deeds are joined by points, each a square's number with `h3` for three houses, `h5` for a
// hotel or `m` for a mortgage.

import { findDeed, findPlace } from "./edition.js";
import { FEWEST_PLAYERS, HOTEL, MORTGAGED, MOST_PLAYERS, newPlayer } from "./position.js";
import { MOST_JAIL_TURNS, readSwitch } from "./rules.js";
import { InputError, line, quoted, whole } from "./values.js";

/**
 * @typedef {import("./edition.js").Edition} Edition
 * @typedef {import("./position.js").Position} Position
 * @typedef {import("./link.js").LinkReader} LinkReader
 * @typedef {import("./link.js").Fields} Fields
 */

/**
 * @param {Position} position
 * @returns {Fields}
 */
export function writePosition({ players, next, starter, pot, rules }) {
  /** @type {Fields} */
  const fields = players.map(({ cash, at, jailTries, jailCards, deeds, name }) => {
    const held = Object.entries(deeds).map(
      ([deed, state]) => deed + (state === MORTGAGED ? "m" : state ? `h${state}` : ""),
    );
    return ["player", [cash, at, jailTries, jailCards, held.join("."), name].join("_")];
  });
  if (next) fields.push(["next", next]);
  if (starter) fields.push(["starter", starter]);
  const onFirstLap = [...players.keys()].filter((seat) => players[seat].firstLap);
  if (onFirstLap.length) fields.push(["first_lap", onFirstLap.join(".")]);
  if (pot) fields.push(["pot", pot]);
  for (const [name, value] of Object.entries(rules)) fields.push([`rule.${name}`, String(value)]);
  return fields;
}

/**
 * @param {Edition} edition
 * @param {LinkReader} link
 * @returns {Position}
 */
export function readPosition(edition, link) {
  const written = link.all("player");
  const count = Math.min(Math.max(written.length, FEWEST_PLAYERS), MOST_PLAYERS);
  if (count !== written.length) {
    const range = `${FEWEST_PLAYERS} to ${MOST_PLAYERS}`;
    link.problems.push(`A game takes ${range} players, and the link has ${written.length}.`);
  }
  const players = Array.from({ length: count }, (_, seat) =>
    seat in written ? readPlayer(edition, link, written[seat], seat) : newPlayer(edition, seat),
  );
  const rules = link
    .family("rule")
    .flatMap(([name, text]) =>
      link.part("rule", () => [readSwitch(edition.rules, name, text)], []),
    );
  const seatIn = (/** @type {string} */ text) => whole(text, 0, count - 1);
  const onFirstLap = link.field("first_lap", (text) => text.split(".").map(seatIn), []);
  const starter = link.field("starter", seatIn, 0);
  return {
    players: players.map((player, seat) =>
      onFirstLap.includes(seat) ? { ...player, firstLap: true } : player,
    ),
    next: link.field("next", seatIn, 0),
    ...(starter && { starter }),
    pot: link.field("pot", whole, 0),
    rules: Object.fromEntries(rules),
  };
}

/**
 * @param {Edition} edition
 * @param {LinkReader} link
 * @param {string} text
 * @param {number} seat
 */
function readPlayer(edition, link, text, seat) {
  const blank = newPlayer(edition, seat);
  const [cash, at = "0", tries = "0", cards = "0", deeds = "", ...words] = text.split("_");
  const name = link.part(`${blank.name}, name`, () => line(words.join("_")), blank.name);
  const held = deeds
    .split(".")
    .filter(Boolean)
    .flatMap((deed) => link.part(`${name}, properties`, () => [readDeed(edition, deed)], []));
  return {
    name,
    cash: link.part(`${name}, cash`, () => whole(cash), blank.cash),
    at: link.part(`${name}, token`, () => findPlace(edition, at), 0),
    jailTries: link.part(`${name}, tries`, () => whole(tries, 0, MOST_JAIL_TURNS - 1), 0),
    jailCards: link.part(`${name}, jail cards`, () => whole(cards), 0),
    deeds: Object.fromEntries(held),
  };
}

/**
 * @param {Edition} edition
 * @param {string} text
 */
function readDeed(edition, text) {
  const [, square, mortgaged, houses = 0] = /^(\d+)(?:(m)|h(\d+))?$/.exec(text) ?? [];
  if (!square)
    throw new InputError(`expected a property such as 3, 3h2 or 3m, not ${quoted(text)}.`);
  return [findDeed(edition, square), mortgaged ? MORTGAGED : whole(houses, 0, HOTEL)];
}
