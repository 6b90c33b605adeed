// A shaded board: show the figures of the square that the reader points at.

import { outline } from "../base/board.js";
import { all, on, one } from "../base/dom.js";

/** @param {HTMLElement} tile */
function readOut(tile) {
  const board = /** @type {HTMLElement} */ (tile.parentElement);
  const readout = one(".readout", board);
  const figures = (tile.dataset.figures ?? "").split("|");
  outline(board, Number(tile.dataset.place));
  readout.hidden = false;
  readout.style.setProperty("--set", tile.style.getPropertyValue("--set"));
  one(".readout__name", readout).textContent = tile.dataset.label ?? "";
  for (const [index, figure] of all("dd", readout).entries()) {
    figure.textContent = figures[index] || "–";
  }
  const link = one(".readout__link", readout);
  link.hidden = !tile.hasAttribute("href");
  link.setAttribute("href", tile.getAttribute("href") ?? "");
}

const TILE = ".tile[data-figures]";

export function start() {
  /** A finger cannot hover, so its first tap shows the figures and only its second follows a link. */
  let firstTap = false;
  on("pointerdown", TILE, (tile, event) => {
    firstTap = event.pointerType !== "mouse" && !tile.matches(".tile--chosen[data-tapped]");
  });
  on("click", TILE, (tile, event) => {
    if (firstTap) event.preventDefault();
    firstTap = false;
    for (const other of all("[data-tapped]")) other.removeAttribute("data-tapped");
    tile.setAttribute("data-tapped", "");
    readOut(tile);
  });
  on("pointerover", TILE, (tile, event) => event.pointerType === "mouse" && readOut(tile));
  on("focusin", TILE, readOut);

  for (const board of all(".board[data-leader]")) {
    readOut(one(`[data-place="${board.dataset.leader}"]`, board));
  }
}
