// A person's deeds, each with what can be done to it now.

import { deedsOf, HOTEL, stateName } from "../../game/position.js";
import { raisable } from "../../money/income.js";
import { button, once, placeName } from "../../ui/controls.js";
import { h } from "../../ui/view.js";
import { cash, edition } from "../game-data.js";
import { answer } from "./flow.js";

/**
 * @param {import("../../game/position.js").Player} player
 * @param {import("../../../engine/table.js").Ask} ask
 */
export function deedList(player, { legal, liftCosts }) {
  const can = (/** @type {number} */ deed) => legal.filter(({ square }) => square === deed);
  const canBuild = (/** @type {number} */ deed) =>
    Number(
      edition.groups.some(
        ({ deeds }) =>
          deeds.includes(deed) &&
          deeds.every((other) => other in player.deeds) &&
          edition.squares[deed].house > 0,
      ),
    );
  const rows = deedsOf(player)
    .sort((a, b) => canBuild(b) - canBuild(a))
    .map((deed) => {
      const [square, state] = [edition.squares[deed], player.deeds[deed]];
      const raised = `+${cash(raisable(square, state) - raisable(square, state - 1))}`;
      /** @type {Record<string, string>} */
      const labels = {
        build: `${state === HOTEL - 1 ? "Hotel" : "House"} ${cash(-square.house)}`,
        sell: `Sell ${raised}`,
        mortgage: `Mortgage ${raised}`,
        lift: `Pay off ${cash(-liftCosts[deed])}`,
      };
      // The key that undoes a tap keeps a place of its own, so that none slides under a finger.
      const keys = [
        ["sell", "mortgage"],
        ["build", "lift"],
      ].map((actions) => {
        const move = can(deed).find(({ action }) => actions.includes(action));
        if (!move) return h("span");
        const name = { "aria-label": `${labels[move.action]}: ${edition.labels[deed]}` };
        return (move.action === "build" ? button : once)(
          labels[move.action],
          () => answer(move),
          name,
        );
      });
      return h(
        "li",
        { key: deed },
        h("span", {}, placeName(edition, deed), h("small", {}, stateName(state))),
        keys,
      );
    });
  return h("ul.deeds", { "aria-label": "Your properties" }, rows);
}
