// A chart or board as a picture that can stand alone: light, with its title, unit and source.

import { element, one } from "../base/dom.js";
import { figureIn, paletteOf, styled } from "./charts.js";
import { fetched } from "./files.js";
import { plotly } from "./plotly.js";

const WIDTH = 900;
const MARGIN = 28;
const INSIDE = WIDTH - 2 * MARGIN;
const PNG_SCALE = 2;
const FAMILY = "Helvetica, Arial, sans-serif"; // a picture cannot load the site's fonts

/** @param {HTMLCanvasElement} canvas */
const penOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, `${value}`);
  made.append(...children);
  return made;
}

/**
 * Text in lines that fit. A word longer than a line, such as an address, is cut.
 * @type {(text: string, font: string) => string[]}
 */
function wrapped(text, font) {
  const ruler = Object.assign(penOf(element("canvas")), { font });
  const fits = (/** @type {string} */ line) => ruler.measureText(line.trimEnd()).width <= INSIDE;
  const lines = [""];
  for (const piece of text.split(/(?<= )/).flatMap((word) => (fits(word) ? [word] : [...word]))) {
    if (fits(lines.at(-1) + piece)) lines[lines.length - 1] += piece;
    else lines.push(piece);
  }
  return lines;
}

/**
 * @param {HTMLElement} box
 * @param {import("./charts.js").Palette} colour
 */
async function chartPicture(box, colour) {
  const plot = styled(figureIn(box), colour);
  plot.layout.template.layout.font.family = FAMILY;
  const settings = {
    format: "svg",
    imageDataOnly: true,
    width: INSIDE,
    height: plot.layout.height,
  };
  const drawn = await (await plotly()).toImage(plot, settings);
  return new DOMParser().parseFromString(drawn, "image/svg+xml").documentElement;
}

/**
 * The chart, which gives its own units, between its caption and its source.
 * @param {HTMLElement} figure
 * @param {import("./charts.js").Palette} colour
 */
async function asSvg(figure, colour) {
  const drawn = await chartPicture(one(".chart", figure), colour);
  const [paper, ink, muted] = ["--paper", "--ink", "--muted"].map(colour);

  const title = one(".figure__title", figure).textContent ?? "";
  const parts = [
    shape("title", {}, title),
    shape("rect", { width: "100%", height: "100%", fill: paper }),
  ];
  let y = MARGIN / 2;
  /** @type {(text: string, pixels: number, fill: string, weight?: string) => void} */
  const write = (text, pixels, fill, weight = "normal") => {
    for (const line of wrapped(text, `${weight} ${pixels}px ${FAMILY}`)) {
      y += Math.round(1.45 * pixels);
      parts.push(
        shape(
          "text",
          { x: MARGIN, y, fill, "font-family": FAMILY, "font-size": pixels, "font-weight": weight },
          line,
        ),
      );
    }
  };
  write(title, 22, ink, "bold");
  write(one(".figure__assumptions", figure).textContent ?? "", 15, muted);
  parts.push(shape("g", { transform: `translate(${MARGIN} ${y + MARGIN / 2})` }, drawn));
  y += Number(drawn.getAttribute("height")) + MARGIN;
  write(one("[data-credit]", figure).dataset.credit ?? "", 12, muted);

  const height = y + MARGIN;
  const whole = shape("svg", { width: WIDTH, height, viewBox: `0 0 ${WIDTH} ${height}` }, ...parts);
  return new XMLSerializer().serializeToString(whole);
}

/**
 * @param {string} svg
 * @returns {Promise<Blob | null>}
 */
async function asPng(svg) {
  const image = element("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const [width, height] = [image.width * PNG_SCALE, image.height * PNG_SCALE];
  const canvas = Object.assign(element("canvas"), { width, height });
  penOf(canvas).drawImage(image, 0, 0, width, height);
  return new Promise((resolve) => canvas.toBlob(resolve));
}

/**
 * @param {HTMLElement} figure
 * @param {string} format PNG or SVG
 */
export async function picture(figure, format) {
  const light = document.body.appendChild(element("div", { class: "light-palette" }));
  const { picture: board } = one(".tools", figure).dataset; // which the build has drawn
  const drawing = board ? fetched(board) : asSvg(figure, paletteOf(light));
  const svg = await drawing.finally(() => light.remove());
  const file = format === "PNG" ? await asPng(svg) : new Blob([svg], { type: "image/svg+xml" });
  if (!file) throw new Error("the picture is too large for this browser. Try SVG.");
  return file;
}
