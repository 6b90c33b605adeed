// A saved game: the file of `monocalc play`. It holds every move, the bots' too, so it replays the
// same game after they have changed.

import { crc32 } from "../base/crc32.js";
import { ANSWERS, moveOf } from "../engine/moves.js";
import { differing } from "../rules/edition.js";
import { faults } from "../rules/position.js";
import { positionFrom, positionTable } from "../rules/position-file.js";
import { InputError, quoted, refusal } from "../rules/values.js";

/**
 * @typedef {object} Game
 * @property {import("../rules/position.js").Position} position That it began from.
 * @property {string} seed In digits, since it may be too large for a number.
 * @property {number} number
 * @property {number} version Of the rules.
 * @property {string[]} bots Their names, or `PERSON`.
 * @property {number[]} attends
 * @property {import("../engine/moves.js").Move[]} moves
 * @property {import("../engine/match.js").Tag[]} tags
 * @property {boolean} [isBrief] Its moves hold only what the engine cannot work out.
 *
 * @typedef {object} Site What the build gives the game.
 * @property {import("../rules/edition.js").Edition} edition
 * @property {import("../engine/host.js").Setup} setup
 * @property {Record<string, any>} editionFile
 * @property {import("../rules/edition.js").Rules} usualRules Those that a file need not name.
 * @property {Record<string, import("../engine/match.js").Seated>} bots By name.
 * @property {Record<string, { name: string, manner: string }>} personalities By seed: a favourite set's name.
 */

export const PERSON = "person";
export const LARGEST_SEED = 2n ** 63n - 1n;
const FORMAT = 3;
const CHECKED_FROM = 3; // the format
const OF_THE_BOARD = ["salary", "jail_fine", "houses", "hotels", "squares", "decks"];

/**
 * @param {Site} site
 * @param {Game} game
 */
export function fileOf({ edition, editionFile, usualRules }, game) {
  const { format, pot, starter, players } = positionTable(edition, game.position);
  const unusual = differing({ rules: usualRules }, { ...edition.rules, ...game.position.rules });
  return {
    format: FORMAT,
    game: game.number,
    seed: game.seed,
    bots: game.bots,
    attends: game.attends,
    rules_version: game.version,
    position: { format, pot, starter, players },
    edition: { ...editionFile, rules: unusual },
    tags: game.tags,
    moves: game.moves,
  };
}

/** @type {(site: Site, game: Game) => string} */
export function writeGame(site, game) {
  const file = fileOf(site, game);
  return withBareSeed(JSON.stringify({ ...file, crc32: checksumOf(file) }));
}

/** @param {string} json */
const withBareSeed = (json) => json.replace(/"seed":"(\d+)"/, '"seed":$1');

/** @param {object} file As `monocalc.files` sums it up. */
export const checksumOf = (file) =>
  crc32(withBareSeed(sorted(file)))
    .toString(16)
    .padStart(8, "0");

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
    throw error instanceof InputError ? error : refusal("damaged-game");
  }
}

/**
 * @param {Site} site
 * @param {any} file
 */
function gameIn({ edition, editionFile, usualRules, setup }, file) {
  const { format, game: number, seed, bots, attends, rules_version: version = 1, tags = [] } = file;
  if (format > FORMAT || version > setup.state.version) {
    throw refusal("later-game");
  }
  const { crc32: checksum, ...summed } = file;
  if ((format >= CHECKED_FROM || checksum) && checksum !== checksumOf(summed)) {
    throw refusal("wrong-checksum");
  }
  for (const square of Object.values(file.edition.squares)) {
    square.name = edition.renamed[square.name] ?? square.name;
  }
  if (OF_THE_BOARD.some((key) => sorted(file.edition[key]) !== sorted(editionFile[key]))) {
    throw refusal("other-board", { given: quoted(file.edition.name), name: edition.name });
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
    tags.every((/** @type {number[]} */ tag) => tag.length === 3 && tag[0] in edition.squares) &&
    [...figures, ...tags.flat()].every(Number.isSafeInteger);
  if (!isSound || problems.length || faults(edition, position).length)
    throw refusal("damaged-game");
  return { position, seed, number, version, bots: bots.map(String), attends, moves, tags };
}

/** @param {unknown} value As JSON that does not depend on the order of its keys. */
function sorted(value) {
  const keys = new Set();
  JSON.stringify(value, (key, inner) => keys.add(key) && inner);
  return JSON.stringify(value, [...keys].sort());
}
