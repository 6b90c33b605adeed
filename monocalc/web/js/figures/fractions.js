// Show a matrix in exact fractions. They are large, so they are fetched only when asked for.

import { all, element, one } from "../base/dom.js";
import { fetched } from "./files.js";

const TOO_LONG_FOR_A_CELL = /\d{9}/;

const isWanted = () => one("[data-choose='as=fraction']").ariaPressed === "true";

/** @param {HTMLTableElement} table */
function offerFractions(table) {
  const figure = /** @type {HTMLElement} */ (table.closest(".figure"));
  const exactly = element("div", { class: "exactly", role: "status" });
  one(".finder", figure).after(exactly);
  const cells = /** @type {HTMLTableCellElement[]} */ (all("td[style]", table));

  async function load() {
    const csv = await fetched(one("[data-files=exact] a", figure).getAttribute("href") ?? "");
    const rows = csv.split("\n").map((line) => line.split(","));
    for (const cell of cells) {
      const { rowIndex } = /** @type {HTMLTableRowElement} */ (cell.parentElement);
      cell.dataset.percent = cell.textContent ?? "";
      cell.dataset.fraction = rows[rowIndex][cell.cellIndex].replace(/^\+|\/1$/g, "");
    }
  }

  function readOut() {
    const { fraction } = one("td.found", table).dataset;
    exactly.textContent = fraction && isWanted() ? `Exactly ${fraction.replace("/", " / ")}` : "";
  }

  /** @type {Promise<void> | undefined} */
  let loading;
  async function update() {
    if (figure.hidden || !(loading || isWanted())) return;
    try {
      loading ??= load();
      await loading;
    } catch {
      loading = undefined;
      exactly.textContent = "The fractions could not be loaded. Press Exact fraction to try again.";
      return;
    }
    const inFractions = figure.classList.toggle("figure--fractions", isWanted());
    for (const cell of cells) {
      const { percent = "", fraction = "" } = cell.dataset;
      // With digits left out, a fraction would read as another number.
      const written = TOO_LONG_FOR_A_CELL.test(fraction) ? `≈ ${percent}%` : fraction;
      cell.textContent = inFractions ? written : percent;
    }
    readOut();
  }

  new MutationObserver(readOut).observe(one("output", figure), { childList: true });
  document.addEventListener("monocalc:choice", update);
  update();
}

export function start() {
  for (const table of /** @type {HTMLTableElement[]} */ (all("table.matrix")))
    offerFractions(table);
}
