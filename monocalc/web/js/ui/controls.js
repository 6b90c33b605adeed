// What the reader presses or chooses in a tool: keys, switches, menus and files.

import { save } from "../base/dom.js";
import { say } from "../messages/words.js";
import { queryOf, writePosition } from "../rules/link.js";
import { setting } from "./parts.js";
import { h } from "./view.js";

/** @typedef {import("./view.js").Child} Child */

const [QUICK, NEAR] = [400, 24]; // between the two taps of a double tap: milliseconds, and pixels

/**
 * @param {Child} label
 * @param {() => unknown} onclick
 * @param {Record<string, any>} [attributes]
 */
export const button = (label, onclick, attributes = {}) =>
  h("button.key", { type: "button", onclick, ...attributes }, label);

/**
 * A button whose work a double tap must not repeat.
 * @type {typeof button}
 */
export function once(label, act, attributes = {}) {
  const onclick = (/** @type {MouseEvent} */ event) => {
    if (event.detail) ignoreSecondTap(event); // one made by the keyboard has no detail
    act();
  };
  return button(label, act, { ...attributes, onclick });
}

/** @param {MouseEvent} first The second must not press whatever has moved into the key's place. */
function ignoreSecondTap(first) {
  /** @param {MouseEvent} next */
  function swallow(next) {
    const isNear = Math.hypot(next.clientX - first.clientX, next.clientY - first.clientY) <= NEAR;
    if (next.detail && isNear && next.timeStamp - first.timeStamp <= QUICK) {
      next.stopPropagation();
      next.preventDefault();
    } else document.removeEventListener("click", swallow, true);
  }
  document.addEventListener("click", swallow, true);
}

/** @param {string} page A reader who has asked a translated site for English stays with it. */
export const toolAt = (page) => page + (location.pathname.match(/\ben\.html$/) ?? "");

/**
 * A link that takes a game to another tool.
 * @param {string} label
 * @param {string} page Its address from this one.
 * @param {import("../rules/position.js").Position} position
 * @param {Record<string, any>} [attributes]
 */
export const gameLink = (label, page, position, attributes = {}) =>
  h("a.key", { href: toolAt(page) + queryOf(writePosition(position)), ...attributes }, label);

/** The attributes of the key to press next. */
export const MAIN = { class: "key key--main" };

/** @type {<T>(values: T[], nameOf: (value: T) => Child) => [T, Child][]} For `segments` or a `menu`. */
export const optionsOf = (values, nameOf) => values.map((value) => [value, nameOf(value)]);

/**
 * A row of buttons, one of which is pressed.
 * @template T
 * @param {string} label
 * @param {[T, Child][]} options
 * @param {T} current
 * @param {(value: T) => void} choose
 */
export const segments = (label, options, current, choose) =>
  h(
    "div.segments",
    { role: "group", "aria-label": label },
    options.map(([value, text]) =>
      button(text, () => choose(value), { "aria-pressed": value === current }),
    ),
  );

/** @type {typeof segments} With their name beside them. */
export const picker = (label, ...rest) => setting(label, segments(label, ...rest));

/**
 * @param {string} label
 * @param {boolean} isOn
 * @param {(isOn: boolean) => void} set
 */
export function toggle(label, isOn, set) {
  const onchange = (/** @type {any} */ { target }) => set(target.checked);
  return h("label.setting", label, h("input", { type: "checkbox", checked: isOn, onchange }));
}

/**
 * @param {string} label
 * @param {number} value
 * @param {[number, number]} bounds
 * @param {(value: number) => void} set
 */
export function stepper(label, value, [least, most], set) {
  /** @type {(sign: string, word: string, to: number) => Child} */
  const step = (sign, word, to) => {
    const allowed = least <= to && to <= most;
    const attributes = { "aria-label": say(word, { label }), "aria-disabled": !allowed };
    return button(sign, () => allowed && set(to), attributes);
  };
  const shown = h("output", { "aria-label": label }, String(value));
  return h("div.stepper", step("−", "fewer", value - 1), shown, step("+", "more", value + 1));
}

/** @type {typeof stepper} With its name beside it. */
export const counter = (label, ...rest) => setting(label, stepper(label, ...rest));

/** @type {typeof segments} The same choice, from a list that drops down. */
export function menu(label, options, current, choose) {
  const onchange = (/** @type {any} */ { target }) => choose(options[target.selectedIndex][0]);
  const items = options.map(([value, text]) => h("option", { value }, text));
  return h("select.menu", { "aria-label": label, value: current, onchange }, items);
}

/**
 * A button that lets the reader choose a file.
 * @param {string} label
 * @param {string} id
 * @param {(file: File) => Promise<void>} open
 */
export function fileButton(label, id, open) {
  /** @param {{ target: HTMLInputElement }} event */
  async function onchange({ target }) {
    for (const file of target.files ?? []) await open(file);
    target.value = ""; // or choosing the same file again would do nothing
  }
  return [
    button(label, () => document.getElementById(id)?.click()),
    h("input", { type: "file", id, hidden: true, onchange }),
  ];
}

/** @type {(name: string, text: string) => void} */
export const download = (name, text) =>
  save(new Blob([text], { type: "application/octet-stream" }), name);

/** @type {(name: string, table: Record<string, unknown>) => Promise<void>} */
export async function downloadToml(name, table) {
  const { stringify } = await import("../../vendor/smol-toml/index.js");
  download(name, stringify(table));
}
