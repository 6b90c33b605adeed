// A position as the tables of a position file, as `monocalc.game.files.position_file` has them.

import { findDeed, findPlace } from "./edition.js";
import { FEWEST_PLAYERS, HOTEL, inOrder, MORTGAGED, MOST_PLAYERS, newPlayer } from "./position.js";
import { MOST_JAIL_TURNS, readSwitch } from "./rules.js";
import { amount, choice, InputError, line, plain, quoted, Reader, truth, whole } from "./values.js";

/**
 * @typedef {import("./edition.js").Edition} Edition
 * @typedef {import("./position.js").Position} Position
 */

const FORMAT = 1;
const KEYS = ["format", "edition", "pot", "starter", "rules", "players"];
const PLAYER_KEYS = ["name", "cash", "at", "jail_tries", "jail_cards", "first_lap", "deeds"];
const WORDS = new Map([
  [HOTEL, "hotel"],
  [MORTGAGED, "mortgaged"],
]);

/**
 * @param {Edition} edition
 * @param {Position} position
 */
export function positionTable({ labels, source, rules: own }, position) {
  const ordered = inOrder(position);
  const players = ordered.players.map(
    ({ name, cash, at, jailTries, jailCards, firstLap, deeds }) => {
      const held = Object.entries(deeds).map(([deed, state]) => [
        labels[Number(deed)],
        WORDS.get(state) ?? state,
      ]);
      const jail = { jail_tries: jailTries || undefined, jail_cards: jailCards || undefined };
      return {
        name,
        cash,
        at: labels[at],
        ...jail,
        first_lap: firstLap || undefined,
        deeds: Object.fromEntries(held),
      };
    },
  );
  const changed = Object.entries(position.rules).filter(([name, value]) => value !== own[name]);
  const rules = changed.length ? Object.fromEntries(changed) : undefined;
  const isTimed = position.rules.rounds ?? own.rounds;
  const starter = isTimed && ordered.starter ? players[ordered.starter].name : undefined;
  return {
    format: FORMAT,
    edition: source,
    pot: position.pot || undefined,
    starter,
    rules,
    players,
  };
}

/**
 * All that can be read of a file's position, with a problem for each part that cannot.
 * A file that holds no game for this board is refused whole.
 * @param {Edition} edition
 * @param {unknown} contents
 * @returns {{ position: Position, problems: string[] }}
 */
export function positionFrom(edition, contents) {
  const reader = new Reader();
  const file = tableOf(reader, "The file", contents, KEYS);
  if (reader.part("format", () => whole(file.format ?? FORMAT, 1), FORMAT) > FORMAT) {
    throw new InputError(`its format is ${file.format}, and this site reads up to ${FORMAT}.`);
  }
  const named =
    String(file.edition ?? edition.source)
      .split(/[/\\]/)
      .at(-1) ?? "";
  if (plain(named) !== plain(edition.source)) {
    const ours = `${quoted(edition.source)}, the ${edition.name}`;
    throw new InputError(`it is for the edition ${quoted(named)}, and this site is for ${ours}.`);
  }
  const count = Array.isArray(file.players) ? file.players.length : 0;
  if (count < FEWEST_PLAYERS || count > MOST_PLAYERS) {
    const range = `${FEWEST_PLAYERS} to ${MOST_PLAYERS}`;
    throw new InputError(`a game takes ${range} players, each under [[players]], not ${count}.`);
  }
  const rules = reader
    .part("rules", () => entriesOf(file.rules ?? {}), [])
    .flatMap(([name, value]) =>
      reader.part("rules", () => [readSwitch(edition.rules, name, value)], []),
    )
    .filter(([name, value]) => value !== edition.rules[name]);
  const players = [...file.players].map((table, seat) => readPlayer(edition, reader, table, seat));
  const names = players.map(({ name }) => name);
  const starter = () => names.indexOf(choice(file.starter, names, "player"));
  const position = {
    players,
    ...("starter" in file && { starter: reader.part("starter", starter, 0) }),
    next: 0,
    pot: reader.part("pot", () => amount(file.pot ?? 0, edition), 0),
    rules: Object.fromEntries(rules),
  };
  const played = { ...edition.rules, ...position.rules };
  if (played.doubles_survive_jail && played.jail !== "short") {
    reader.problems.push("rules: doubles_survive_jail takes only the short jail stay.");
  }
  if (position.pot && !played.free_parking_pot) {
    reader.problems.push("pot: there is a pot only with free_parking_pot = true under [rules].");
    position.pot = 0;
  }
  return { position, problems: reader.problems };
}

/**
 * @param {Edition} edition
 * @param {Reader} reader
 * @param {unknown} written
 * @param {number} seat
 */
function readPlayer(edition, reader, written, seat) {
  const [blank, where] = [newPlayer(edition, seat), `players[${seat + 1}]`];
  const table = tableOf(reader, where, written, PLAYER_KEYS);
  /** @type {<T>(key: string, read: (value: unknown) => T, fallback: T) => T} */
  const key = (key, read, fallback) =>
    key in table ? reader.part(`${where}.${key}`, () => read(table[key]), fallback) : fallback;
  if (!("cash" in table)) reader.problems.push(`${where}.cash: this key is missing.`);

  /** @type {Record<number, number>} */
  const deeds = {};
  for (const [name, state] of key("deeds", entriesOf, [])) {
    const add = () => {
      if (isTable(state) && Object.keys(state).length) {
        const written = dotted(name, state);
        throw new InputError(`this name has a full stop, so put it in quotes: "${written}".`);
      }
      const deed = findDeed(edition, name);
      if (deed in deeds) throw new InputError(`${edition.labels[deed]} is listed twice.`);
      deeds[deed] = 0;
      deeds[deed] = readState(edition.labels[deed], state);
    };
    reader.part(`${where}.deeds`, add, undefined);
  }
  return {
    name: key("name", line, blank.name),
    cash: key("cash", (cash) => amount(cash, edition), blank.cash),
    at: key("at", (at) => findPlace(edition, line(at)), 0),
    jailTries: key("jail_tries", (tries) => whole(tries, 0, MOST_JAIL_TURNS - 1), 0),
    jailCards: key("jail_cards", whole, 0),
    ...(key("first_lap", truth, false) && { firstLap: true }),
    deeds,
  };
}

/**
 * @param {string} deed
 * @param {unknown} written
 */
function readState(deed, written) {
  const word = String(written).trim().toLowerCase();
  const [state] = [...WORDS].find(([, known]) => known === word) ?? [];
  try {
    return state ?? whole(word.replace(/ ?houses?$/, ""), 0, HOTEL - 1);
  } catch {
    const expected = '0 to 4 houses, "hotel" or "mortgaged"';
    throw new InputError(`${deed}: expected ${expected}, not ${quoted(written)}.`);
  }
}

/**
 * TOML reads `St. James = 0` as a table `St` with a key `James`.
 * @param {string} name
 * @param {unknown} state
 * @returns {string}
 */
function dotted(name, state) {
  const [inner] = isTable(state) ? Object.entries(state) : [];
  return inner ? `${name}. ${dotted(...inner)}` : name;
}

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
const isTable = (value) => Object.prototype.toString.call(value) === "[object Object]";

/** @param {unknown} table */
function entriesOf(table) {
  if (isTable(table)) return Object.entries(table);
  throw new InputError(`expected a table, not ${quoted(table)}.`);
}

/**
 * A table with its keys in their plain spelling.
 * @param {Reader} reader
 * @param {string} where
 * @param {unknown} written
 * @param {string[]} keys
 */
function tableOf(reader, where, written, keys) {
  /** @type {Record<string, any>} */
  const table = {};
  for (const [given, value] of reader.part(where, () => entriesOf(written), [])) {
    const add = () => {
      const key = choice(given, keys, "key");
      if (key in table) throw new InputError(`${quoted(key)} is given twice.`);
      table[key] = value;
    };
    reader.part(where, add, undefined);
  }
  return table;
}
