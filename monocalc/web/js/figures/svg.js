// Shapes and text for a picture that is saved as a file.

import { element } from "../base/dom.js";

// A picture cannot load the site's fonts.
export const FAMILY = "Helvetica, Arial, sans-serif";

/** @param {HTMLCanvasElement} canvas */
export const penOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
export function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, `${value}`);
  made.append(...children);
  return made;
}

/** @type {(pixels: number, weight?: string) => Record<string, string | number>} */
export const lettering = (pixels, weight = "normal") => ({
  "font-family": FAMILY,
  "font-size": pixels,
  "font-weight": weight,
});

/** @type {(text: string, pixels: number, weight?: string) => number} */
export function widthOf(text, pixels, weight = "normal") {
  const ruler = penOf(element("canvas"));
  ruler.font = `${weight} ${pixels}px ${FAMILY}`;
  return ruler.measureText(text.trimEnd()).width;
}

/**
 * Text in lines of at most this width. A word longer than a line, such as an address, is cut.
 * @type {(text: string, width: number, pixels: number, weight?: string) => string[]}
 */
export function wrapped(text, width, pixels, weight) {
  const fits = (/** @type {string} */ line) => widthOf(line, pixels, weight) <= width;
  const lines = [""];
  for (const piece of text.split(/(?<= )/).flatMap((word) => (fits(word) ? [word] : [...word]))) {
    if (fits(lines.at(-1) + piece)) lines[lines.length - 1] += piece;
    else lines.push(piece);
  }
  return lines;
}
