// Draw each chart as it scrolls into view, in the page's colours. plotly.js is loaded only then.

import { all, element, one } from "../base/dom.js";
import { memoryOf } from "../base/memory.js";
import { plotly, plotlyAtOnce } from "./plotly.js";
import { onPaper, PAPER_WIDTH } from "./printing.js";

/** @typedef {{ data: Record<string, any>[], layout: Record<string, any> }} Figure */
/** @typedef {(name: string) => string} Palette */
/** @typedef {{ hidden: string[], ranges: Record<string, number[]> }} View What the reader chose. */

const CHART = ".chart";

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
 * A figure with each `var(--name)` replaced by its colour.
 * @param {Figure} figure
 * @param {Palette} colour
 * @returns {Figure}
 */
export function styled(figure, colour) {
  return JSON.parse(JSON.stringify(figure), (_, value) => {
    const name = typeof value === "string" && /^var\((--[\w-]+)\)$/.exec(value)?.[1];
    return (name && colour(name)) || value;
  });
}

/** @type {Map<HTMLElement, import("../base/memory.js").Memory<View>>} */
const views = new Map();
/** @type {Set<HTMLElement>} Those that have been in view, and so should be drawn. */
const wanted = new Set();

/**
 * The figure that the build put in a box, as the reader has zoomed it and with what they hid.
 * @param {HTMLElement} box
 * @returns {Figure}
 */
export function figureIn(box) {
  const figure = JSON.parse(one("script", box).textContent ?? "");
  const { hidden = [], ranges = {} } = views.get(box)?.get() ?? {};
  for (const trace of figure.data) if (hidden.includes(trace.name)) trace.visible = "legendonly";
  for (const [axis, range] of Object.entries(ranges)) {
    figure.layout[axis] = { ...figure.layout[axis], range, autorange: false };
  }
  return figure;
}

/**
 * @param {any} plot A box in which plotly has drawn.
 * @returns {View}
 */
function viewOf({ data, layout }) {
  const zoomed = ["xaxis", "yaxis"].filter(
    (axis) => layout[axis]?.fixedrange === false && !layout[axis].autorange,
  );
  return {
    hidden: data.flatMap((/** @type {any} */ t) => (t.visible === "legendonly" ? [t.name] : [])),
    ranges: Object.fromEntries(zoomed.map((axis) => [axis, layout[axis].range])),
  };
}

/**
 * Say, in a chart's place, why it is not there.
 * @param {HTMLElement} box
 * @param {...(Node | string)} words
 */
function say(box, ...words) {
  const csv = box.closest(".figure")?.querySelector("a[href$='.csv']");
  const [href, download] = ["href", "download"].map((name) => csv?.getAttribute(name) ?? "");
  const link = csv ? [element("a", { href, download }, "Download its figures (CSV)")] : [];
  const note =
    box.querySelector(".chart__note") ??
    box.appendChild(element("div", { class: "chart__note", role: "status" }));
  note.replaceChildren(...words, ...link);
}

/** @param {HTMLElement} box */
async function draw(box) {
  const plot = /** @type {any} */ (box);
  if (!plot.layout) say(box, "Loading the chart…");
  try {
    const library = await plotly();
    await document.fonts.ready;
    const { data, layout } = styled(figureIn(box), paletteOf(box));
    const canDrag = layout.dragmode === "zoom" && matchMedia("(any-pointer: fine)").matches;
    await library.react(box, data, layout, {
      displayModeBar: canDrag,
      modeBarButtons: [["zoom2d", "pan2d", "zoomIn2d", "zoomOut2d", "autoScale2d"]],
      doubleClick: layout.dragmode === "zoom" && "autosize",
      displaylogo: false,
      showSendToCloud: false,
    });
  } catch {
    const again = element("button", { type: "button" }, "Try again");
    again.addEventListener("click", drawMissing);
    return say(box, "This chart could not be loaded.", again);
  }
  const note = box.querySelector(".chart__note");
  if (!note) return;
  note.remove();
  for (const change of ["plotly_restyle", "plotly_relayout"]) {
    plot.on(change, (/** @type {object} */ what) => {
      if (!("autosize" in what)) views.get(box)?.set(viewOf(plot));
    });
  }
  new ResizeObserver(async () => box.clientWidth && (await plotly()).Plots.resize(box)).observe(
    box,
  );
  if (all(".chart__note button").length) drawMissing();
}

function drawMissing() {
  for (const box of wanted) if (box.querySelector(".chart__note button")) draw(box);
}

export function start() {
  const approaching = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) {
        if (!isIntersecting || !(target instanceof HTMLElement)) continue;
        approaching.unobserve(target);
        wanted.add(target);
        draw(target);
      }
    },
    { rootMargin: "100px" },
  );

  for (const box of all(`${CHART}:has(> script)`)) {
    // A hidden version is drawn again when it is next shown.
    const view = memoryOf(box, CHART, () => box.clientWidth || approaching.observe(box));
    views.set(box, view);
    approaching.observe(box);
    // plotly would take a swipe for a drag. Without it the page scrolls, and a tap still points.
    box.addEventListener("touchstart", (event) => event.stopPropagation(), {
      capture: true,
      passive: true,
    });
  }

  addEventListener("online", drawMissing);
  new MutationObserver(() => wanted.forEach(draw)).observe(document.body, {
    attributeFilter: ["data-md-color-scheme"],
  });

  // On paper a chart is a light picture that scales to the sheet, seen on the screen or not.
  onPaper(CHART, (box, copy) => {
    const library = plotlyAtOnce();
    const { data, layout } = styled(figureIn(box), paletteOf(copy));
    const easel = copy.appendChild(element("div"));
    // The drawing is done by the time that this returns; only the tidying waits.
    library
      .newPlot(easel, data, { ...layout, width: PAPER_WIDTH }, { staticPlot: true })
      .then(() => setTimeout(library.purge, 0, easel));
    const svg = new DOMParser().parseFromString(library.Snapshot.toSVG(easel), "image/svg+xml");
    svg.documentElement.setAttribute("viewBox", `0 0 ${PAPER_WIDTH} ${layout.height}`);
    easel.replaceWith(svg.documentElement);
  });
}
