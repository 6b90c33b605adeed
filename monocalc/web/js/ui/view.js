// Describe a part of the page afresh. Preact changes only what differs, so that focus stays put.

import { Component, h as create, render } from "../../vendor/preact/preact.js";
import { say } from "../messages/words.js";

/**
 * @typedef {import("../../vendor/preact/preact.js").VNode} View
 * @typedef {View | string | null | false | undefined | Children} Child
 * @typedef {Child[]} Children
 */

/**
 * A view is not one: Preact gives it no constructor.
 * @param {any} value
 * @returns {value is Record<string, any>}
 */
const isPlainObject = (value) => value?.constructor === Object;

/**
 * An element. Strings among its children stay text; an absent child keeps its place.
 * @param {string} name A tag, and any classes: `p.hint`.
 * @param {Record<string, any> | Child} [first] Its attributes, or its first child if it has none.
 * @param {...Child} rest
 */
export function h(name, first, ...rest) {
  const [tag, ...classes] = name.split(".");
  const [attributes, children] = isPlainObject(first) ? [first, rest] : [{}, [first, ...rest]];
  return create(tag, { class: classes.join(" ") || undefined, ...attributes }, ...children);
}

/**
 * Make an element's contents match these children.
 * @param {Element} parent
 * @param {...Child} children
 */
export const fill = (parent, ...children) => render(children, parent);

/** @type {(message: string, views: Record<string, Child>, about?: object) => Child} With views in it. */
export function mixed(message, views, about = {}) {
  const marks = Object.keys(views).map((name) => [name, `\0${name}\0`]); // no text holds a NUL
  const parts = say(message, { ...about, ...Object.fromEntries(marks) }).split("\0");
  return parts.map((part, at) => (at % 2 ? views[part] : part));
}

/** @extends {Component<any, any>} */
class KeepingNote extends Component {
  async componentDidMount() {
    const isKept = await navigator.storage?.persist?.().catch(() => false);
    this.setState({ isAtRisk: !isKept });
  }

  render() {
    return this.state.isAtRisk && h("p.hint", say(this.props.message));
  }
}

/** Safari may clear the storage of a site that goes unused. Ask it not to, or else say so. */
export const keepingNote = (message = "may-clear-game") => create(KeepingNote, { message });
