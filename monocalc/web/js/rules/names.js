// Names as people type them, as `monocalc.rules.names` reads them.

import { plain } from "./values.js";

const SHORT_FORMS = {
  ave: ["avenue"],
  blvd: ["boulevard"],
  gdns: ["gardens"],
  ln: ["lane"],
  mt: ["mount"],
  rd: ["road"],
  rr: ["railroad", "railway"],
  st: ["saint", "street"],
  stn: ["station"],
};
const SHORT = new Map(
  Object.entries(SHORT_FORMS).flatMap(([short, words]) => words.map((word) => [word, short])),
);
const FILLERS = ["and", "the"];
// Without the keys for them, people drop a letter's mark or write it out: Munchner, Muenchner.
const UNMARKED = { æ: "ae", œ: "oe", ø: "o", đ: "d", ð: "d", þ: "th", ł: "l", ı: "i" };
const WRITTEN_OUT = { ...UNMARKED, ä: "ae", ö: "oe", ü: "ue", å: "aa", ø: "oe" };

/**
 * The indices of the names that `given` fits best: in full, by whole words, or loosely.
 * @param {string} given
 * @param {string[]} names
 */
export function fitting(given, names) {
  for (const fits of plain(given) ? [isAllOf, isWordsOf, isShortFor] : []) {
    const found = [...names.keys()].filter((at) => fits(given, names[at]));
    if (found.length) return found;
  }
  return [];
}

/** @typedef {(given: string, name: string) => boolean} Fit */

/** @type {Fit} */
const isAllOf = (given, name) =>
  plain(given).replaceAll(" ", "") === plain(name).replaceAll(" ", "");

/** @type {Fit} All of a name, with its marks dropped or written out. */
export const isSpelling = (given, name) =>
  spellings(name).some((words) => isAllOf(given, words.join("")));

/** @type {Fit} One letter is no word: `b` begins Baltic as much as B. & O. */
const isWordsOf = (given, name) =>
  plain(given).length > 1 && ` ${plain(name)} `.includes(` ${plain(given)} `);

/** @type {Fit} Some words in a row, each begun or abbreviated, or all run together. */
function isShortFor(given, name) {
  const runs = spellings(name).flatMap((words) => words.map((_, start) => words.slice(start)));
  return spellings(given).some((typed) =>
    runs.some(
      (run) =>
        typed.every((word, at) => at in run && standsFor(word, run[at])) ||
        run.some((_, last) => run.slice(0, last + 1).join("") === typed.join("")),
    ),
  );
}

/** @type {Fit} */
const standsFor = (typed, word) =>
  word.startsWith(typed) || (SHORT.get(typed) ?? typed) === (SHORT.get(word) ?? word);

/** @param {string} name */
function spellings(name) {
  const letters = [...name.toLowerCase().normalize("NFC")];
  return [UNMARKED, WRITTEN_OUT]
    .map((/** @type {Record<string, string>} */ table) => letters.map((c) => table[c] ?? c))
    .map((form) => plain(form.join("")).split(" "))
    .flatMap((words) => [words, words.filter((word) => !FILLERS.includes(word))])
    .filter((words) => words[0]);
}
