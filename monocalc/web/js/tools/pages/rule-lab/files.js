// What the Rule lab downloads: the table `landing` as CSV, and an edition file.

import { ranks } from "../../odds/long-run.js";

/** @typedef {import("../../game/edition.js").Edition} Edition */

const COLUMNS = "square,name,per_roll,per_turn,turn_end,rank,standard_per_roll";

/**
 * @param {Edition} edition
 * @param {ReturnType<typeof import("../../odds/long-run.js").solve>} odds
 * @param {number[]} standard
 */
export function landingCsv({ names, rules }, { perRoll, perTurn, turnEnd, stops }, standard) {
  const figures = [perRoll, perTurn, turnEnd, ranks(perRoll), standard];
  if (rules.speed_die) figures.push(stops);
  const rows = names.map((name, at) => [at, cell(name), ...figures.map((column) => column[at])]);
  // Without the mark, a spreadsheet guesses the encoding.
  return `\ufeff${[COLUMNS + (rules.speed_die ? ",stops" : ""), ...rows].join("\n")}\n`;
}

/**
 * A name that a spreadsheet will not take for a formula.
 * @param {string} name
 */
function cell(name) {
  const text = name.replace(/^[=+\-@]/, "'$&");
  return /[",]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/**
 * @param {Record<string, any>} file The site's edition, as the contents of a file.
 * @param {Edition} edition
 * @param {Edition} changed
 */
export function editionFile(file, edition, changed) {
  /** @param {"rules" | "decks"} part */
  const merged = (part) => {
    const entries = Object.entries(changed[part]);
    const different = entries.filter(([key, value]) => value !== edition[part][key]);
    return { ...file[part], ...Object.fromEntries(different) };
  };
  const name = `${edition.name}, modified`;
  return { ...file, name, rules: merged("rules"), decks: merged("decks") };
}
