// The drawn board: shade it, and outline a square.

import { all, one } from "./dom.js";

/**
 * Shade a board by one value for each place, darkest at the largest.
 * @param {HTMLElement} board
 * @param {ArrayLike<number>} values
 * @param {(value: number) => string} write
 */
export function shade(board, values, write) {
  const largest = Math.max(...Array.from(values)) || 1;
  for (const tile of all(".tile", board)) {
    const value = values[Number(tile.dataset.place)] ?? 0;
    tile.style.setProperty("--heat", (value / largest).toFixed(3));
    one(".tile__figure", tile).textContent = write(value);
  }
}

/**
 * Outline one square of a board, or none.
 * @param {HTMLElement} board
 * @param {number | null} place
 */
export function outline(board, place) {
  for (const tile of all(".tile", board)) {
    tile.classList.toggle("tile--chosen", Number(tile.dataset.place) === place);
  }
}
