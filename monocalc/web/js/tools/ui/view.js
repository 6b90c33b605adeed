// Describe a part of the page afresh. Preact changes only what differs, so that focus stays put.

import { h as create, render } from "../../../vendor/preact/preact.js";

/**
 * @typedef {import("../../../vendor/preact/preact.js").VNode} View
 * @typedef {View | string | null | false | undefined} Child
 */

/**
 * An element. Strings among its children stay text; an absent child keeps its place.
 * @param {string} name A tag, and any classes: `p.hint`.
 * @param {Record<string, any>} [attributes]
 * @param {...(Child | Child[])} children
 */
export function h(name, attributes = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  return create(tag, { class: classes.join(" ") || undefined, ...attributes }, ...children);
}

/**
 * Make an element's contents match these children.
 * @param {Element} parent
 * @param {...(Child | Child[])} children
 */
export const fill = (parent, ...children) => render(children, parent);
