// The parts of a tool that only show: sections, warnings, tables and figures.

import { h } from "./view.js";

/** @import { Child } from "./view.js" */

/**
 * @param {string} title
 * @param {...Child} contents
 */
export const section = (title, ...contents) =>
  h("section.part", { "aria-label": title }, h("h2", title), ...contents);

/**
 * A part that is folded away until it is opened.
 * @param {string} title
 * @param {...Child} contents
 */
export const fold = (title, ...contents) => h("details.fold", h("summary", title), ...contents);

/**
 * A control with its name beside it.
 * @param {Child} label
 * @param {Child} control
 */
export const setting = (label, control) => h("div.setting", h("span", label), control);

/**
 * @param {string} heading
 * @param {string[]} problems
 */
export const warning = (heading, problems) =>
  problems.length > 0 &&
  h(
    "div.warning",
    h("strong", heading),
    problems.map((problem) => h("p", problem)),
  );

/** @type {typeof warning} A screen reader says it as it appears. */
export const alarm = (heading, problems) => h("div", { role: "alert" }, warning(heading, problems));

/**
 * A table whose first column names each row.
 * @param {string[]} headings
 * @param {Child[][]} rows
 */
export const sheet = (headings, rows) =>
  h(
    "table.ledger",
    h("thead", h("tr", ...headings.map((text) => h("th", { scope: "col" }, text)))),
    h(
      "tbody",
      rows.map(([name, ...cells]) =>
        h("tr", h("th", { scope: "row" }, name), ...cells.map((cell) => h("td", cell))),
      ),
    ),
  );

/**
 * A figure with a bar behind it.
 * @param {Child} text
 * @param {number} share Of the full width.
 */
export const bar = (text, share) => h("span.bar", { style: `--bar:${share || 0}` }, text);

/**
 * A figure's margin, in small type.
 * @param {string} text
 */
export const margin = (text) => h("span.margin", ` ${text}`);

/** @param {string | undefined} colour */
export const swatch = (colour) => h("span.swatch", { style: colour && `--set:${colour}` });

/** @param {string} text */
export const strong = (text) => h("strong", text);
