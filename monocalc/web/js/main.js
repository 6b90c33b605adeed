// What every page runs. Each module sets itself up on the parts that it finds.

import * as choices from "./base/choices.js";
import { all, one } from "./base/dom.js";
import { isReturn } from "./base/memory.js";
import * as board from "./figures/board.js";
import * as charts from "./figures/charts.js";
import * as matrix from "./figures/matrix.js";
import * as printing from "./figures/printing.js";
import * as scrolling from "./figures/scrolling.js";
import * as sorting from "./figures/sorting.js";

/** A link names a figure and the jail stay. Set any other switch that hides that figure. */
function revealCited() {
  const cited = document.getElementById(location.hash.slice(1));
  // A reader who comes back finds their own choices instead.
  if (cited?.matches(".figures") && !isReturn) {
    const hiding = all("[data-when][hidden]").filter((part) => part.contains(cited));
    for (const { dataset } of hiding) all(`[data-choose="${dataset.when}"]`)[0]?.click();
    for (const fold of all(".figure__fold", cited)) fold.toggleAttribute("open", true);
    if (hiding.length) cited.scrollIntoView();
  }
}

/** @param {PerformanceResourceTiming} request */
function isMissed({ name, responseStart, responseStatus }) {
  const isOurs = name.startsWith(new URL("../../../", import.meta.url).href);
  // A chart says so in its own place.
  const isNeeded = isOurs && /(\.js|_index\.json)$/.test(name) && !name.endsWith("plotly.min.js");
  return isNeeded && (responseStatus >= 400 || (responseStatus === 0 && !responseStart));
}

/** Say when a script fails to arrive. Only a reload helps: a browser never asks twice for a module. */
function watchArrivals() {
  new PerformanceObserver((requests, observer) => {
    const entries = /** @type {PerformanceResourceTiming[]} */ (requests.getEntries());
    if (!entries.some(isMissed) || !document.querySelector(".switch--header")) return;
    observer.disconnect();
    document.body.append(/** @type {HTMLTemplateElement} */ (one("#not-loaded")).content);
  }).observe({ type: "resource", buffered: true });
}

export function start() {
  watchArrivals();
  for (const part of [choices, board, printing, charts, matrix, scrolling, sorting]) part.start();
  revealCited();
}
