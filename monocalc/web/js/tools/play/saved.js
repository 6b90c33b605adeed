// A saved game: the file of `monocalc play`, as `monocalc.bots.saving` writes and reads it.

import { ANSWERS, moveOf } from "../../engine/moves.js";
import { faults } from "../game/position.js";
import { positionFrom, positionTable } from "../game/position-file.js";
import { InputError, quoted } from "../game/values.js";

/**
 * @typedef {object} Game
 * @property {import("../game/position.js").Position} position That it began from.
 * @property {string} seed In digits, since it may be too large for a number.
 * @property {number} number
 * @property {number} version Of the rules.
 * @property {string[]} bots Their names, or `PERSON`.
 * @property {number[]} attends
 * @property {import("../../engine/moves.js").Move[]} moves
 *
 * @typedef {object} Site What the build gives the game.
 * @property {import("../game/edition.js").Edition} edition
 * @property {import("../../engine/host.js").Setup} setup
 * @property {Record<string, any>} editionFile
 * @property {import("../game/edition.js").Rules} usualRules Those that a file need not name.
 * @property {Record<string, import("../../engine/table.js").Bot>} bots By name.
 * @property {Record<string, string>} faults Each in words.
 */

export const PERSON = "person";
export const LARGEST_SEED = 2n ** 63n - 1n;
export const DAMAGED = "it is not a saved game, or it is damaged.";
const FORMAT = 3;
const CHECKED_FROM = 3; // the format
const OF_THE_BOARD = ["salary", "jail_fine", "houses", "hotels", "squares", "decks"];

/**
 * @param {Site} site
 * @param {Game} game
 */
export function writeGame({ edition, editionFile, usualRules }, game) {
  const { format, pot, starter, players } = positionTable(edition, game.position);
  const rules = Object.entries({ ...edition.rules, ...game.position.rules });
  const unusual = rules.filter(([name, value]) => value !== usualRules[name]);
  const file = {
    format: FORMAT,
    game: game.number,
    seed: game.seed,
    bots: game.bots,
    attends: game.attends,
    rules_version: game.version,
    position: { format, pot, starter, players },
    edition: { ...editionFile, rules: Object.fromEntries(unusual) },
    moves: game.moves,
  };
  return withBareSeed(JSON.stringify({ ...file, crc32: checksumOf(file) }));
}

/** @param {string} json */
const withBareSeed = (json) => json.replace(/"seed":"(\d+)"/, '"seed":$1');

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) =>
  Array.from({ length: 8 }).reduce((crc) => (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0), byte),
);

/** @param {object} file As `monocalc.play.checksums` sums it up. */
export function checksumOf(file) {
  const bytes = new TextEncoder().encode(withBareSeed(sorted(file)));
  const crc = bytes.reduce((crc, byte) => CRC_TABLE[(crc ^ byte) & 255] ^ (crc >>> 8), -1);
  return (~crc >>> 0).toString(16).padStart(8, "0");
}

/**
 * Whether its moves can be made is for the engine to say.
 * @param {Site} site
 * @param {string} text
 * @returns {Game}
 */
export function readGame(site, text) {
  try {
    return gameIn(site, JSON.parse(text.replace(/"seed"\s*:\s*(\d+)/, '"seed":"$1"')));
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(DAMAGED);
  }
}

/**
 * @param {Site} site
 * @param {any} file
 */
function gameIn({ edition, editionFile, usualRules, setup }, file) {
  const { format, game: number, seed, bots, attends, rules_version: version = 1 } = file;
  if (format > FORMAT || version > setup.state.version) {
    throw new InputError(
      "a later release of monocalc saved it. Reload the page to get the latest.",
    );
  }
  const { crc32, ...summed } = file;
  if ((format >= CHECKED_FROM || crc32) && crc32 !== checksumOf(summed)) {
    throw new InputError("it is damaged or was edited: it does not match its checksum.");
  }
  for (const square of Object.values(file.edition.squares)) {
    square.name = edition.renamed[square.name] ?? square.name;
  }
  if (OF_THE_BOARD.some((key) => sorted(file.edition[key]) !== sorted(editionFile[key]))) {
    const boards = `${quoted(file.edition.name)}, and this site plays the ${edition.name}`;
    throw new InputError(`it was played on another board, ${boards}.`);
  }
  const rules = { ...usualRules, ...file.edition.rules };
  const { position, problems } = positionFrom(edition, { ...file.position, rules });
  /** @type {Game["moves"]} */
  const moves = file.moves.map((/** @type {any} */ move) => moveOf(move.action, move));
  const figures = moves.flatMap((move) => [move.square, move.amount, move.other, move.jail_cards]);
  const isSound =
    [format - 1, version - 1, number, ...attends].every((n) => Number.isInteger(n) && n >= 0) &&
    /^\d+$/.test(seed) &&
    BigInt(seed) <= LARGEST_SEED &&
    [bots, attends].every(({ length }) => length === position.players.length) &&
    moves.every(
      (move) => ANSWERS.includes(move.action) && /^[\d ]*$/.test(move.gives + move.gets),
    ) &&
    figures.every(Number.isSafeInteger);
  if (!isSound || problems.length || faults(edition, position).length)
    throw new InputError(DAMAGED);
  return { position, seed, number, version, bots: bots.map(String), attends, moves };
}

/** @param {unknown} value As JSON that does not depend on the order of its keys. */
function sorted(value) {
  const keys = new Set();
  JSON.stringify(value, (key, inner) => keys.add(key) && inner);
  return JSON.stringify(value, [...keys].sort());
}
