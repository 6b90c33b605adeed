// Save a chart as a picture that can stand alone: light, with its title, unit and source on it.

import { figureIn, paletteOf, plotly, styled } from "./charts.js";
import { element, one } from "./dom.js";

const WIDTH = 900;
const MARGIN = 28;
const INSIDE = WIDTH - 2 * MARGIN;
const PNG_SCALE = 2;
// A picture cannot load the site's fonts.
const FAMILY = "Helvetica, Arial, sans-serif";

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
 * Text in lines that fit the picture. A word longer than a line, such as an address, is cut.
 * @param {string} text
 * @param {string} font
 */
function wrapped(text, font) {
  const pen = Object.assign(penOf(element("canvas")), { font });
  const fits = (/** @type {string} */ line) => pen.measureText(line).width <= INSIDE;
  const lines = [""];
  for (const piece of text.split(/(?<= )/).flatMap((word) => (fits(word) ? [word] : [...word]))) {
    if (fits(lines.at(-1) + piece)) lines[lines.length - 1] += piece;
    else lines.push(piece);
  }
  return lines;
}

/**
 * The chart, whose axes give its units, between its caption and its source.
 * @param {HTMLElement} figure
 */
async function picture(figure) {
  const light = document.body.appendChild(element("div", { class: "light-palette" }));
  const colour = paletteOf(light);
  const plot = styled(figureIn(one(".chart", figure)), colour);
  const [paper, ink, muted] = ["--paper", "--ink", "--muted"].map(colour);
  light.remove();

  plot.layout.template.layout.font.family = FAMILY;
  const size = { width: INSIDE, height: plot.layout.height };
  const drawn = await (await plotly()).toImage(plot, {
    format: "svg",
    imageDataOnly: true,
    ...size,
  });
  const chart = new DOMParser().parseFromString(drawn, "image/svg+xml").documentElement;

  const title = one(".figure__title", figure).textContent ?? "";
  const parts = [
    shape("title", {}, title),
    shape("rect", { width: "100%", height: "100%", fill: paper }),
  ];
  let y = MARGIN / 2;
  /** @type {(text: string, pixels: number, fill: string, weight?: string) => void} */
  const write = (text, pixels, fill, weight = "normal") => {
    const font = { "font-family": FAMILY, "font-size": pixels, "font-weight": weight, fill };
    for (const line of wrapped(text, `${weight} ${pixels}px ${FAMILY}`)) {
      y += Math.round(1.45 * pixels);
      parts.push(shape("text", { x: MARGIN, y, ...font }, line));
    }
  };
  write(title, 22, ink, "bold");
  write(one(".figure__assumptions", figure).textContent ?? "", 15, muted);
  parts.push(shape("g", { transform: `translate(${MARGIN} ${y + MARGIN / 2})` }, chart));
  y += size.height + MARGIN;
  write(`Source: ${one("[data-source]", figure).dataset.source} (CC\xa0BY\xa04.0)`, 12, muted);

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
 * @param {string} format
 */
export async function saveChart(figure, format) {
  const svg = await picture(figure);
  const file = format === "png" ? await asPng(svg) : new Blob([svg], { type: "image/svg+xml" });
  if (!file) throw new Error("the picture is too large for this browser; try SVG.");
  const name = ["monocalc", figure.parentElement?.id, figure.dataset.when?.split("=")[1]];
  const download = `${name.filter(Boolean).join("-")}.${format}`;
  element("a", { href: URL.createObjectURL(file), download }).click();
}
