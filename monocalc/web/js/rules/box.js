// A reader's own box: the site's board with other names, another currency and larger sums.
//
// Only what is shown and typed changes. The engine, links and saved games keep the site's own
// amounts, so a game opens in any box.

import { inJail } from "./edition.js";
import { line, quoted, refusal, truth, whole } from "./values.js";

/**
 * @import { Edition } from "./edition.js"
 * @import { Fields, LinkReader } from "./link.js"
 * @typedef {{ names: Record<number, string>, currency: string, currency_after: boolean, times: number }} Box
 * @typedef {{ line: number, text: string, name: string, number?: number, price?: number, sign?: string }} Entry
 */

const LARGEST_SCALE = 100_000;
const DECORATION = /^[\s•*·–,;-]+|[\s,;]+$|\*\*/g;
const NUMBERED = /^#?(\d{1,3})(?:\s*[.):,;–—-]\s*|\s+)(?=\S)/;
const SUM = String.raw`\d+(?:[.,' \u00a0\u202f]\d{3})*(?:[.,]\d{1,2})? ?(?:k|m|mio\.?|millions?)?`;
const SIGN = String.raw`\p{Sc}|kr\.?|zł|dm|chf|fr?\.?|rs\.?|m`;
const PRICED = new RegExp(
  String.raw`(\s*[\t,;:=(–—-][\s(]*|\s+)"?(${SIGN})? ?(${SUM}) ?(${SIGN})?["\s)]*$`,
  "iu",
);
const LINE_OR_WORKS = /station|railroad|airport|bahnhof|gare|works|compan|werk|compagnie/i;

/** @type {(edition: Edition) => Box} */
export const plainBox = ({ currency, currency_after = false }) => {
  return { names: {}, currency, currency_after, times: 1 };
};

/** @type {(edition: Edition, box: Box) => Edition} */
export function boxed(edition, { names: own, ...money }) {
  const names = edition.names.map((name, place) => own[place] ?? name);
  const labels = names.map((name, place) =>
    names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} (${place})`,
  );
  const squares = edition.squares.map((square, place) => ({ ...square, name: names[place] }));
  return { ...edition, ...money, names, labels, squares };
}

/** @type {(box: Box) => Fields} */
export const writeBox = ({ names, currency, currency_after, times }) =>
  Object.entries({
    ...Object.fromEntries(Object.entries(names).map(([place, name]) => [`name.${place}`, name])),
    ...{ currency, after: Number(currency_after), scale: times },
  });

/** @type {(edition: Edition, link: LinkReader) => Box} */
export function readBox(edition, link) {
  const [usual, last] = [plainBox(edition), edition.names.length - 1];
  const names = link
    .family("name")
    .flatMap(([place, name]) => link.part("name", () => [[whole(place, 0, last), line(name)]], []));
  return {
    names: Object.fromEntries(names),
    currency: link.field("currency", (text) => text.trim() && line(text), usual.currency),
    currency_after: link.field("after", truth, usual.currency_after),
    times: link.field("scale", (text) => whole(text, 1, LARGEST_SCALE), 1),
  };
}

/** @type {(edition: Edition, file: Record<string, any>, box: Box) => Record<string, unknown>} On top of the site's own. */
export function boxFile(edition, file, { names, currency, currency_after, times: scale }) {
  const { [inJail(edition)]: in_jail_name = file.in_jail_name, ...renamed } = names;
  const squares = { ...file.squares };
  for (const [place, name] of Object.entries(renamed)) squares[place] = { ...squares[place], name };
  return { ...file, currency, currency_after, scale, in_jail_name, squares };
}

/**
 * A list as people paste it. Its prices, if it has any, give the currency and the scale.
 * @type {(edition: Edition, text: string) => Partial<Box>}
 */
export function readList(edition, text) {
  const entries = entriesIn(text);
  const places = placesOf(edition, entries);
  const names = Object.fromEntries(entries.map(({ name }, at) => [places[at], name]));
  const priced = entries
    .map((entry, at) => ({ ...entry, ...edition.squares[places[at]], given: entry.price ?? 0 }))
    .filter(({ given, price }) => given && price);
  if (!priced.length) return { names };
  const ratios = priced.map(({ given, price }) => given / price).sort((a, b) => a - b);
  const times = Math.min(Math.max(Math.round(ratios[ratios.length >> 1]), 1), LARGEST_SCALE);
  const odd = priced.find(({ given, price }) => given !== price * times);
  if (odd) throw faultIn(odd, "price", { count: odd.price * times, name: odd.name });
  const [{ sign, text: first }] = priced;
  const isAfter = Boolean(sign && first.replace(/["\s)]+$/, "").endsWith(sign));
  return { names, times, ...(sign && { currency: sign, currency_after: isAfter }) };
}

/** @type {(entry: Entry, cause: string, about?: object) => Error} */
const faultIn = ({ line, text }, cause, about) =>
  refusal("list-fault", { line, given: quoted(text), cause, ...about });

/** @type {(text: string) => Entry[]} A number at either end is part of the name, unless most lines have one. */
function entriesIn(text) {
  const rows = text.trim().includes("\n") ? text.split("\n") : text.split(/[,;](?!\d)/);
  const lines = rows
    .map((row, at) => ({ line: at + 1, text: row.replace(DECORATION, "") }))
    .filter(({ text }) => /[\p{L}\p{N}\p{So}]/u.test(text) && !text.endsWith(":"));
  const isUsual = (/** @type {RegExp} */ part) =>
    lines.filter(({ text }) => part.test(text)).length > lines.length / 2;
  const [isNumbered, isPriced] = [NUMBERED, PRICED].map(isUsual);
  return lines.map((entry) => {
    const [lead = "", number] = (isNumbered && NUMBERED.exec(entry.text)) || [];
    if (isNumbered && !lead) throw faultIn({ ...entry, name: "" }, "unnumbered");
    const rest = entry.text.slice(lead.length);
    const [tail = "", , before, sum, after] = PRICED.exec(rest) ?? [];
    const hasPrice = tail && (isPriced || /\p{Sc}/u.test(tail));
    if (isPriced && !tail && /[\t,;]/.test(rest))
      throw faultIn({ ...entry, name: "" }, "unreadable");
    try {
      const name = line((hasPrice ? rest.slice(0, -tail.length) : rest).replace(/^"(.*)"$/, "$1"));
      const price = hasPrice
        ? whole(sum.trim().replace(/^(\d{1,3})\.(\d{3})$/, "$1$2"))
        : undefined;
      return { ...entry, name, price, sign: before ?? after, number: lead ? +number : undefined };
    } catch {
      throw faultIn({ ...entry, name: "" }, "unreadable");
    }
  });
}

/** @type {(edition: Edition, entries: Entry[]) => number[]} By their numbers, or else by how many they are. */
function placesOf({ squares, groups }, entries) {
  const bySet = groups.flatMap(({ deeds }) => deeds);
  const [deeds, numbers] = [bySet.toSorted((a, b) => a - b), entries.map((e) => Number(e.number))];
  const skips = entries.find((_, at) => at && numbers[at] && numbers[at] !== numbers[0] + at);
  if (skips) {
    const places = [0, 1]
      .map((first) => numbers.map((number) => number - first))
      .find((places) => places.every((n, at) => deeds.includes(n) && places.indexOf(n) === at));
    if (places) return places;
    throw faultIn(skips, "number");
  }
  const streets = deeds.filter((deed) => squares[deed].kind === "street");
  /** @type {(order: number[]) => number} Lists by colour put the railroads and utilities last. */
  const fit = (order) =>
    entries.filter(({ name, price }, at) => {
      const [own, first] = [squares[order[at]], squares[order[0]]];
      if (price && entries[0].price) return price * first.price === entries[0].price * own.price;
      return own.kind !== "street" && LINE_OR_WORKS.test(name);
    }).length;
  const [best] = [[...squares.keys()], deeds, bySet, streets]
    .filter(({ length }) => length === entries.length)
    .sort((a, b) => fit(b) - fit(a));
  if (best) return best;
  const sizes = { all: squares.length, most: deeds.length, least: streets.length };
  throw refusal("list-length", {
    count: entries.length,
    line: entries.at(-1)?.line ?? 0,
    ...sizes,
  });
}
