// Draw each chart as it scrolls into view, in the page's colours. plotly.js is loaded only then.

import { all, element, one } from "./dom.js";

/** @typedef {{ data: object[], layout: Record<string, any> }} Figure */
/** @typedef {(name: string) => string} Palette */

/** @type {Promise<any> | undefined} */
let loading;

export function plotly() {
  loading ??= new Promise((resolve, reject) => {
    const src = new URL("../vendor/plotly.min.js", import.meta.url).href;
    const script = element("script", { src });
    script.onload = () => resolve(/** @type {any} */ (window).Plotly);
    script.onerror = () => reject(new Error("The charts' library could not be loaded."));
    document.head.append(script);
  });
  return loading;
}

/**
 * The colours in force on an element.
 * @param {Element} part
 * @returns {Palette}
 */
export function paletteOf(part) {
  const style = getComputedStyle(part);
  return (name) => style.getPropertyValue(name).trim();
}

/**
 * A figure in the house style, with each `var(--name)` replaced by its colour.
 * @param {Figure} figure
 * @param {Palette} colour
 * @returns {Figure}
 */
export function styled(figure, colour) {
  const axis = {
    automargin: true,
    gridcolor: "var(--rule)",
    zerolinecolor: "var(--muted)",
    ticklabelstandoff: 4,
    title: { standoff: 8, font: { size: 13, color: "var(--muted)" } },
  };
  const house = {
    font: { family: '"Source Sans", system-ui, sans-serif', size: 13, color: "var(--ink)" },
    paper_bgcolor: "var(--paper)",
    plot_bgcolor: "var(--paper)",
    colorway: ["var(--accent)", "var(--contrast)", "var(--muted)", "#1769c2", "#f7941d"],
    margin: { l: 8, r: 12, t: 12, b: 8 },
    legend: { orientation: "h", x: 0, y: 1.02, yanchor: "bottom" },
    dragmode: false,
    xaxis: axis,
    yaxis: axis,
  };
  const whole = { data: figure.data, layout: { template: { layout: house }, ...figure.layout } };
  return JSON.parse(JSON.stringify(whole), (_, value) => {
    const name = typeof value === "string" && /^var\((--[\w-]+)\)$/.exec(value)?.[1];
    return (name && colour(name)) || value;
  });
}

/** @type {Map<HTMLElement, Figure>} */
const drawn = new Map();

/**
 * Draw a figure in a box, or redraw it, and keep it in step with light and dark mode.
 * @param {HTMLElement} box
 * @param {Figure} figure
 */
export async function draw(box, figure) {
  drawn.set(box, figure);
  const library = await plotly();
  await document.fonts.ready;
  const { data, layout } = styled(drawn.get(box) ?? figure, paletteOf(box));
  await library.react(box, data, layout, {
    displayModeBar: layout.dragmode === "zoom",
    modeBarButtons: [["zoom2d", "pan2d", "zoomIn2d", "zoomOut2d", "resetScale2d"]],
    displaylogo: false,
    showSendToCloud: false,
  });
  resizing.observe(box);
}

/**
 * The figure that the build put in a box.
 * @param {HTMLElement} box
 * @returns {Figure}
 */
export const figureIn = (box) => drawn.get(box) ?? JSON.parse(one("script", box).textContent ?? "");

const resizing = new ResizeObserver(async (entries) => {
  const library = await plotly();
  for (const { target } of entries) if (target.clientWidth) library.Plots.resize(target);
});

const approaching = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      if (!isIntersecting || !(target instanceof HTMLElement)) continue;
      approaching.unobserve(target);
      draw(target, figureIn(target));
    }
  },
  { rootMargin: "100px" },
);
for (const box of all(".chart:has(> script)")) approaching.observe(box);

new MutationObserver(() => {
  for (const [box, figure] of drawn) draw(box, figure);
}).observe(document.body, { attributeFilter: ["data-md-color-scheme"] });
