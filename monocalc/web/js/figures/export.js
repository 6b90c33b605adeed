// A chart or board as a picture that can stand alone: light, with its title, unit and source.

import { element, one } from "../base/dom.js";
import { boardPicture } from "./board-picture.js";
import { figureIn, paletteOf, styled } from "./charts.js";
import { plotly } from "./plotly.js";
import { FAMILY, lettering, penOf, shape, wrapped } from "./svg.js";

const WIDTH = 900;
const MARGIN = 28;
const INSIDE = WIDTH - 2 * MARGIN;
const PNG_SCALE = 2;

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
 * The chart or board, which gives its own units, between its caption and its source.
 * @param {HTMLElement} figure
 * @param {import("./charts.js").Palette} colour
 */
async function asSvg(figure, colour) {
  const middle = one(".chart, .board", figure);
  const drawn = middle.matches(".board")
    ? boardPicture(middle, INSIDE, colour)
    : await chartPicture(middle, colour);
  const [paper, ink, muted] = ["--paper", "--ink", "--muted"].map(colour);

  const title = one(".figure__title", figure).textContent ?? "";
  const parts = [
    shape("title", {}, title),
    shape("rect", { width: "100%", height: "100%", fill: paper }),
  ];
  let y = MARGIN / 2;
  /** @type {(text: string, pixels: number, fill: string, weight?: string) => void} */
  const write = (text, pixels, fill, weight = "normal") => {
    for (const line of wrapped(text, INSIDE, pixels, weight)) {
      y += Math.round(1.45 * pixels);
      parts.push(shape("text", { x: MARGIN, y, fill, ...lettering(pixels, weight) }, line));
    }
  };
  write(title, 22, ink, "bold");
  write(one(".figure__assumptions", figure).textContent ?? "", 15, muted);
  parts.push(shape("g", { transform: `translate(${MARGIN} ${y + MARGIN / 2})` }, drawn));
  y += Number(drawn.getAttribute("height")) + MARGIN;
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
 * @param {string} format PNG or SVG
 */
export async function picture(figure, format) {
  const light = document.body.appendChild(element("div", { class: "light-palette" }));
  const svg = await asSvg(figure, paletteOf(light)).finally(() => light.remove());
  const file = format === "PNG" ? await asPng(svg) : new Blob([svg], { type: "image/svg+xml" });
  if (!file) throw new Error("the picture is too large for this browser. Try SVG.");
  return file;
}
