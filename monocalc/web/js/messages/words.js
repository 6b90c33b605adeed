// The catalogue of messages, in the page's language and the words of its board.
// `monocalc/messages` has the same functions for Python.

import { FluentBundle, FluentResource } from "../../vendor/fluent/bundle.js";
import { crc32 } from "../base/crc32.js";

/**
 * @import { Phrase, Part } from "../engine/records.js"
 * @import { Card, Edition } from "../rules/edition.js"
 */

export const YOU = "You"; // a name that the sentences address in any language, as they do `say("you")`
const SMALL_SUM = 10; // below which an average is given in cents
const LARGE_SCALE = 1000; // from which sums are written as 2.5M and 150K

/** @type {{ bundle: FluentBundle, ids: Map<number, string>, lists: Intl.ListFormat, edition: Edition, locale: string }} */
let voice;

/**
 * Choose the language and the board. Call it before anything else here.
 * @param {{ messages: string, edition: Edition, locale: string }} site
 */
export function speak({ messages, edition, locale }) {
  /** @type {(write: (value: number, digits?: number) => string) => Function} */
  const lifted =
    (write) =>
    (/** @type {any} */ [value], /** @type {any} */ { digits }) =>
      write(+value, digits && +digits);
  const functions = {
    MONEY: lifted(cash),
    CHANCE: lifted(chance),
    CHANGE: lifted(points),
    POINTS: lifted((share) => number(100 * share, 1)),
    MARGIN: lifted(within),
  };
  const bundle = new FluentBundle(locale, { useIsolating: false, functions });
  const resource = new FluentResource(messages);
  bundle.addResource(resource);
  const ids = new Map(resource.body.map(({ id }) => [crc32(id), id]));
  voice = { bundle, ids, lists: new Intl.ListFormat(locale), edition, locale };
}

/**
 * A message. `who` and `whom` are players' names, and an empty one is the bank.
 * @param {string} id
 * @param {Record<string, unknown>} [about]
 */
export function say(id, about = {}) {
  const you = voice.bundle.getMessage("you").value;
  const kindOf = (/** @type {unknown} */ name) =>
    name === YOU || name === you ? "you" : name ? "other" : "bank";
  const kinds = { who_is: kindOf(about.who), whom_is: kindOf(about.whom) };
  return voice.bundle.formatPattern(voice.bundle.getMessage(id).value, { ...about, ...kinds });
}

/** @type {(label: string, text: string) => string} */
export const labelled = (label, text) => say("labelled", { label, text });

/** @param {string[]} items */
export const listing = (items) => voice.lists.format(items) || say("nothing");

/** @type {Map<string, Intl.NumberFormat>} Making one takes far longer than using it. */
const formats = new Map();

/** @param {number} value A half is rounded to the even digit. */
export function number(value, digits = 0, fewest = digits) {
  const key = `${voice.locale} ${digits} ${fewest}`;
  const places = { minimumFractionDigits: fewest, maximumFractionDigits: digits };
  const format =
    formats.get(key) ??
    new Intl.NumberFormat(voice.locale, { ...places, roundingMode: "halfEven" });
  const size = formats.set(key, format) && format.format(Math.abs(value));
  return value < 0 && /[1-9]/.test(size) ? `−${size}` : size;
}

/** @param {number} amount Gives it without its currency. */
export function sumOf(amount) {
  const { scale, times = 1 } = voice.edition;
  const [sum, size] = [amount * times, Math.abs(amount * times)];
  if (Math.min(scale * times, size) < LARGE_SCALE)
    return number(sum, sum % 1 && size < SMALL_SUM ? 2 : 0);
  const [unit, message] = size >= 1e6 - 5 ? [1e6, "millions"] : [1e3, "thousands"];
  return say(message, {
    number: number(sum / unit, (scale * times) % 10_000 && unit > 1e3 ? 3 : 2, 0),
  });
}

/** @param {number} amount */
export function cash(amount) {
  const [{ currency, currency_after }, written] = [voice.edition, sumOf(amount)];
  if (currency_after && currency) return `${written}\u00a0${currency}`;
  return written.replace(/^−?/, (sign) => sign + currency);
}

/** @param {number} share */
export const percent = (share, digits = 1) =>
  say("percent", { number: number(100 * share, digits) });

/** @param {number} share It is never rounded to impossible or to certain. */
export function chance(share, digits = 0) {
  const least = 10 ** -digits / 100;
  if (share > 1e-12 && share < least / 2) return `<${percent(least, digits)}`;
  if (share < 1 - 1e-12 && share >= 1 - least / 2) return `>${percent(1 - least, digits)}`;
  return percent(share, digits);
}

/** @param {number} change In a share. It is written in percentage points, with its sign. */
export function points(change, digits = 1) {
  const written = number(100 * change, digits);
  return change > 0 && /[1-9]/.test(written) ? `+${written}` : written;
}

/** @param {number} margin It is written in points, and never promises more than is known. */
export const within = (margin, digits = 0) =>
  `±\u00a0${number(digits ? Math.max(100 * margin, 0.1) : Math.ceil(100 * margin), digits)}`;

/** @param {Card} card */
export function caption({ to = 0, amount = 0, ...card }) {
  const { labels, squares, railroad_word } = voice.edition;
  const kind = card.kind === "railroad" ? railroad_word : card.kind && say("utility");
  const deck = squares.find(({ deck }) => deck === card.deck)?.name ?? card.deck;
  const way = amount < 0 ? "pay" : "receive";
  return say("card", { ...card, square: labels[to], kind, deck, amount: Math.abs(amount), way });
}

/** A speech of the engine's, as paragraphs. Each says what it is for. */
export class Told {
  /** @type {{ part: Part, event: number, sentences: string[] }[]} */
  paragraphs = [];
  /** Of the guide, that the reason names. */
  rule = "";

  /**
   * @param {Phrase[]} phrases
   * @param {{ players: { name: string }[] }} position
   */
  constructor(phrases, { players }) {
    for (const [at, phrase] of phrases.entries()) {
      if (phrase.slot !== "sentence") continue;
      if (phrase.part === "rule") this.rule = phrase.rule;
      /** @type {Record<string, string[]>} */
      const items = { list: [], gives: [], gets: [] };
      for (let next = at + 1; phrases[next]?.slot in items; next++) {
        items[phrases[next].slot].push(said(phrases[next], players));
      }
      const lists = Object.entries(items).map(([slot, texts]) => [slot, listing(texts)]);
      if (phrase.begins || !at) this.paragraphs.push({ ...phrase, sentences: [] });
      const whole = { ...phrase, ...Object.fromEntries(lists) };
      this.paragraphs.at(-1)?.sentences.push(said(whole, players));
    }
  }

  /** @param {Part[]} parts */
  of(...parts) {
    return this.paragraphs.flatMap((p) => (parts.includes(p.part) ? p.sentences.join(" ") : []));
  }

  /** @param {Part[]} parts */
  joined(...parts) {
    return this.of(...parts).join(" ");
  }
}

/** @type {(phrase: Phrase, players: { name: string }[]) => string} */
function said({ message, who, whom, square, group, card, ...figures }, players) {
  const { labels, names, groups, cards } = voice.edition;
  const set = groups[group];
  return say(voice.ids.get(message) ?? String(message), {
    ...figures,
    ...{ who: players[who]?.name ?? "", whom: players[whom]?.name ?? "" },
    ...{ square: labels[square], name: names[square], card: cards[card] && caption(cards[card]) },
    ...(set && { set: set.name, set_kind: set.kind, size: set.deeds.length }),
  });
}
