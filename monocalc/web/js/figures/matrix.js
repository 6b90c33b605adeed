// Find a way in a matrix: pick two squares or press a cell, and it is marked and read out.

import { all, element } from "../base/dom.js";
import { memoryOf } from "../base/memory.js";

const MATRIX = "table.matrix";

/** @param {HTMLTableElement} table */
function addFinder(table) {
  const box = /** @type {HTMLElement} */ (table.parentElement);
  const [corner, ...headings] = table.rows[0].cells;
  const names = headings.map((heading) => heading.textContent ?? "");
  const [from, to] = [0, 1].map(() =>
    element("select", {}, ...names.map((name) => element("option", {}, name))),
  );
  const answer = element("output");
  const cell = () => table.rows[from.selectedIndex + 1].cells[to.selectedIndex + 1];

  /** @param {HTMLTableCellElement} td */
  const wayOf = (td) => [
    names[/** @type {HTMLTableRowElement} */ (td.parentElement).sectionRowIndex],
    names[td.cellIndex - 1],
  ];
  const first = wayOf(table.querySelector("td[style]") ?? cell());
  // By name, since the other stay's matrix may have other states.
  const chosen = memoryOf(table, MATRIX, mark);

  function mark() {
    /** @type {string[]} */
    const way = chosen.get() ?? first;
    const lacking = way.find((name) => !names.includes(name));
    [from.selectedIndex, to.selectedIndex] = way.map((name, end) =>
      names.indexOf(names.includes(name) ? name : first[end]),
    );
    for (const old of all(".found", table)) old.classList.remove("found");
    const row = table.rows[from.selectedIndex + 1];
    for (const part of [cell(), row.cells[0], headings[to.selectedIndex]]) {
      part.classList.add("found");
    }
    const figure = cell().dataset.percent ?? (cell().textContent || "0"); // see fractions.js
    answer.value = /\d/.test(figure) ? `${figure}% in one roll` : "No roll starts there";
    note.textContent = lacking ? `This jail stay has no “${lacking}”.` : "";
  }

  const note = element("span", { role: "status" });
  const finder = element(
    "div",
    { class: "finder" },
    element("label", {}, "From ", from),
    element("label", {}, "to ", to),
    answer,
    note,
  );
  finder.addEventListener("change", () => {
    chosen.set([names[from.selectedIndex], names[to.selectedIndex]]);
    // Centre the cell in the part of the box that the pinned headings leave free.
    const [at, view, pinned] = [cell(), box, corner].map((part) => part.getBoundingClientRect());
    box.scrollBy(
      at.left + at.width / 2 - (pinned.right + view.right) / 2,
      at.top + at.height / 2 - (pinned.bottom + view.bottom) / 2,
    );
  });

  /** @param {Event} event */
  const cellAt = ({ target }) => (target instanceof Element ? target.closest("td") : null);
  table.addEventListener("click", (event) => {
    const td = cellAt(event);
    if (td) chosen.set(wayOf(td));
  });
  table.addEventListener("mouseover", (event) => {
    const td = cellAt(event);
    if (td) td.title = `From ${wayOf(td).join(" to ")}`;
  });
  box.before(finder);
  mark();
}

export function start() {
  for (const table of /** @type {HTMLTableElement[]} */ (all(MATRIX))) addFinder(table);
}
