// A position as the tables of a position file, as `monocalc.rules.position_file` has them.

import { say } from "../messages/words.js";
import { findDeed, findPlace, MOST_JAIL_TURNS, readSwitch } from "./edition.js";
import {
  FEWEST_PLAYERS,
  HOTEL,
  hasPot,
  inOrder,
  MORTGAGED,
  MOST_PLAYERS,
  namesOf,
  newPlayer,
} from "./position.js";
import { amount, choice, line, plain, quoted, Reader, refusal, truth, whole } from "./values.js";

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
  const changed = Object.entries(ordered.rules).filter(([name, value]) => value !== own[name]);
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
  const file = tableOf(reader, say("the-file"), contents, KEYS);
  if (reader.part("format", () => whole(file.format ?? FORMAT, 1), FORMAT) > FORMAT) {
    throw refusal("later-file", { given: String(file.format), count: FORMAT });
  }
  const named =
    String(file.edition ?? edition.source)
      .split(/[/\\]/)
      .at(-1) ?? "";
  if (plain(named) !== plain(edition.source)) {
    throw refusal("other-edition", {
      given: quoted(named),
      ours: quoted(edition.source),
      name: edition.name,
    });
  }
  const count = Array.isArray(file.players) ? file.players.length : 0;
  if (count < FEWEST_PLAYERS || count > MOST_PLAYERS) {
    throw refusal("players-in-file", { least: FEWEST_PLAYERS, most: MOST_PLAYERS, count });
  }
  const rules = reader
    .part("rules", () => entriesOf(file.rules ?? {}), [])
    .flatMap(([name, value]) =>
      plain(`${name} ${value}`) === "convention short"
        ? Object.entries(edition.shortGame).map(([rule, [on]]) => /** @type {const} */ ([rule, on]))
        : [[name, value]],
    )
    .flatMap(([name, value]) =>
      reader.part("rules", () => [readSwitch(edition.rules, `${name}`, value)], []),
    )
    .filter(([name, value]) => value !== edition.rules[name]);
  const players = [...file.players].map((table, seat) => readPlayer(edition, reader, table, seat));
  const names = namesOf(players);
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
    reader.problems.push(say("short-stay-only"));
  }
  if (position.pot && !hasPot({ ...edition, rules: played })) {
    reader.problems.push(say("pot-in-file"));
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
  if (!("cash" in table)) reader.problems.push(say("key-missing", { name: `${where}.cash` }));

  /** @type {Record<number, number>} */
  const deeds = {};
  for (const [name, state] of key("deeds", entriesOf, [])) {
    const add = () => {
      if (isTable(state) && Object.keys(state).length) {
        throw refusal("dotted-name", { name: dotted(name, state) });
      }
      const deed = findDeed(edition, name);
      if (deed in deeds) throw refusal("listed-twice", { name: edition.labels[deed] });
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
    throw refusal("expected-level", { square: deed, given: quoted(written) });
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
  throw refusal("expected-table", { given: quoted(table) });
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
      if (key in table) throw refusal("given-twice", { given: quoted(key) });
      table[key] = value;
    };
    reader.part(where, add, undefined);
  }
  return table;
}
