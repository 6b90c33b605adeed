// What the course's widgets share: finding their parts, and writing figures.

import { one } from "../base/dom.js";

/**
 * @param {number} value
 * @param {number} [digits]
 */
export const number = (value, digits = 0) =>
  value.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits });

/**
 * @param {number} share
 * @param {number} [digits]
 */
export const percent = (share, digits = 2) => `${number(100 * share, digits)}%`;

/** @param {number[]} terms */
export const sum = (terms) => terms.reduce((a, b) => a + b, 0);

/**
 * @param {number} count
 * @param {string} thing
 */
export const plural = (count, thing) => (count === 1 ? thing : `${thing}s`);

/**
 * Put each text in the part of a widget that is marked `data-say` with its name.
 * @param {HTMLElement} widget
 * @param {Record<string, string>} texts
 */
export function say(widget, texts) {
  for (const [name, text] of Object.entries(texts)) {
    one(`[data-say="${name}"]`, widget).textContent = text;
  }
}

/**
 * A widget's slider or list.
 * @param {HTMLElement} widget
 * @param {string} name
 * @returns {HTMLInputElement}
 */
export const control = (widget, name) => one(`[name="${name}"]`, widget);

/**
 * Handle the buttons of a widget that are marked `data-do`, by name.
 * @param {HTMLElement} widget
 * @param {Record<string, () => void>} actions
 */
export function buttons(widget, actions) {
  for (const [name, action] of Object.entries(actions)) {
    one(`[data-do="${name}"]`, widget).addEventListener("click", action);
  }
}

/** @param {number} sides */
export const die = (sides) => 1 + Math.floor(Math.random() * sides);
