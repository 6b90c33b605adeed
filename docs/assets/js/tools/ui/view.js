// Describe a part of the page afresh, and change only what differs, so that focus stays put.

/** @typedef {Node | string | null | false | undefined} Child */

/** A field is in here until its own input has been shown, so that its text and caret are left alone. */
export const typedIn = new Set();

const DRAWN = ["svg", "polyline"];
const HANDLERS = ["onclick", "oninput", "onchange", "onfocus"];

/**
 * A new element. Strings among its children stay text; an absent child keeps its place.
 * @param {string} name A tag, and any classes: `p.hint`.
 * @param {Record<string, any>} [attributes]
 * @param {...(Child | Child[])} children
 */
export function h(name, attributes = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const space = `http://www.w3.org/${DRAWN.includes(tag) ? "2000/svg" : "1999/xhtml"}`;
  const made = /** @type {HTMLElement} */ (document.createElementNS(space, tag));
  made.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes)) {
    if (HANDLERS.includes(key)) Reflect.set(made, key, value);
    else if (key.startsWith("aria-") && value !== undefined) made.setAttribute(key, value);
    else if (value !== false && value !== undefined) made.setAttribute(key, value);
  }
  made.append(...children.flat().map((child) => child || ""));
  return made;
}

/**
 * Make an element's contents match these children.
 * @param {Element} parent
 * @param {...(Child | Child[])} children
 */
export function fill(parent, ...children) {
  matchChildren(parent, h("div", {}, ...children));
}

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function matchChildren(old, fresh) {
  const [had, wanted] = [[...old.childNodes], [...fresh.childNodes]];
  for (const extra of had.slice(wanted.length)) extra.remove();
  for (const [at, node] of wanted.entries()) {
    const was = had[at];
    if (!was) old.append(node);
    else if (was.nodeName !== node.nodeName) was.replaceWith(node);
    else if (was instanceof Element && node instanceof Element) match(was, node);
    else if (was.nodeValue !== node.nodeValue) was.nodeValue = node.nodeValue;
  }
}

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function match(old, fresh) {
  if (old.id !== fresh.id) return old.replaceWith(fresh);
  if (old.hasAttribute("data-draft")) return; // holds what was typed and could not be used
  for (const { name } of [...old.attributes]) {
    if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (name !== "open" && old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  for (const key of HANDLERS) Reflect.set(old, key, Reflect.get(fresh, key));
  const value = Reflect.get(fresh, "value");
  matchChildren(old, fresh);

  if (old.matches("select, input:not([type=file])") && !typedIn.has(old))
    Reflect.set(old, "value", value);
}
