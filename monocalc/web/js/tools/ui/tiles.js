// The board as a control: one stop for the Tab key, with the arrow keys moving round it.

import { all, one } from "../../base/dom.js";

export const board = one("#tool-board");
export const centre = one(".board__centre", board);

/** The board's buttons, by place. */
export const tiles = all(".tile", board).sort(
  (a, b) => Number(a.dataset.place) - Number(b.dataset.place),
);

/** @type {Record<string, number>} */
const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/** @param {(place: number) => void} tap */
export function onTap(tap) {
  const inOrder = all(".tile", board);
  for (const [at, tile] of inOrder.entries()) {
    tile.tabIndex = at ? -1 : 0;
    tile.addEventListener("click", () => tap(Number(tile.dataset.place)));
    tile.addEventListener("focus", () => {
      for (const other of inOrder) other.tabIndex = other === tile ? 0 : -1;
    });
    tile.addEventListener("keydown", (event) => {
      if (!(event.key in STEPS) || event.altKey || event.metaKey) return;
      event.preventDefault();
      inOrder.at((at + STEPS[event.key]) % inOrder.length)?.focus();
    });
  }
}

/** Leave the board as a picture. */
export function freeze() {
  for (const tile of tiles) tile.setAttribute("disabled", "");
}

/** Scroll the board to the top of a phone's screen, so that what is under it is on the screen too. */
export function bringIntoView() {
  const isStacked =
    one("#tool-panel").getBoundingClientRect().left < board.getBoundingClientRect().right;
  one(isStacked ? ".tool__table" : "#tool").scrollIntoView({
    block: isStacked ? "start" : "nearest",
  });
}
