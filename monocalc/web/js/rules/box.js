// A reader's own box: the site's board with other names, another currency and larger sums.
//
// Only what is shown and typed changes. The engine, links and saved games keep the site's own
// amounts, so a game opens in any box.

import { inJail } from "./edition.js";
import { line, plain, quoted, refusal, truth, whole } from "./values.js";

/**
 * @import { Edition, Rules } from "./edition.js"
 * @import { Fields, LinkReader } from "./link.js"
 * @typedef {{ names: Record<number, string>, currency: string, currency_after: boolean, times: number }} Box
 * @typedef {{ line: number, text: string, name: string, heading?: string, number?: number, price?: number, sign?: string }} Entry
 */

const LARGEST_SCALE = 100_000;
const PRIZES = ["pot_start", "snake_eyes"];
const COMMA = /[,;](?!\d)/; // but not one in a number
const DECORATION = /^[\s•*·–,;-]+|[\s,;]+$|\*\*/g;
const NUMBERED = /^#?(\d{1,3})(?:\s*[.):,;–—-]\s*|\s+)(?=\S)/;
const SUM = String.raw`\d+(?:[.,' \u00a0\u202f]\d{3})*(?:[.,]\d{1,2})? ?(?:k|m|mio\.?|millions?)?`;
const SIGN = String.raw`\p{Sc}|kr\.?|zł|dm|chf|fr?\.?|rs\.?|m`;
const PRICED = new RegExp(
  String.raw`(\s*[\t,;:=(–—-][\s(]*|\s+)"?(${SIGN})? ?(${SUM}) ?(${SIGN})?["\s)]*$`,
  "iu",
);
const LINE = /station|\brail|transport|airport|bahnh[oö]f|gare/i;
const WORKS = /works|compan|utilit|werk|compagnie|service/i;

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

/** @type {(edition: Edition, file: Record<string, any>, box: Box, own: Rules) => Record<string, unknown>} On top of the site's own. */
export function boxFile(edition, file, { names, currency, currency_after, times: scale }, own) {
  const rules = { ...file.rules, ...own };
  for (const prize of PRIZES) if (rules[prize]) rules[prize] *= scale;
  const { [inJail(edition)]: in_jail_name = file.in_jail_name, ...renamed } = names;
  const squares = { ...file.squares };
  for (const [place, name] of Object.entries(renamed)) squares[place] = { ...squares[place], name };
  return { ...file, currency, currency_after, scale, in_jail_name, rules, squares };
}

/**
 * A list as people paste it. Its prices, if it has any, give the currency and the scale.
 * @type {(edition: Edition, text: string) => Partial<Box>}
 */
export function readList(edition, text) {
  const entries = entriesIn(edition, text);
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

/**
 * The lines that hold a name, each with the heading above it. A gap is a heading with no words.
 * @type {(edition: Edition, text: string) => Omit<Entry, "name">[]}
 */
function linesIn({ groups }, text) {
  const colours = groups.flatMap(({ key, name }) => [plain(key), plain(name)]);
  const rows = text.trim().includes("\n") ? text.split("\n") : text.split(COMMA);
  const isColour = (/** @type {string} */ row) =>
    colours.includes(plain(row)) && !row.includes(":");
  const hasColours = rows.filter(isColour).length > groups.length / 2; // a street may be "Orange"
  let heading = "";
  return rows.flatMap((row, at) => {
    const [line, text] = [at + 1, row.replace(DECORATION, "")];
    const [, label = text, rest = ""] = /^(.*?):(.*)$/.exec(text) ?? [];
    const names = COMMA.test(rest) ? rest.split(COMMA) : [];
    if (names.length || text.endsWith(":") || (hasColours && isColour(text)))
      heading = `${line} ${label}`;
    else if (/[\p{L}\p{N}\p{So}]/u.test(text)) return [{ line, text, heading }];
    else if (!text && !rows[at - 1]?.trim().endsWith(":")) heading = `${line}`;
    return names.map((name) => ({ line, text: name.trim(), heading }));
  });
}

/** @type {(edition: Edition, text: string) => Entry[]} A number at either end is part of the name, unless most lines have one. */
function entriesIn(edition, text) {
  const lines = linesIn(edition, text);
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

/** @type {(edition: Edition, entries: Entry[]) => number[] | undefined} If each heading has a whole set under it. */
function placesByHeading({ groups }, entries) {
  const left = new Set(groups);
  const places = [];
  for (const heading of new Set(entries.map(({ heading = "" }) => heading))) {
    const size = entries.filter((entry) => entry.heading === heading).length;
    const fitting = [...left].filter(({ deeds }) => deeds.length === size);
    const named = fitting.find(({ name, kind }) =>
      kind === "utility" ? WORKS.test(heading) : plain(heading).endsWith(plain(name)),
    );
    const group = named ?? fitting[0];
    if (!group) return undefined;
    left.delete(group);
    places.push(...group.deeds);
  }
  return [...left].some(({ kind }) => kind === "street") ? undefined : places;
}

/** @type {(edition: Edition, entries: Entry[]) => number[]} By their numbers, their headings, or how many they are. */
function placesOf(edition, entries) {
  const { squares, groups } = edition;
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
  const headed = placesByHeading(edition, entries);
  if (headed) return headed;
  const streets = deeds.filter((deed) => squares[deed].kind === "street");
  /** @param {number[]} order Gives, for each entry, whether it looks right in that place. */
  const fits = (order) =>
    entries.map(({ name, price }, at) => {
      const [own, first] = [squares[order[at]], squares[order[0]]];
      if (price && entries[0].price) return price * first.price === entries[0].price * own?.price;
      return own?.kind !== "street" && (LINE.test(name) || WORKS.test(name));
    });
  const orders = [[...squares.keys()], deeds, bySet, streets];
  const [best] = orders
    .filter(({ length }) => length === entries.length)
    .sort((a, b) => fits(b).filter(Boolean).length - fits(a).filter(Boolean).length);
  if (best) return best;
  const misfit =
    entries[Math.max(...orders.map((order) => [...fits(order), false].indexOf(false)))];
  if (misfit?.price && entries[0].price) throw faultIn(misfit, "gap");
  const sizes = { all: squares.length, most: deeds.length, least: streets.length };
  throw refusal("list-length", {
    count: entries.length,
    line: entries.at(-1)?.line ?? 0,
    ...sizes,
  });
}
