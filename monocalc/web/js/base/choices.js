// Switches. A choice is kept in the link, and the jail stay also follows the reader round the site.

import { all, on } from "./dom.js";
import { cameBack, ifAllowed, isReturn } from "./memory.js";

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

// An embedded figure shows the stay that its author chose, whatever the reader did elsewhere.
const isEmbedded = () => window !== window.top;

/** This tab's stay comes first, so that a link opened in another tab does not change it. */
const storedStay = () =>
  isEmbedded() ? null : ifAllowed(() => sessionStorage[STORED_STAY] ?? localStorage[STORED_STAY]);

/**
 * @param {string} name
 * @param {string} value
 */
function record(name, value) {
  const url = new URL(location.href);
  url.searchParams.set(name, value);
  history.replaceState(history.state, "", url);
  if (name !== STAY || isEmbedded()) return;
  ifAllowed(() => {
    for (const storage of [sessionStorage, localStorage]) storage.setItem(STORED_STAY, value);
  });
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
  if (inLink) record(name, value);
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

export function start() {
  const switches = offered();
  const asked = new URLSearchParams(location.search);
  for (const [name, values] of switches) {
    const wishes = [asked.get(name), name === STAY && storedStay()];
    // After Back, the link holds the stay of that time, and the reader may have changed it since.
    if (cameBack) wishes.reverse();
    const value = wishes.find((wish) => values.includes(wish)) ?? values[0];
    choose(name, value, asked.has(name) || value !== values[0]);
  }
  // The browser could not scroll to a part that was hidden until now.
  if (asked.size && !isReturn) document.getElementById(location.hash.slice(1))?.scrollIntoView();

  // Back may also bring the page as it was left, without running it again.
  addEventListener("pageshow", ({ persisted }) => {
    const latest = persisted && storedStay();
    if (latest !== stay() && switches.get(STAY)?.includes(latest)) choose(STAY, latest, true);
  });
  // Or it may only leave a section of this page, for a link that is older than the choices.
  addEventListener("popstate", () => {
    const linked = new URLSearchParams(location.search);
    for (const [name, value] of current) {
      if (value !== (linked.get(name) ?? switches.get(name)?.[0])) record(name, value);
    }
  });

  // Safari has popovers only from 17.
  if (!("popover" in document.body)) {
    on("click", "[popovertarget]", (button) =>
      document.getElementById(button.getAttribute("popovertarget") ?? "")?.classList.toggle("open"),
    );
  }

  on("click", "[data-choose]", (button) => choose(...split(button.dataset.choose), true));
}
