// A page's shaded board, drawn again as SVG in other colours.

import { all, one } from "../base/dom.js";
import { lettering, shape, widthOf, wrapped } from "./svg.js";

/** @typedef {import("./charts.js").Palette} Palette */
/** @typedef {{ x: number, y: number, width: number, height: number }} Box */

const FELT = "#e3efe2";
const [NAME_PIXELS, FIGURE_PIXELS] = [12.5, 15.5];
const [BAND, THIN_BAND] = [20, 7];
const RAMP = { width: 200, height: 16 };

/**
 * A colour between two, each written #rrggbb.
 * @type {(low: string, high: string, share: number) => string}
 */
function mixed(low, high, share) {
  const channels = [1, 3, 5].map((at) => {
    const [from, to] = [low, high].map((hex) => Number.parseInt(hex.slice(at, at + 2), 16));
    return Math.round(from + share * (to - from));
  });
  return `rgb(${channels.join(", ")})`;
}

/**
 * A square's box in two: its set's band, on the side of the board's middle, and the rest.
 * @type {(tile: HTMLElement, box: Box) => Box[]}
 */
function banded(tile, box) {
  if (!tile.style.getPropertyValue("--set")) return [box];
  const band = tile.dataset.kind === "street" ? BAND : THIN_BAND;
  const across = tile.matches(".tile--left, .tile--right");
  const [start, length] = /** @type {(keyof Box)[]} */ (across ? ["x", "width"] : ["y", "height"]);
  const rest = box[length] - band;
  const bandLast = tile.matches(".tile--left, .tile--top");
  return [
    { ...box, [start]: box[start] + (bandLast ? 0 : band), [length]: rest },
    { ...box, [start]: box[start] + (bandLast ? rest : 0), [length]: band },
  ];
}

/**
 * A square's name above its figure, as large as fits in the box.
 * @type {(tile: HTMLElement, box: Box) => Element[]}
 */
function words(tile, { x, y, width, height }) {
  const [name, figure] = [".tile__name", ".tile__figure"].map(
    (s) => one(s, tile).textContent ?? "",
  );
  const room = width - 6;
  const widest = Math.max(...name.split(" ").map((word) => widthOf(word, NAME_PIXELS)));
  const pixels = NAME_PIXELS * Math.min(1, (room - 1) / widest);
  const lines = wrapped(name, room, pixels).map((text) => ({ text, pixels, weight: "normal" }));
  const fit = Math.min(1, room / widthOf(figure, FIGURE_PIXELS, "bold"));
  if (figure) lines.push({ text: figure, pixels: FIGURE_PIXELS * fit, weight: "bold" });

  const needed = lines.reduce((sum, line) => sum + 1.2 * line.pixels, 0);
  const scale = Math.min(1, (height - 4) / needed);
  let top = y + (height - scale * needed) / 2;
  return lines.map((line) => {
    const size = scale * line.pixels;
    top += 1.2 * size;
    const at = { x: x + width / 2, y: top - 0.25 * size };
    return shape("text", { ...at, ...lettering(size, line.weight) }, line.text.trimEnd());
  });
}

/** @type {(tile: HTMLElement, size: number, colour: Palette) => Element} */
function square(tile, size, colour) {
  const { left, top, width: across, height: down } = tile.style;
  const [x, y, width, height] = [left, top, across, down].map(
    (share) => (size * Number.parseFloat(share)) / 100,
  );
  const box = { x, y, width, height };
  const [face, band] = banded(tile, box);
  const heat = Number(tile.style.getPropertyValue("--heat"));
  const fill = mixed(colour("--heat-low"), colour("--heat-high"), heat);
  const stroke = colour("--ink");
  const set = tile.style.getPropertyValue("--set");
  return shape(
    "g",
    {},
    shape("rect", { ...box, fill, stroke }),
    ...(band ? [shape("rect", { ...band, fill: set, stroke })] : []),
    ...words(tile, face),
  );
}

/**
 * What the shading counts, and the figures at its two ends.
 * @type {(board: HTMLElement, size: number, colour: Palette) => Element[]}
 */
function key(board, size, colour) {
  const [low, , high, unit] = one(".board__scale", board).children;
  const middle = size / 2;
  const stops = ["--heat-low", "--heat-high"].map((name, offset) =>
    shape("stop", { offset, "stop-color": colour(name) }),
  );
  const ramp = { ...RAMP, x: middle - RAMP.width / 2, y: middle, stroke: colour("--ink") };
  const ends = [low, high].map((end, side) => {
    const x = middle + (side ? 1 : -1) * (RAMP.width / 2 + 10);
    const at = { x, y: middle + 14, "text-anchor": side ? "start" : "end" };
    return shape("text", { ...at, ...lettering(16) }, end.textContent ?? "");
  });
  const lines = wrapped(unit.firstChild?.textContent ?? "", 0.6 * size, 19);
  return [
    shape("linearGradient", { id: "ramp" }, ...stops),
    shape("rect", { ...ramp, fill: "url(#ramp)" }),
    ...ends,
    ...lines.map((line, index) => {
      const y = middle - 25 * (lines.length - index);
      return shape("text", { x: middle, y, ...lettering(19) }, line);
    }),
  ];
}

/** @type {(board: HTMLElement, size: number, colour: Palette) => Element} */
export function boardPicture(board, size, colour) {
  const ink = colour("--ink");
  return shape(
    "svg",
    { width: size, height: size, overflow: "visible", fill: ink, "text-anchor": "middle" },
    shape("rect", { width: size, height: size, fill: FELT, stroke: ink, "stroke-width": 4 }),
    ...all(".tile", board).map((tile) => square(tile, size, colour)),
    ...key(board, size, colour),
  );
}
