// Single values as people type them, and the error for those that make no sense.

import { say } from "../messages/words.js";

export const LARGEST_AMOUNT = 1_000_000_000;
const LONGEST_TEXT = 500;
const CURRENCY = "[$£€¥₹₽₩₺₪]|(?:dollar|pound|euro)s?|usd|gbp|eur";
const GROUPED = /^([+-]?[1-9]\d{0,2}(?:[, '’]\d{3})+)(\.\d{1,2})?$/;
const POINT_OR_THOUSANDS = /^[+-]?[1-9]\d{0,2}\.\d{3}$/;
const IN_THOUSANDS = /(?<=\d) ?(?:(k|tsd\.?)|m|mio\.?|millions?)$/i;
const CONTINENTAL = /^([+-]?(?:[1-9]\d{0,2}(?:[. ]\d{3})+|\d+))(,\d{1,2})?$/;

/** Its message is for the reader: it names the cause, and what would be right. */
export class InputError extends Error {
  /** @type {Record<string, unknown>} */
  about = {};
}

/** @type {(message: string, about?: Record<string, unknown>) => InputError} */
export const refusal = (message, about = {}) =>
  Object.assign(new InputError(say(message, about)), { about });

/** @param {unknown} value */
export function quoted(value) {
  const text = typeof value === "object" ? JSON.stringify(value) : String(value);
  return say("quoted", { text: text.length > 60 ? `${text.slice(0, 60)}…` : text });
}

/**
 * A name's words without case, accents or punctuation: `B. & O.` and `b&o` are `b o`.
 * @param {string} name
 */
export function plain(name) {
  const letters = name.toLowerCase().replaceAll("ß", "ss").replaceAll("ς", "σ").normalize("NFKD");
  return (letters.replace(/[\p{M}'’]/gu, "").match(/[\p{L}\p{N}]+/gu) ?? []).join(" ");
}

/**
 * @param {string} what
 * @param {unknown} given
 * @param {string[]} choices
 */
export function unknown(what, given, choices) {
  const wanted = plain(String(given));
  const pairs = [...wanted].slice(1).map((_, at) => wanted.slice(at, at + 2));
  /** @param {string} choice */
  const shared = (choice) => pairs.filter((pair) => plain(choice).includes(pair)).length;
  const [near] = choices.toSorted((a, b) => shared(b) - shared(a));
  let hint = choices.length <= 12 ? say("choices-are", { list: choices.join(", ") }) : "";
  if (near && shared(near) > pairs.length / 2)
    hint = say("nearest-choice", { given: quoted(near) });
  return new InputError(`${say("unknown", { what, given: quoted(given) })} ${hint}`.trim());
}

/**
 * The one of `choices` that a value spells, whatever its case and separators.
 * @param {unknown} value
 * @param {string[]} choices
 * @param {string} what
 */
export function choice(value, choices, what) {
  const found = choices.find((option) => plain(option) === plain(String(value)));
  if (found === undefined) throw unknown(what, value, choices);
  return found;
}

/**
 * Less this currency or a common one, before the digits or after them.
 * @param {string} written
 */
function withoutCurrency(written, currency = "") {
  const own = currency.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const sign = own ? `${own}|${CURRENCY}` : CURRENCY;
  const around = new RegExp(
    `^([+-]?)(?:${sign}) ?(?=[+-]?\\d)|(?<=[\\dkmond.]) ?(?:${sign})$`,
    "i",
  );
  return written.trim().replace(/\s+/g, " ").replace("−", "-").replace(around, "$1");
}

/** @typedef {{ currency: string, currency_after?: boolean, times?: number }} Priced How an edition writes money. */

/**
 * A sum of money as a bare number. Where the currency comes after the digits, a point marks thousands.
 * @param {string} written
 * @param {Priced} edition
 */
export function bareAmount(written, { currency, currency_after, times = 1 }) {
  const isSize = !currency_after && /^\s*\d.*[km]\s*$/i.test(written); // even if the sign is M
  const digits = withoutCurrency(written, isSize ? "" : currency);
  const bare = currency_after && POINT_OR_THOUSANDS.test(digits) ? digits.replace(".", "") : digits;
  return times > 1 && bare ? String(whole(bare, 0, LARGEST_AMOUNT * times) / times) : bare;
}

/**
 * A sum of money, with or without the edition's currency: "1500 kr".
 * @param {unknown} value
 * @param {Priced} edition
 */
export const amount = (value, edition) =>
  whole(typeof value === "string" ? bareAmount(value, edition) : value);

/**
 * A whole number within bounds: 1500, "$1,500.00", "1500 €" and "1.5K" are all the same.
 * @param {unknown} value
 */
export function whole(value, least = 0, most = LARGEST_AMOUNT) {
  let written = withoutCurrency(String(value)).replaceAll("_", "");
  const suffix = IN_THOUSANDS.exec(written);
  written = written.slice(0, suffix?.index);
  if (POINT_OR_THOUSANDS.test(written)) {
    throw refusal("ambiguous-number", { given: written });
  }
  const [, units, decimals = ""] = GROUPED.exec(written) ?? CONTINENTAL.exec(written) ?? [];
  if (units) written = units.replace(/[,. '’]/g, "") + decimals.replace(",", ".");
  if (suffix) written += suffix[1] ? "e3" : "e6";
  const number = /^[+-]?\d+(\.\d+)?(e\+?\d{1,2})?$/i.test(written) ? Number(written) : Number.NaN;
  const fits = Number.isInteger(number) && least <= number && number <= most;
  if (fits && typeof value !== "object") return number;
  throw refusal("expected-whole", { least, most, given: quoted(value) });
}

/**
 * One line of text with tidy spaces and composed accents.
 * @param {unknown} value
 */
export function line(value) {
  if (typeof value !== "string" && typeof value !== "number") {
    throw refusal("expected-text", { given: quoted(value) });
  }
  const tidy = String(value).normalize("NFC").trim().replace(/\s+/g, " ");
  if (!tidy || tidy.length > LONGEST_TEXT) {
    throw refusal("expected-length", { most: LONGEST_TEXT, count: tidy.length });
  }
  if (/[\p{Cc}\p{Cs}]/u.test(tidy)) throw refusal("control-character");
  return tidy;
}

/** @param {unknown} value */
export function truth(value) {
  const word = String(value).trim();
  if (/^(true|on|yes|1)$/i.test(word)) return true;
  if (/^(false|off|no|0)$/i.test(word)) return false;
  throw refusal("expected-truth", { given: quoted(value) });
}

/** Reads the parts of a link or a file one by one, so that a bad part spoils no other. */
export class Reader {
  /** @type {string[]} */
  problems = [];

  /** @type {<T>(where: string, read: () => T, fallback: T) => T} */
  part = (where, read, fallback) => {
    try {
      return read();
    } catch (error) {
      this.problems.push(`${where}: ${causeOf(error)}`);
      return fallback;
    }
  };
}

/** @param {unknown} error Any but an `InputError` is a fault of ours, and is thrown again. */
export function causeOf(error) {
  if (error instanceof InputError) return error.message;
  throw error;
}

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** @param {number} last */
export const oneTo = (last) => Array.from({ length: last }, (_, at) => at + 1);

/** @type {(items: number[], item: number) => number[]} Without it if it is there, or else with it. */
export const toggled = (items, item) =>
  items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
