// A whole game in a link, after the "#": a browser sends that part to no server.
//
// It is a saved game without its board, and with each kind of figure in a column of its own, which
// compresses far better. A release before this one linked the file itself.

import { moveOf } from "../engine/moves.js";
import { under } from "../rules/edition.js";
import { namesOf, openingOf, withNames } from "../rules/position.js";
import { refusal } from "../rules/values.js";
import { checksumOf, fileOf, readGame } from "./saved.js";

/** @import { Game, Site } from "./saved.js" */

const [BRIEF, WHOLE_FILE] = ["#play=", "#game="];
const DEAL = ["other", "amount", "gives", "gets", "jail_cards"];
/** What each move but a pass must say. Links depend on this order. */
const FIELDS = Object.entries({
  ...{ buy: [], accept: [], refuse: [], pay: [], use_card: [], try: [], draw: [], give_up: [] },
  ...{ build: ["square"], sell: ["square"], mortgage: ["square"], lift: ["square"] },
  ...{ move: ["square"], bid: ["square", "amount"], want: ["amount"], offer: DEAL, counter: DEAL },
});
const FIRST_LETTER = 48; // "0": a small number is written as one character, counted from it

/** @param {string} fragment */
export const isGameLink = (fragment) =>
  [BRIEF, WHOLE_FILE].some((lead) => fragment.startsWith(lead));

/** @param {number} count */
const letter = (count) => String.fromCodePoint(count + FIRST_LETTER);
/** @param {string} text */
const countsIn = (text) => [...text].map((one) => Number(one.codePointAt(0)) - FIRST_LETTER);

/** @type {(given: BlobPart, stream: CompressionStream) => Response} */
const through = (given, stream) => new Response(new Blob([given]).stream().pipeThrough(stream));

/** @type {(site: Site, game: Game) => Promise<string>} */
export async function fragmentOf(site, game) {
  const { seed, bots, attends, rules_version, position, edition } = fileOf(site, game);
  const names = namesOf(game.position.players);
  const isOpening =
    JSON.stringify(startOf(site, names, game.position.rules)) === JSON.stringify(position);
  const head = [
    seed,
    game.number,
    rules_version,
    bots,
    attends,
    edition.rules,
    isOpening ? names : position,
  ];
  let [passes, count, actions, small, amounts] = ["", 0, "", "", /** @type {number[]} */ ([])];
  for (const move of game.moves) {
    const code = FIELDS.findIndex(([action]) => action === move.action);
    if (code < 0) count += 1;
    else [passes, actions, count] = [passes + letter(count), actions + letter(code), 0];
    for (const field of FIELDS[code]?.[1] ?? []) {
      const value = Reflect.get(move, field);
      const deeds = typeof value === "string" && value.split(" ").filter(Boolean).map(Number);
      if (field === "amount") amounts.push(value);
      else small += (deeds ? [deeds.length, ...deeds] : [value]).map(letter).join("");
    }
  }
  const text = JSON.stringify([...head, amounts, passes + letter(count), actions, small]);
  const bytes = new Uint8Array(await through(text, new CompressionStream("deflate")).arrayBuffer());
  const digits = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return BRIEF + digits.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @type {(site: Site, names: string[], rules: Game["position"]["rules"]) => object} As a file has it. */
function startOf(site, names, rules) {
  const start = withNames(openingOf(under(site.edition, rules), names.length), names);
  return fileOf(site, /** @type {Game} */ ({ position: { ...start, rules } })).position;
}

/** @type {(site: Site, fragment: string) => Promise<Game>} A message may have added a full stop or a bracket. */
export async function gameAt(site, fragment) {
  let text;
  try {
    const [digits = ""] = /^[\w-]*/.exec(fragment.slice(BRIEF.length)) ?? [];
    const letters = atob(digits.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(letters, (letter) => letter.charCodeAt(0));
    text = await through(bytes, new DecompressionStream("deflate")).text();
    if (fragment.startsWith(BRIEF)) text = unpacked(site, JSON.parse(text));
  } catch {
    throw refusal("damaged-link");
  }
  return { ...readGame(site, text), isBrief: fragment.startsWith(BRIEF) };
}

/** @type {(site: Site, packed: any[]) => string} The text of a saved game. */
function unpacked(
  site,
  [seed, game, rules_version, bots, attends, rules, start, amounts, ...columns],
) {
  const [passes, actions, small] = columns.map(countsIn);
  const moves = passes.flatMap((count, at) => {
    const [action, fields = []] = FIELDS[actions[at]] ?? [];
    const next = (/** @type {string} */ field) =>
      /^g/.test(field)
        ? small.splice(0, small.shift()).join(" ")
        : (field === "amount" ? amounts : small).shift();
    const details = Object.fromEntries(fields.map((field) => [field, next(field)]));
    return [...Array(count).fill(moveOf("pass")), ...(action ? [moveOf(action, details)] : [])];
  });
  const position = Array.isArray(start) ? startOf(site, start, rules) : start;
  const edition = { ...site.editionFile, rules };
  const file = { format: 3, game, seed, bots, attends, rules_version, position, edition, moves };
  return JSON.stringify({ ...file, crc32: checksumOf(file) });
}
