// A position file's own rules. The tools follow those that leave the odds as they are; the tables
// that the build exports do not hold for the others.

import { stay } from "../../choices.js";
import { under } from "../game/edition.js";
import { warning } from "../ui/controls.js";
import { h } from "../ui/view.js";
import { listing } from "../ui/words.js";
import { edition } from "./game-data.js";

/** @typedef {import("../game/position.js").Position} Position */

const FOLLOWED = ["free_parking_pot", "double_salary_on_go", "auctions", "jail_rent_share"];

/** @param {Position} position */
export function played({ rules }) {
  const followed = Object.entries(rules).filter(([name]) => FOLLOWED.includes(name));
  return under(edition, { ...Object.fromEntries(followed), jail: stay() });
}

/** @param {Position} position */
export function rulesNotes({ rules }) {
  const [followed, ignored] = [true, false].map((wanted) =>
    listing(
      Object.keys(rules)
        .filter((name) => FOLLOWED.includes(name) === wanted)
        .map((name) => `${name} = ${rules[name]}`),
    ),
  );
  const remedy = "For figures that follow every rule, give the file to monocalc advise or trade.";
  const rough = `This game has ${followed}. The chances of winning do not allow for that.`;
  return [
    ignored && warning(`These figures leave out this game's ${ignored}.`, [remedy]),
    followed && h("p.notice", {}, rough, rules.free_parking_pot && " Incomes leave out the pot."),
  ];
}
