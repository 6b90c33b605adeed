// Every way in which the dice can move a token, as in `monocalc.markov.throws`.

import { BUS, MR_MONOPOLY, SPEED_DIE } from "../game/rules.js";

/**
 * @typedef {object} Throw
 * @property {number} chance
 * @property {number} total What a utility charges on.
 * @property {boolean} double
 * @property {number[]} moves The steps that the player chooses among.
 * @property {boolean} goesOn Mr. Monopoly takes the token on, once it has settled its square.
 */

/**
 * @param {import("../game/edition.js").Rules} rules
 * @returns {Throw[]}
 */
export function whiteThrows({ sides, dice }) {
  const found = [];
  for (let total = dice; total <= dice * sides; total++) {
    const ways = dice === 1 ? 1 : sides - Math.abs(total - sides - 1);
    const [doubles, move] = [
      dice === 1 ? 0 : 1 - (total % 2),
      { total, moves: [total], goesOn: false },
    ];
    found.push({ ...move, double: true, chance: doubles / sides ** dice });
    found.push({ ...move, double: false, chance: (ways - doubles) / sides ** dice });
  }
  return found.filter(({ chance }) => chance);
}

/**
 * @param {import("../game/edition.js").Edition} edition
 * @returns {Throw[]}
 */
export function speedDieThrows({ rules: { sides }, squares }) {
  /** @type {Map<string, Throw>} */
  const found = new Map();
  for (let first = 1; first <= sides; first++) {
    for (let second = first; second <= sides; second++) {
      for (const face of SPEED_DIE) {
        const total = first + second + (face < BUS ? face : 0);
        const thrown = {
          total,
          double: first === second,
          moves: [total],
          goesOn: face === MR_MONOPOLY,
        };
        if (face === BUS) thrown.moves = [first, second, total];
        else if (face < BUS && first === face && second === face) {
          // To any square, and the turn ends.
          Object.assign(thrown, { double: false, moves: squares.map(({ number }) => number + 1) });
        }
        const [key, ways] = [JSON.stringify(thrown), first === second ? 1 : 2];
        const chance = (found.get(key)?.chance ?? 0) + ways / sides ** 2 / SPEED_DIE.length;
        found.set(key, { ...thrown, chance });
      }
    }
  }
  return [...found.values()];
}
