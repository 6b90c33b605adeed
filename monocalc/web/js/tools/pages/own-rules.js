// The rules that a game is played by: the edition's, the site's jail switch, and its file's own.

import { stay } from "../../base/choices.js";
import { under } from "../game/edition.js";
import { h } from "../ui/view.js";
import { listing } from "../ui/words.js";
import { edition } from "./game-data.js";

/** @typedef {import("../game/position.js").Position} Position */

/** @param {Position} position */
export function played({ rules }) {
  const own = under(edition, { jail: stay(), ...rules });
  return own.rules.doubles_survive_jail ? under(own, { jail: "short" }) : own;
}

/** @param {Position} position The model needs no training for the Speed Die or the clock. */
export function rulesNotes({ rules: { speed_die: _, rounds: __, ...rules } }) {
  const own = listing(Object.entries(rules).map(([name, value]) => `${name} = ${value}`));
  const rough = `This game has its own rules: ${own}. The chances of winning are less accurate here, because the bots learned the usual rules.`;
  return (
    own &&
    h(
      "p.notice",
      {},
      rough,
      rules.free_parking_pot && " The incomes leave out the Free Parking pot.",
    )
  );
}
