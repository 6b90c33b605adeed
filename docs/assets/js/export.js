// Save a chart as a picture that can stand alone: light, with its title, unit and source on it.

import { figureIn, paletteOf, plotly, styled } from "./charts.js";
import { element, one } from "./dom.js";

const WIDTH = 900;
const LINE = 17;
const LETTERS_A_LINE = 135;

/**
 * Text in lines that fit the picture, escaped for plotly.
 * @param {string} text
 * @param {number} letters
 */
function lines(text, letters) {
  const found = text.match(new RegExp(`\\S.{0,${letters}}(?=\\s|$)|\\S{1,${letters}}`, "g")) ?? [];
  return found.map((line) => line.replaceAll("&", "&amp;").replaceAll("<", "&lt;"));
}

/**
 * @param {HTMLElement} figure
 * @param {string} format
 */
export async function saveChart(figure, format) {
  const light = document.body.appendChild(element("div", { class: "light-palette" }));
  const { data, layout } = styled(figureIn(one(".chart", figure)), paletteOf(light));
  light.remove();

  const title = lines(one(".figure__title", figure).textContent ?? "", LETTERS_A_LINE / 2);
  const source = lines(`Source: ${one("[data-citation]", figure).textContent}`, LETTERS_A_LINE);
  const room = 60 + 24 * title.length + LINE * source.length;
  Object.assign(layout, {
    width: WIDTH,
    height: layout.height + room + 30,
    font: { ...layout.font, family: "Helvetica, Arial, sans-serif" },
    margin: { l: 24, r: 60, b: 24, ...layout.margin, t: room + 30 },
    title: {
      text: `<b>${title.join("<br>")}</b>`,
      subtitle: { text: source.join("<br>"), font: { size: 12 } },
      font: { size: 19 },
      x: 0.02,
      xanchor: "left",
      y: 1 - 30 / (layout.height + room + 30),
      yanchor: "top",
    },
  });
  const filename = `monocalc-${figure.parentElement?.id}-${figure.dataset.when?.split("=")[1] ?? "all"}`;
  const size = { width: WIDTH, height: layout.height, scale: format === "png" ? 2 : 1 };
  await (await plotly()).downloadImage({ data, layout }, { format, filename, ...size });
}
