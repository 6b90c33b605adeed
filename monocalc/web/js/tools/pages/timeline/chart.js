// Each player's chance of winning through a game, with a slider across it.

import { badge, colourOf } from "../../ui/pieces.js";
import { h } from "../../ui/view.js";
import { isDeal } from "./film.js";

/**
 * @param {import("./film.js").Frame[]} frames
 * @param {number} step
 * @param {(step: number) => void} go
 * @param {{ step: number, pick: () => void }[]} [mistakes]
 */
export function chart(frames, step, go, mistakes = []) {
  const last = Math.max(frames.length - 1, 1);
  const { position, chances, round } = frames[step];
  /** @param {number} at */
  const left = (at) => `left:${(100 * at) / last}%`;
  /** @type {(seat: number, until: number, name: string) => import("../../ui/view.js").View} */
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
    isDeal(frame) ? { step: at, pick: () => go(at) } : [],
  );
  /** @type {(name: string, signs: typeof mistakes) => import("../../ui/view.js").Child} */
  const strip = (name, signs) => {
    // The signs are small and crowded, so a tap anywhere on their strip picks the nearest.
    const onclick = (/** @type {any} */ { currentTarget, clientX }) => {
      const { x, width } = currentTarget.getBoundingClientRect();
      const away = (/** @type {{ step: number }} */ sign) =>
        Math.abs(x + (width * sign.step) / last - clientX);
      signs.toSorted((a, b) => away(a) - away(b))[0].pick();
    };
    const drawn = signs.map((sign) => h(name, { style: left(sign.step) }));
    return signs.length > 0 && h("div.race__signs", { onclick, "aria-hidden": true }, drawn);
  };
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
    h("div.race__plot", {}, lines, h("i.race__now", { style: left(step) }), marks, slider),
    strip("i.race__deal", deals),
    strip("i.race__mistake", mistakes),
    h(
      "div.race__rounds",
      {},
      h("span", {}, "Round 1"),
      h("span", {}, h("i.race__deal"), " a deal"),
      mistakes.length > 0 && h("span", {}, h("i.race__mistake"), " a mistake"),
      h("span", {}, `Round ${frames[frames.length - 1].round}`),
    ),
  );
}
