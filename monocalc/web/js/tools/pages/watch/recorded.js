// The three games that the first release recorded. People keep links to them, so they never change.

import { positionOf } from "../../game/position.js";
import { InputError, whole } from "../../game/values.js";
import { menu } from "../../ui/controls.js";
import { h } from "../../ui/view.js";
import { names } from "./players.js";

/**
 * @typedef {object} Written
 * @property {number} next
 * @property {(number[] | null)[]} players Cash, place, tries and jail cards; null once bankrupt.
 * @property {number[][]} deeds Square, owner and state, of those that have changed.
 */

const FILE = new URL("../../../../recorded-games.json", import.meta.url);
const MARKS = ["71ac245c", "3c6fda19", "17bcc6a8"]; // what links name them by

/** @type {import("../watch.js").Source} */
export const recorded = {
  read(link) {
    const game = link.field("game", (text) => whole(text, 1, MARKS.length), 1);
    if (link.field("of", String, MARKS[game - 1]) === MARKS[game - 1]) return game;
    link.all("step");
    link.problems.push("The link is to a recording that this site does not have.");
    return game;
  },
  write: (game, step) => Object.entries({ game, step, of: MARKS[game - 1] }),
  actions: (game, watch) => [
    menu(
      "Game",
      MARKS.map((_, at) => [at + 1, `Recorded game ${at + 1}`]),
      game,
      (game) => watch(Number(game)),
    ),
    h("a.key", { href: "../watch/" }, "Live game"),
  ],
  async steps(game) {
    /** @type {(Written & import("../timeline/film.js").Step)[][]} */
    const games = await fetch(FILE)
      .then((response) => response.json())
      .catch(() => {
        throw new InputError("The recorded games could not be downloaded. Reload the page.");
      });
    /** @type {Map<number, number[]>} */
    const titles = new Map();
    return games[game - 1].map((step) => {
      for (const [deed, ...title] of step.deeds) titles.set(deed, title);
      const players = step.players.map((figures, seat) => {
        const [cash, at, jailTries, jailCards] = figures ?? [0, 0, 0, 0];
        const held = [...titles].filter(([, [owner]]) => owner === seat);
        const deeds = Object.fromEntries(held.map(([deed, [, state]]) => [deed, state]));
        return { name: names[seat], cash, at, jailTries, jailCards, deeds, isOut: !figures };
      });
      return { ...step, position: { ...positionOf(players), next: step.next } };
    });
  },
};
