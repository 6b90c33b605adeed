// The page's Markov chain, for the reader's jail stay, and a board that shows its chances.

import { outline, shade } from "../base/board.js";
import { stay } from "../base/choices.js";
import { on, one, pageData } from "../base/dom.js";
import { percent, say, sum } from "./widget.js";

/** @typedef {{ targets: number[][], chances: number[][], longRun: number[] }} Chain */
/** @type {{ counts: number, stays: Record<string, Chain> } | undefined} */
let chains;

function chain() {
  const { counts, stays } = chains ?? pageData("chains");
  chains = { counts, stays };
  return /** @type {Chain & { counts: number }} */ ({ counts, ...stays[stay()] });
}

export const longRun = () => chain().longRun;

/**
 * The chance of each place, some rolls after a known state.
 * @param {number} rolls
 * @param {number} place
 * @param {number} [doubles]
 */
export function after(rolls, place, doubles = 0) {
  const { counts, targets, chances } = chain();
  let now = targets.map((_, state) => Number(state === place * counts + doubles));
  for (let roll = 0; roll < rolls; roll++) {
    const next = now.map(() => 0);
    for (const [from, here] of now.entries()) {
      for (const [index, to] of targets[from].entries()) next[to] += here * chances[from][index];
    }
    now = next;
  }
  return longRun().map((_, at) => sum(now.slice(at * counts, (at + 1) * counts)));
}

/** A place that cannot be reached stays blank, and one that hardly can does not read as zero. */
function written(/** @type {number} */ chance) {
  if (!chance) return "";
  return chance < 0.0005 ? "<0.1%" : percent(chance, chance < 1 ? 1 : 0);
}

/**
 * A board on which the reader chooses where the token starts.
 * @param {string} id
 * @param {() => void} changed
 */
export function startingBoard(id, changed) {
  const board = one(`#${id}`);
  const inJail = Number(one('[data-kind="in_jail"]', board).dataset.place);
  let start = 0;
  on("click", `#${id} .tile`, ({ dataset }) => {
    start = dataset.kind === "go_to_jail" ? inJail : Number(dataset.place);
    changed();
  });
  return {
    board,
    inJail,
    from: () => start,
    /** @param {number[]} chances */
    showChances(chances) {
      shade(board, chances, written);
      outline(board, start);
      say(board, { start: one(`[data-place="${start}"]`, board).dataset.label ?? "" });
    },
  };
}
