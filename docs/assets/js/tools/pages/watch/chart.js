// Each player's chance of winning through a game, with a slider across it.

import { badge, colourOf } from "../../ui/pieces.js";
import { h } from "../../ui/view.js";
import { isDeal } from "./film.js";

/**
 * @param {import("./film.js").Frame[]} frames
 * @param {number} step
 * @param {(step: number) => void} go
 */
export function chart(frames, step, go) {
  const last = frames.length - 1;
  const { position, chances, round } = frames[step];
  /** @param {number} at */
  const left = (at) => `left:${(100 * at) / last}%`;
  /** @type {(seat: number, until: number, name: string) => Element} */
  const line = (seat, until, name) => {
    const points = frames
      .slice(0, until + 1)
      .map((f, at) => `${at},${(1 - f.chances[seat]).toFixed(3)}`);
    return h(name, { points: points.join(" "), style: colourOf(seat) });
  };
  const lines = h(
    "svg",
    { viewBox: `0 0 ${last} 1`, preserveAspectRatio: "none", "aria-hidden": true },
    chances.map((_, seat) => line(seat, last, "polyline.ahead")),
    chances.map((_, seat) => line(seat, step, "polyline")),
  );
  const deals = frames.flatMap((frame, at) =>
    isDeal(frame) ? [h("i.race__deal", { style: left(at) })] : [],
  );
  const marks = chances.map((chance, seat) =>
    h("span.race__mark", { style: `${left(step)};bottom:${100 * chance}%` }, badge(position, seat)),
  );
  const slider = h("input", {
    type: "range",
    min: 0,
    max: last,
    value: step,
    "aria-label": "Step",
    "aria-valuetext": `Step ${step} of ${last}, round ${round}`,
    oninput: (/** @type {any} */ event) => go(Number(event.target.value)),
  });
  const scale = ["100%", "50%", "0%"].map((text) => h("span", {}, text));
  return h(
    "div.race",
    {},
    h("div.race__scale", {}, scale),
    h(
      "div.race__plot",
      {},
      lines,
      h("div", {}, deals),
      h("i.race__now", { style: left(step) }),
      marks,
      slider,
    ),
    h(
      "div.race__rounds",
      {},
      h("span", {}, "Round 1"),
      h("span", {}, h("i.race__deal"), " a deal"),
      h("span", {}, `Round ${frames[last].round}`),
    ),
  );
}
