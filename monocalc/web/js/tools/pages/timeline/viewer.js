// One step of a game: the keys that move between steps, the players, and what happened.

import { button, section } from "../../ui/controls.js";
import { playerName } from "../../ui/pieces.js";
import { h } from "../../ui/view.js";
import { chance } from "../../ui/words.js";
import { cash } from "../game-data.js";
import { isDeal } from "./film.js";
import { haggling, outcome } from "./haggling.js";

/** @typedef {import("./film.js").Frame} Frame */

/**
 * @param {Frame[]} frames
 * @param {number} step
 * @param {(step: number, isNeighbour: boolean) => void} go
 * @param {import("../../ui/view.js").Child} [middle] Another key.
 */
export function stepKeys(frames, step, go, middle) {
  /** @type {(label: string, to: number, isNeighbour?: boolean) => import("../../ui/view.js").View} */
  const jump = (label, to, isNeighbour = false) =>
    button(label, () => to in frames && go(to, isNeighbour), { "aria-disabled": !(to in frames) });
  return h(
    "div.segments",
    { role: "group", "aria-label": "Steps" },
    jump(
      "Previous deal",
      frames.findLastIndex((frame, at) => at < step && isDeal(frame)),
    ),
    jump("← Back", step - 1, true),
    middle,
    jump("Next →", step + 1, true),
    jump(
      "Next deal",
      frames.findIndex((frame, at) => at > step && isDeal(frame)),
    ),
  );
}

/** @param {Frame} frame */
const storyOf = ({ lines }) => (lines?.length ? lines : ["The game is about to begin."]);

/**
 * For the middle of the board.
 * @param {Frame} frame
 */
export function scoreboard(frame) {
  const { position, chances, round, offers } = frame;
  const seats = position.players.map((player, seat) =>
    h(
      "div.seat.seat--scored",
      {},
      playerName(position, seat),
      h("b", {}, player.isOut ? "Out" : chance(chances[seat])),
      h("span", {}, cash(player.cash)),
    ),
  );
  return [
    h("span.caption", {}, `Round ${round}: chance of winning`),
    h("div.seats", {}, seats),
    h(
      "span.prompt.prompt--story",
      { "aria-hidden": true },
      offers ? outcome(frame) : storyOf(frame).join(" "),
    ),
  ];
}

/** @param {Frame} frame */
export const whatHappened = (frame) =>
  frame.offers
    ? section(isDeal(frame) ? "A deal" : "Haggling", haggling(frame))
    : section(
        `Round ${frame.round}`,
        storyOf(frame).map((line) => h("p", {}, line)),
      );
