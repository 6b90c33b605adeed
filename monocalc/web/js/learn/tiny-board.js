// A crowd of tokens on the tiny board, one move at a time.

import { all, one, pageData } from "../base/dom.js";
import { buttons, percent, plural, say, sum } from "./widget.js";

export function start() {
  /** @type {number[][]} */
  const matrix = pageData("tiny-matrix");
  const widget = one("#tiny");
  const states = all("[data-state]", widget);
  let chances = matrix[0];
  let moves = 0;

  function show() {
    for (const [index, state] of states.entries()) {
      state.style.setProperty("--heat", `${chances[index]}`);
      say(state, { chance: percent(chances[index], 1) });
    }
    say(widget, { moves: `${moves} ${plural(moves, "move")}` });
  }

  /** @param {number} start */
  function begin(start) {
    chances = matrix.map((_, state) => Number(state === start));
    moves = 0;
    show();
  }

  function move() {
    chances = matrix.map((_, to) => sum(chances.map((p, from) => p * matrix[from][to])));
    moves++;
    show();
  }

  buttons(widget, { move, first: () => begin(0), last: () => begin(matrix.length - 1) });
  begin(0);
}
