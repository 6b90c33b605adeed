// Just before printing, give paper its own copy of what would not fit or show there.

import { all, element, one } from "../base/dom.js";

/** @param {Element} part */
const isHidden = (part) => !part.getClientRects().length || part.closest("details:not([open])");

/** In pixels: what the margins leave of A4, which is narrower than Letter. */
export const PAPER_WIDTH = 700;

/**
 * Print a copy in place of each part that is shown. If it cannot be made, the part itself prints.
 * @param {string} selector
 * @param {(part: HTMLElement, copy: HTMLElement) => void} fill
 */
export function onPaper(selector, fill) {
  addEventListener("beforeprint", () => {
    for (const part of all(selector)) {
      if (isHidden(part) || part.nextElementSibling?.matches(".on-paper")) continue;
      const copy = element("div", { class: "on-paper light-palette" });
      part.after(copy);
      try {
        fill(part, copy);
      } catch {
        copy.remove();
        return; // the rest would keep the reader waiting, to fail in the same way
      }
    }
  });
}

/**
 * The columns after the first, in runs that fit the paper beside it.
 * @param {number[]} widths
 */
function runsOf([first, ...widths]) {
  const runs = [/** @type {number[]} */ ([])];
  let used = first;
  for (const [index, width] of widths.entries()) {
    if (index && used + width > PAPER_WIDTH) {
      runs.push([]);
      used = first;
    }
    runs[runs.length - 1].push(index + 1);
    used += width;
  }
  return runs;
}

/**
 * @param {HTMLTableElement} table
 * @param {number[]} columns
 */
function pieceOf(table, columns) {
  const piece = element("table", { class: table.className });
  const [head, body] = [piece.createTHead(), piece.createTBody()];
  for (const { cells, rowIndex } of table.rows) {
    const kept = columns.map((column) => cells[column].cloneNode(true));
    (rowIndex ? body : head).insertRow().append(...kept);
  }
  return piece;
}

export function start() {
  // A folded table is printed, but a matrix runs to so many sheets that the reader must open it.
  addEventListener("beforeprint", () => {
    for (const fold of all(".figure__fold:not([open], [data-folded])")) {
      fold.dataset.folded = fold.querySelector(".matrix") ? "left" : "opened";
      fold.toggleAttribute("open", fold.dataset.folded === "opened");
    }
  });

  addEventListener("afterprint", () => {
    for (const copy of all(".on-paper")) copy.remove();
    for (const fold of all("[data-folded]")) {
      for (const name of ["open", "data-folded"]) fold.removeAttribute(name);
    }
  });

  // A table that is too wide goes in pieces, one under another, each with the rows' names.
  onPaper(".figure__scroll", (box, copy) => {
    const table = /** @type {HTMLTableElement} */ (one("table", box).cloneNode(true));
    table.style.cssText = "width: min-content; min-width: 0";
    // A browser repeats the headings on each sheet, but not a button in them.
    for (const button of all("button", table)) button.replaceWith(...button.childNodes);
    copy.append(table);
    const widths = [...table.rows[0].cells].map((cell) => cell.getBoundingClientRect().width);
    table.replaceWith(...runsOf(widths).map((run) => pieceOf(table, [0, ...run])));
  });
}
