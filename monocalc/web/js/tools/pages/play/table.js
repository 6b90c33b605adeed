// The middle of the board during a game: the players, the dice and the latest news.

import { BUS, MR_MONOPOLY } from "../../game/rules.js";
import { h } from "../../ui/view.js";
import { purses, titleDeed } from "../coach/figures.js";
import { cash } from "../game-data.js";
import { page } from "./state.js";

const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]]; // in a 3 × 3 grid
/** @type {Record<number, string>} */
const SIGNS = { [BUS]: "Bus", [MR_MONOPOLY]: "Mr." };

/** @param {number} die */
const pipsOf = (die) =>
  PIPS[die]?.map((pip) =>
    h("i", { style: `grid-area:${Math.floor(pip / 3) + 1}/${(pip % 3) + 1}` }),
  ) ?? String(die);

/** @param {import("./state.js").Scene} scene */
export function middle({ position, round, lastRound, dice, rolls, changes }) {
  const [first, second, speed] = dice;
  const faces = [
    ...[first, second].map((die) => die > 0 && h("span.die", {}, pipsOf(die))),
    speed > 0 && h("span.die.die--speed", {}, SIGNS[speed] ?? pipsOf(speed)),
  ];
  const latest = page.news.flatMap(({ paragraphs }) => paragraphs).at(-1) ?? [];
  return [
    h(
      "span.caption",
      {},
      `Round ${round}`,
      lastRound > 0 && ` of ${lastRound}`,
      position.pot > 0 && `, pot ${cash(position.pot)}`,
    ),
    purses(position, changes),
    h("div.dice", { key: rolls, "aria-hidden": true }, faces),
    page.square === undefined
      ? h("span.prompt.prompt--news", { "aria-hidden": true }, latest.slice(-3).join(" "))
      : h("span.prompt.prompt--news", { role: "status" }, titleDeed(position, page.square)),
  ];
}

/** All the news of the last few turns, which a screen reader reads as it comes. */
export const log = () =>
  h(
    "div.log",
    { role: "log", "aria-label": "What has happened", tabindex: 0 },
    h(
      "div",
      {},
      page.news.flatMap(({ turn, paragraphs }) =>
        paragraphs.map((sentences, at) =>
          h(
            "p",
            { key: `${turn}.${at}` },
            sentences.map((text) => h("span", {}, `${text} `)),
          ),
        ),
      ),
    ),
  );
