// Sort a table by the column whose heading is pressed.

import { all, element } from "./dom.js";

/**
 * @param {HTMLTableElement} table
 * @param {HTMLTableCellElement} heading
 */
function sortBy(table, heading) {
  const numeric = heading.classList.contains("n");
  const before = heading.getAttribute("aria-sort");
  const rising = before
    ? before === "descending"
    : !numeric || /rank|no\./i.test(heading.textContent ?? "");
  const sign = rising ? 1 : -1;

  const [body] = table.tBodies;
  const rows = [...body.rows].sort((first, second) => {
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

for (const table of /** @type {HTMLTableElement[]} */ (all("table[data-sortable]"))) {
  for (const heading of table.rows[0].cells) {
    const button = element("button", { type: "button" }, ...heading.childNodes);
    button.addEventListener("click", () => sortBy(table, heading));
    heading.append(button);
  }
}
