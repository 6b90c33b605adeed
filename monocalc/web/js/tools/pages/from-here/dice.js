// From here: the usual dice, or the Speed Die on its own or in a given game.

import { stay } from "../../../base/choices.js";
import { ask } from "../../../engine/engine.js";
import { findPlace, under } from "../../game/edition.js";
import { faults } from "../../game/position.js";
import { readPosition, writePosition } from "../../game/position-link.js";
import { speedDieFault } from "../../game/rules.js";
import { truth } from "../../game/values.js";
import { buildChain } from "../../odds/chain.js";
import { soughtFor } from "../../odds/steering.js";
import { setting, toggle } from "../../ui/controls.js";
import { lastGame } from "../../ui/last-game.js";
import { playerMenu } from "../../ui/pieces.js";
import { h } from "../../ui/view.js";
import { data, edition } from "../game-data.js";

/**
 * @typedef {import("../from-here.js").State} State
 * @typedef {import("../../game/position.js").Position} Position
 * @typedef {Pick<State, "hasSpeedDie" | "position">} Dice
 */

const ON_ITS_OWN =
  "Mr. Monopoly moves the token on to the next property, and both landings count. After the Bus or three of a kind, the player picks a move at random.";
const IN_A_GAME =
  "Mr. Monopoly's move depends on who owns what in your game, and both landings count. After the Bus or three of a kind, the player picks the move that looks best.";

/** @type {{ key: string, chain: import("../../odds/chain.js").Chain } | undefined} */
let latest;

/** @param {Position | undefined} position */
const ifSound = (position) =>
  position && !faults(under(edition, { speed_die: true }), position).length ? position : undefined;

/** @param {import("../../game/link.js").LinkReader} link */
export function readDice(link) {
  const given = link.all("player").length ? readPosition(edition, link) : undefined;
  const position = ifSound(given);
  if (given && !position)
    link.problems.push(
      "The position in the link could not happen in a real game, so it was left out.",
    );
  const isAsked = link.field("speed_die", truth, Boolean(given) || edition.rules.speed_die);
  const start = position?.players[position.next].at ?? 0;
  const at = link.field("at", (text) => findPlace(edition, text), start);
  return { at, hasSpeedDie: isAsked && !speedDieFault(edition), position };
}

/**
 * @param {Dice} dice
 * @returns {import("../../game/link.js").Fields}
 */
export const writeDice = ({ hasSpeedDie, position }) => [
  ...Object.entries(hasSpeedDie === edition.rules.speed_die ? {} : { speed_die: `${hasSpeedDie}` }),
  ...(position && hasSpeedDie ? writePosition(position) : []),
];

/** @param {Dice} dice */
export async function chainFor({ hasSpeedDie, position: game }) {
  const position = hasSpeedDie ? game : undefined;
  const own = position && { ...position.rules, doubles_survive_jail: false };
  const played = under(edition, { ...own, jail: stay(), speed_die: hasSpeedDie });
  const key = JSON.stringify([played.rules, position]);
  if (latest?.key !== key) {
    const chain = buildChain(played, position && (await steeringIn(played, position)));
    latest = { key, chain };
  }
  return latest.chain;
}

/**
 * @param {import("../../game/edition.js").Edition} played
 * @param {Position} position
 * @returns {Promise<import("../../odds/steering.js").Steering>}
 */
async function steeringIn(played, position) {
  const seat = position.next;
  const [worth] = await ask(data.setup, "steering", [{ position, seat }]);
  return { sought: soughtFor(played, position, seat), worth: (place, to) => worth[place][to] };
}

/** @param {import("../../ui/tool.js").Tool<State>} tool */
export function diceFields(tool) {
  const { hasSpeedDie, position } = tool.state;
  const game = position ?? ifSound(lastGame(edition));
  /** @param {Position} position */
  const follow = (position) => {
    const { at, jailTries: tries } = position.players[position.next];
    tool.change({ position, at, tries });
  };
  return h(
    "div",
    {},
    !speedDieFault(edition) &&
      toggle("Speed Die", hasSpeedDie, (hasSpeedDie) => tool.change({ hasSpeedDie })),
    hasSpeedDie && [
      game &&
        toggle("Use the game entered in Your game", Boolean(position), (isOn) =>
          isOn ? follow(game) : tool.change({ position: undefined }),
        ),
      position &&
        setting(
          "Player",
          playerMenu("Player", position, position.next, (next) => follow({ ...position, next })),
        ),
      h("p.hint", {}, position ? IN_A_GAME : ON_ITS_OWN),
    ],
  );
}
