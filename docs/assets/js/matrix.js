// Find a way in a matrix: pick two squares or point at a cell, and it is marked and read out.

import { all, element } from "./dom.js";

/** @param {HTMLTableElement} table */
function addFinder(table) {
  const box = /** @type {HTMLElement} */ (table.parentElement);
  const [corner, ...headings] = table.rows[0].cells;
  const [from, to] = [0, 1].map(() =>
    element("select", {}, ...headings.map((th) => element("option", {}, th.textContent ?? ""))),
  );
  const answer = element("output");
  const cell = () => table.rows[from.selectedIndex + 1].cells[to.selectedIndex + 1];

  function mark() {
    for (const old of all(".found", table)) old.classList.remove("found");
    const row = table.rows[from.selectedIndex + 1];
    for (const part of [cell(), row.cells[0], headings[to.selectedIndex]]) {
      part.classList.add("found");
    }
    const figure = cell().textContent || "0";
    answer.value = /\d/.test(figure) ? `${figure}% in one roll` : "No roll starts there";
  }

  /** @param {EventTarget | null} target */
  function pick(target) {
    if (!(target instanceof HTMLTableCellElement) || target.tagName !== "TD") return;
    from.selectedIndex = /** @type {HTMLTableRowElement} */ (target.parentElement).sectionRowIndex;
    to.selectedIndex = target.cellIndex - 1;
    mark();
  }

  const finder = element(
    "div",
    { class: "finder" },
    element("label", {}, "From ", from),
    element("label", {}, "to ", to),
    answer,
  );
  finder.addEventListener("change", () => {
    mark();
    // Centre the cell in the part of the box that the pinned headings leave free.
    const [at, view, pinned] = [cell(), box, corner].map((part) => part.getBoundingClientRect());
    box.scrollBy(
      at.left + at.width / 2 - (pinned.right + view.right) / 2,
      at.top + at.height / 2 - (pinned.bottom + view.bottom) / 2,
    );
  });
  table.addEventListener("click", (event) => pick(event.target));
  table.addEventListener("mousemove", (event) => event.target !== cell() && pick(event.target));
  box.before(finder);
  pick(table.querySelector("td[style]"));
}

for (const table of /** @type {HTMLTableElement[]} */ (all("table.matrix"))) addFinder(table);
