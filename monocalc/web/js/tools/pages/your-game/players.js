// Your game: the fields for what is not on the board.

import { inJail } from "../../game/edition.js";
import { addPlayer, removePlayer, withPlayer } from "../../game/edits.js";
import { FEWEST_PLAYERS, jailCardsIn, MOST_PLAYERS, newPlayer } from "../../game/position.js";
import { MOST_JAIL_TURNS } from "../../game/rules.js";
import { line, whole } from "../../game/values.js";
import { button, once, section, setting, stepper } from "../../ui/controls.js";
import { field } from "../../ui/field.js";
import { badge, playerMenu } from "../../ui/pieces.js";
import { h } from "../../ui/view.js";
import { edition } from "../game-data.js";

/**
 * @param {import("../../ui/tool.js").Tool<import("../your-game.js").State>} tool
 * @param {import("../../ui/view.js").View} onward The link to follow once the game is entered.
 */
export function playerFields(tool, onward) {
  const { position } = tool.state;
  const { players } = position;
  /** @type {(seat: number, changes: object, gesture?: string) => void} */
  const set = (seat, changes, gesture) =>
    tool.change({ position: withPlayer(tool.state.position, seat, changes) }, gesture);

  const rows = players.map(({ name, cash }, seat) => {
    const unnamed = newPlayer(edition, seat).name;
    const remove = () => tool.replace({ position: removePlayer(position, seat), seat: 0 });
    return h(
      "div.player",
      {},
      badge(position, seat),
      field(`Name of player ${seat + 1}`, name, (text) =>
        set(seat, { name: line(text.trim() || unnamed) }, `name${seat}`),
      ),
      field(
        `Cash of ${name}`,
        cash,
        (text) => set(seat, { cash: whole(text || 0) }, `cash${seat}`),
        edition,
      ),
      players.length > FEWEST_PLAYERS && once("×", remove, { "aria-label": `Remove ${name}` }),
    );
  });
  const jailFields = players.flatMap(({ name, at, jailTries, jailCards }, seat) => {
    const [cards, tries] = [
      `Get Out of Jail cards held by ${name}`,
      `Failed tries for doubles by ${name}`,
    ];
    return [
      jailCardsIn(edition) + jailCards > 0 &&
        setting(
          cards,
          stepper(cards, jailCards, [0, Math.max(jailCardsIn(edition), jailCards)], (jailCards) =>
            set(seat, { jailCards }),
          ),
        ),
      at === inJail(edition) &&
        setting(
          tries,
          stepper(tries, jailTries, [0, MOST_JAIL_TURNS - 1], (jailTries) =>
            set(seat, { jailTries }),
          ),
        ),
    ];
  });
  const add = () => tool.change({ position: addPlayer(edition, position), seat: players.length });
  return section(
    "Players and cash",
    h("div", {}, rows),
    h("div.keys", {}, players.length < MOST_PLAYERS && button("Add a player", add), onward),
    h(
      "details.fold",
      {},
      h(
        "summary",
        {},
        edition.jail === null ? "Whose turn it is" : "Whose turn it is, and jail cards",
      ),
      setting(
        "Rolls next",
        playerMenu("Rolls next", position, position.next, (next) =>
          tool.change({ position: { ...position, next } }),
        ),
      ),
      jailFields,
    ),
  );
}
