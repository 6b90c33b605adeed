// Your game: the Speed Die and the clock, and where to move after a Bus or three of a kind.

import { withPlayer } from "../../game/edits.js";
import { BUS, MOST_ROUNDS, speedDieFault } from "../../game/rules.js";
import { whole } from "../../game/values.js";
import { fold, gameLink, menu, setting, strong, toggle } from "../../ui/controls.js";
import { field } from "../../ui/field.js";
import { playerMenu } from "../../ui/pieces.js";
import { h } from "../../ui/view.js";
import { otherChoices } from "../coach/choices.js";
import { aboutLanding } from "../coach/reasons.js";
import { edition } from "../game-data.js";
import { played } from "../own-rules.js";

/**
 * @typedef {import("../../ui/tool.js").Tool<import("../your-game.js").State>} Tool
 * @typedef {import("../../../engine/adviser.js").Answer} Answer
 */

/** @param {Tool} tool */
export function waysToPlay(tool) {
  const { position } = tool.state;
  const { rules } = played(position);
  /** @param {import("../../game/edition.js").Rules} changes */
  const set = (changes) => {
    const own = Object.entries({ ...tool.state.position.rules, ...changes });
    const differing = own.filter(([name, value]) => value !== edition.rules[name]);
    tool.change({ position: { ...tool.state.position, rules: Object.fromEntries(differing) } });
  };
  const [left, begins] = ["Rounds left, this one included", "First player in each round"];
  return fold(
    "Speed Die and round limit",
    (rules.speed_die || !speedDieFault(played(position))) &&
      toggle("Speed Die", rules.speed_die, (speed_die) => set({ speed_die })),
    position.players.map(
      ({ name, firstLap = false }, seat) =>
        rules.speed_die &&
        toggle(`${name} has yet to pass Go`, firstLap, (firstLap) =>
          tool.change({ position: withPlayer(position, seat, { firstLap }) }),
        ),
    ),
    setting(
      `${left} (0 for no limit)`,
      field(left, rules.rounds, (text) => set({ rounds: whole(text || 0, 0, MOST_ROUNDS) })),
    ),
    rules.rounds > 0 &&
      setting(
        begins,
        playerMenu(begins, position, position.starter ?? 0, (starter) =>
          tool.change({ position: { ...position, starter } }),
        ),
      ),
  );
}

/**
 * The decisions to put to the adviser: the Bus, and three of a kind.
 * @param {import("../your-game.js").State} state
 */
export function throwsOf({ position, seat, bus }) {
  if (!played(position).rules.speed_die || position.players[seat].firstLap) return [];
  return [
    { seat, asked: "bus", dice: [...bus, BUS] },
    { seat, asked: "triple", dice: [2, 2, 2] },
  ];
}

/**
 * @param {Tool} tool
 * @param {Answer[]} answers To `throwsOf`.
 */
export function whereToMove(tool, [forBus, forTriple]) {
  const { position, seat, bus } = tool.state;
  /** @type {[number, string][]} */
  const faces = Array.from({ length: played(position).rules.sides }, (_, at) => [
    at + 1,
    `${at + 1}`,
  ]);
  const dice = bus.map((die, at) =>
    menu(`White die ${at + 1}`, faces, die, (face) =>
      tool.look({ bus: bus.with(at, Number(face)) }),
    ),
  );
  /** @param {Answer} answer */
  const advice = (answer) => {
    const { square } = answer.options[answer.base];
    return [
      h(
        "p",
        {},
        strong(`Move to ${edition.labels[square]}.`),
        ` ${aboutLanding(position, seat, square)}`,
      ),
      otherChoices(answer, seat, (option) => `Moving to ${edition.labels[option.square]}`),
    ];
  };
  const onward = gameLink("Odds of each square", "../from-here/", { ...position, next: seat });
  return (
    forBus &&
    h(
      "div",
      {},
      setting(h("h3", {}, "If you roll the Bus and"), h("span.keys", {}, dice)),
      advice(forBus),
      setting(h("h3", {}, "If you roll three of a kind"), onward),
      advice(forTriple),
    )
  );
}
