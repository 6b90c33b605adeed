// Switches. A choice is kept in the link, and the jail stay also follows the reader round the site.

import { all, on } from "./dom.js";

const STAY = "jail";
const STORED_STAY = "monocalc.jail";

/** @type {Map<string, string>} */
const current = new Map();

/** @param {string | undefined} pair */
const split = (pair = "") => /** @type {[string, string]} */ (pair.split("="));

/** The values that each switch offers; the first is its default. */
function offered() {
  /** @type {Map<string, string[]>} */
  const found = new Map();
  for (const { dataset } of all("[data-choose], [data-when]")) {
    const [name, value] = split(dataset.choose ?? dataset.when);
    found.set(name, [...(found.get(name) ?? []), value]);
  }
  return found;
}

/** Storage is refused in some private windows; the link still holds the choice. */
function storage() {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} name
 * @param {string} value
 * @param {boolean} inLink
 */
function choose(name, value, inLink) {
  current.set(name, value);
  for (const part of all(`[data-when^="${name}="]`)) {
    part.hidden = split(part.dataset.when)[1] !== value;
  }
  for (const button of all(`[data-choose^="${name}="]`)) {
    button.setAttribute("aria-pressed", String(split(button.dataset.choose)[1] === value));
  }
  if (inLink) {
    const url = new URL(location.href);
    url.searchParams.set(name, value);
    history.replaceState(history.state, "", url);
    if (name === STAY) storage()?.setItem(STORED_STAY, value);
  }
  document.dispatchEvent(new CustomEvent("monocalc:choice", { detail: name }));
}

/** The jail stay that the reader has chosen. */
export const stay = () => current.get(STAY) ?? "short";

/**
 * Call back now, and whenever the jail stay changes.
 * @param {(stay: string) => void} update
 */
export function withStay(update) {
  document.addEventListener("monocalc:choice", (event) => {
    if (/** @type {CustomEvent} */ (event).detail === STAY) update(stay());
  });
  update(stay());
}

/**
 * The address of a part of this page, with every choice spelt out.
 * @param {string} anchor
 */
export function linkTo(anchor) {
  const url = new URL(location.href);
  for (const [name, value] of current) url.searchParams.set(name, value);
  url.hash = anchor;
  return url.href;
}

const asked = new URLSearchParams(location.search);
for (const [name, values] of offered()) {
  const stored = name === STAY ? storage()?.getItem(STORED_STAY) : null;
  const value = [asked.get(name), stored].find((v) => v && values.includes(v)) ?? values[0];
  choose(name, value, asked.has(name) || value !== values[0]);
}
// The browser could not scroll to a part that was hidden until now.
if (asked.size) document.getElementById(location.hash.slice(1))?.scrollIntoView();

on("click", "[data-choose]", (button) => choose(...split(button.dataset.choose), true));
