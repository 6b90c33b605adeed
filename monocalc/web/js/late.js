// A script or the search index may fail to arrive after the page has. Say so, and offer a way on.

import { element } from "./base/dom.js";
import { PLOTLY } from "./plotly.js";

const SITE = new URL("../../", import.meta.url).href;

/** @param {PerformanceResourceTiming} request */
function isMissed({ name, responseStart, responseStatus }) {
  // A chart says so in its own place.
  const isNeeded = name.startsWith(SITE) && name !== PLOTLY && /(\.js|_index\.json)$/.test(name);
  return isNeeded && (responseStatus >= 400 || (responseStatus === 0 && !responseStart));
}

// Only a reload helps: a browser never asks twice for a module.
new PerformanceObserver((requests, observer) => {
  const entries = /** @type {PerformanceResourceTiming[]} */ (requests.getEntries());
  if (!entries.some(isMissed) || !document.querySelector(".switch--header")) return;
  observer.disconnect();
  const reload = element("button", { type: "button" }, "Reload the page");
  reload.addEventListener("click", () => location.reload());
  const words = element("p", {}, "Part of this page could not be loaded. ", reload);
  const note = element("div", { class: "aside", role: "alert" }, words);
  document.body.append(note);
}).observe({ type: "resource", buffered: true });
