// What the reader has done to a part of the page, such as sorting a table. It holds for the
// versions of that part which a switch hides, and outlasts a reload and the Back button.

import { all } from "./dom.js";

const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
export const cameBack = arrival?.type === "back_forward";
export const isReturn = cameBack || arrival?.type === "reload";

/**
 * Storage may be refused or full, and the page works without it.
 * @template T
 * @param {() => T} use
 */
export function ifAllowed(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @param {string} key Gives the text that this browser keeps under it, which may be none. */
export const recall = (key) => ifAllowed(() => localStorage.getItem(key)) ?? "";

/** @type {(key: string, text: string) => void} */
export const remember = (key, text) => ifAllowed(() => localStorage.setItem(key, text));

const changes = new EventTarget();
/** @type {Record<string, any> | undefined} */
let values;

/** What this page keeps. It is read when first needed, and stored as the reader leaves. */
function kept() {
  if (values) return values;
  const key = `monocalc.view.${location.pathname}`;
  const store = () => ifAllowed(() => sessionStorage.setItem(key, JSON.stringify(values)));
  addEventListener("pagehide", store);
  document.addEventListener("visibilitychange", store); // a phone may drop a tab without warning
  values = (isReturn && ifAllowed(() => JSON.parse(sessionStorage[key]))) || {};
  return /** @type {Record<string, any>} */ (values);
}

/**
 * Keep a value of the page's own through a reload. Gives what it was, if this is one.
 * @template Value
 * @param {string} name
 * @param {() => Value} current
 * @returns {Value | undefined}
 */
export function throughReload(name, current) {
  const earlier = kept()[name];
  kept()[name] = { toJSON: current };
  return earlier;
}

/** @param {Element} version */
function firstVersion(version) {
  const when = (/** @type {Element} */ part) => part.getAttribute("data-when") ?? "";
  const [usual] = all(`[data-when^="${when(version).split("=")[0]}="]`).map(when);
  while (when(version) !== usual && version.previousElementSibling) {
    version = version.previousElementSibling;
  }
  return version;
}

/**
 * A name that every version of a part shares: where the first of them is among its kind.
 * @param {Element} part
 * @param {string} kind
 */
function nameOf(part, kind) {
  /** @type {(root: ParentNode) => Element[]} */
  const within = (root) => all(kind, root);
  let version = part.closest("[data-when]");
  while (version) {
    part = within(firstVersion(version))[within(version).indexOf(part)] ?? part;
    version = version.parentElement?.closest("[data-when]") ?? null;
  }
  return `${kind} ${within(document).indexOf(part)}`;
}

/**
 * @template Value
 * @typedef {{ get: () => Value | undefined, set: (value: Value) => void }} Memory
 */

/**
 * @param {Element} part
 * @param {string} kind The selector that finds it and its like.
 * @param {() => void} [changed] Called when any version of the part sets a value.
 * @returns {Memory<any>}
 */
export function memoryOf(part, kind, changed) {
  const name = nameOf(part, kind);
  if (changed) changes.addEventListener(name, changed);
  return {
    get: () => kept()[name],
    set(value) {
      kept()[name] = value;
      changes.dispatchEvent(new Event(name));
    },
  };
}
