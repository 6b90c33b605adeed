// The board for a newcomer: each square says what it does.

import { outline } from "../base/board.js";
import { all, on, one } from "../base/dom.js";

export function start() {
  const board = one("#tour");

  /** @param {HTMLElement} tile */
  function explain({ dataset }) {
    outline(board, Number(dataset.place));
    for (const note of all("[data-about]", board))
      note.hidden = note.dataset.about !== dataset.place;
  }

  on("click", "#tour .tile", explain);
  on("focusin", "#tour .tile", explain);
}
