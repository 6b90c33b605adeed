// A tool's state as the query of a link.
//
// A link ends with its format, `v=1`, so one that was cut short can be told from a whole one.
// People keep links: a later format must still read this one.

import { say } from "../messages/words.js";
import { findDeed, findPlace, MOST_JAIL_TURNS, readSwitch } from "./edition.js";
import { FEWEST_PLAYERS, HOTEL, MORTGAGED, MOST_PLAYERS, newPlayer } from "./position.js";
import { line, quoted, Reader, refusal, whole } from "./values.js";

const FORMAT = 1;
const NOT_OURS = /^(jail|q|h|ref|utm_\w+|\w+clid)$/; // the site's switch, its search, and trackers

/**
 * @typedef {import("./edition.js").Edition} Edition
 * @typedef {import("./position.js").Position} Position
 * @typedef {[string, string | number][]} Fields
 */

/** @type {(values: Record<string, string | number | false | null | undefined>) => Fields} But for those with nothing to say. */
export const fieldsOf = (values) =>
  Object.entries(values).flatMap(([name, value]) => (value || value === 0 ? [[name, value]] : []));

/** @param {Fields} fields */
export function queryOf(fields) {
  const pairs = [...fields, ["v", FORMAT]].map((pair) => pair.map(String));
  return `?${new URLSearchParams(pairs)}`;
}

/**
 * All that can be read of a link, with a problem for each part that cannot.
 * The state is undefined if the link holds none of it.
 * @template State
 * @param {string} query
 * @param {(link: LinkReader) => State} read
 */
export function readLink(query, read) {
  const link = new LinkReader(query);
  const given = link.unread.size;
  const [format] = link.all("v");
  const state = read(link);
  const strange = [...link.unread].map((name) => say("unknown-part", { given: quoted(name) }));
  if (link.unread.size === given) return { state: undefined, problems: strange };
  return { state, problems: [...formatProblems(format), ...link.problems, ...strange] };
}

/** @param {string | undefined} written A message may have added a full stop or a bracket. */
function formatProblems(written) {
  const format = Number.parseInt(written ?? "", 10);
  const about = { given: quoted(written), count: FORMAT };
  if (!written) return [say("link-cut-short", about)];
  return format === FORMAT ? [] : [say(format > FORMAT ? "later-link" : "other-link", about)];
}

export class LinkReader extends Reader {
  #fields;

  /** @param {string} query */
  constructor(query) {
    super();
    this.#fields = new URLSearchParams(query);
    this.unread = new Set([...this.#fields.keys()].filter((name) => !NOT_OURS.test(name)));
  }

  /** @param {string} name */
  all(name) {
    this.unread.delete(name);
    return this.#fields.getAll(name);
  }

  /**
   * The key and the text of each field that is named `family.key`.
   * @param {string} family
   */
  family(family) {
    return [...this.unread]
      .filter((name) => name.startsWith(`${family}.`))
      .map((name) => [name.slice(family.length + 1), this.all(name)[0]]);
  }

  /**
   * @template T
   * @param {string} name
   * @param {(text: string) => T} read
   * @param {T} fallback For a field that is absent or damaged.
   */
  field(name, read, fallback) {
    const [text] = this.all(name);
    return text === undefined ? fallback : this.part(name, () => read(text), fallback);
  }
}

/**
 * `player=CASH_PLACE_TRIES_CARDS_DEEDS_NAME` for each player. Deeds are joined by points, each a
 * square's number with `h3` for three houses, `h5` for a hotel or `m` for a mortgage.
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
  return [...fields, ...writeRules(rules)];
}

/** @type {(rules: Position["rules"]) => Fields} */
export const writeRules = (rules) =>
  Object.entries(rules).map(([name, value]) => [`rule.${name}`, String(value)]);

/** @type {(edition: Edition, link: LinkReader) => Position["rules"]} */
export function readRules({ rules }, link) {
  const read = link
    .family("rule")
    .flatMap(([name, text]) => link.part("rule", () => [readSwitch(rules, name, text)], []));
  return Object.fromEntries(read);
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
    link.problems.push(
      say("players-in-link", { least: FEWEST_PLAYERS, most: MOST_PLAYERS, count: written.length }),
    );
  }
  const players = Array.from({ length: count }, (_, seat) =>
    seat in written ? readPlayer(edition, link, written[seat], seat) : newPlayer(edition, seat),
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
    rules: readRules(edition, link),
  };
}

/** @type {(edition: Edition, link: LinkReader) => Position | undefined} For a link that need not hold one. */
export const readAnyPosition = (edition, link) =>
  link.all("player").length ? readPosition(edition, link) : undefined;

/**
 * @param {Edition} edition
 * @param {LinkReader} link
 * @param {string} text
 * @param {number} seat
 */
function readPlayer(edition, link, text, seat) {
  const blank = newPlayer(edition, seat);
  const [cash, at = "0", tries = "0", cards = "0", deeds = "", ...words] = text.split("_");
  const of = (/** @type {string} */ part, name = blank.name) =>
    say("part-of-player", { name, part });
  const name = link.part(of("name"), () => line(words.join("_")), blank.name);
  const held = deeds
    .split(".")
    .filter(Boolean)
    .flatMap((deed) => link.part(of("deeds", name), () => [readDeed(edition, deed)], []));
  return {
    name,
    cash: link.part(of("cash", name), () => whole(cash), blank.cash),
    at: link.part(of("token", name), () => findPlace(edition, at), 0),
    jailTries: link.part(of("tries", name), () => whole(tries, 0, MOST_JAIL_TURNS - 1), 0),
    jailCards: link.part(of("cards", name), () => whole(cards), 0),
    deeds: Object.fromEntries(held),
  };
}

/**
 * @param {Edition} edition
 * @param {string} text
 */
function readDeed(edition, text) {
  const [, square, mortgaged, houses = 0] = /^(\d+)(?:(m)|h(\d+))?$/.exec(text) ?? [];
  if (!square) throw refusal("expected-deed", { given: quoted(text) });
  return [findDeed(edition, square), mortgaged ? MORTGAGED : whole(houses, 0, HOTEL)];
}
