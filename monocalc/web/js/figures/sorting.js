// Sort a table by the column whose heading is pressed.

import { all, element } from "../base/dom.js";
import { isReturn, memoryOf } from "../base/memory.js";

const SORTABLE = "table[data-sortable]";

/** @type {Map<Element, HTMLTableRowElement[]>} Each table's rows, as its files have them. */
const unsorted = new Map();

/**
 * For each row that a figure shows, its place in the files. Null if the reader has moved none.
 * @param {HTMLElement} figure
 */
export function readersOrder(figure) {
  const [table] = /** @type {HTMLTableElement[]} */ (all(SORTABLE, figure));
  const rows = [...(table?.tBodies[0].rows ?? [])];
  const order = rows.map((row) => unsorted.get(table)?.indexOf(row) ?? 0);
  return order.some((place, index) => place !== index) ? order : null;
}

/**
 * A figure's sort as a link has it: the column's key, after a minus if it falls. Or else nothing.
 * @param {HTMLElement} figure
 */
export function sortOf(figure) {
  const [heading] = all("[aria-sort]", figure);
  const sign = heading?.getAttribute("aria-sort") === "descending" ? "-" : "";
  return heading ? sign + heading.dataset.key : "";
}

/** @param {HTMLTableCellElement} heading */
function risesNext(heading) {
  const now = heading.getAttribute("aria-sort");
  if (now) return now === "descending";
  return !heading.classList.contains("n") || /rank|no\./i.test(heading.textContent ?? "");
}

/**
 * @param {HTMLTableElement} table
 * @param {HTMLTableCellElement} heading
 * @param {boolean} rising
 */
function sortBy(table, heading, rising) {
  const numeric = heading.classList.contains("n");
  const sign = rising ? 1 : -1;

  const [body] = table.tBodies;
  // From the files' order, so that ties fall the same way for whoever follows a link.
  const rows = [...(unsorted.get(table) ?? [])].sort((first, second) => {
    const [a, b] = [first, second].map((row) => row.cells[heading.cellIndex]);
    if (!numeric) return sign * (a.textContent ?? "").localeCompare(b.textContent ?? "");
    // A dash has no value, and comes last either way.
    if (!a.dataset.sort || !b.dataset.sort)
      return Number(!a.dataset.sort) - Number(!b.dataset.sort);
    return sign * (Number(a.dataset.sort) - Number(b.dataset.sort));
  });
  body.append(...rows);

  for (const other of all("[aria-sort]", table)) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", rising ? "ascending" : "descending");
}

export function start() {
  const asked = isReturn ? null : new URLSearchParams(location.search).get("sort");
  for (const table of /** @type {HTMLTableElement[]} */ (all(SORTABLE))) {
    unsorted.set(table, [...table.tBodies[0].rows]);
    const headings = [...table.rows[0].cells];
    const order = memoryOf(table, SORTABLE, sort);

    function sort() {
      const { label, column, rising } = order.get() ?? {};
      // Another version of the table may call the column "Turns" where this one has "Rolls".
      const heading = headings.find((th) => th.textContent === label) ?? headings[column];
      if (heading) sortBy(table, heading, rising);
    }

    for (const [column, heading] of headings.entries()) {
      const button = element("button", { type: "button" }, ...heading.childNodes);
      button.addEventListener("click", () =>
        order.set({ label: heading.textContent, column, rising: risesNext(heading) }),
      );
      heading.append(button);
    }
    sort();

    // A link's sort is for the figure that it names. On a page of its own, a figure has no name.
    const column = headings.findIndex((th) => th.dataset.key === asked?.replace(/^-/, ""));
    if (asked && column >= 0 && table.closest(".figures")?.id === location.hash.slice(1)) {
      order.set({ label: headings[column].textContent, column, rising: !asked.startsWith("-") });
    }
  }
}
