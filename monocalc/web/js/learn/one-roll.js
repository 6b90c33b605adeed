// Put the token on any square, and see where its next roll can end.

import { withStay } from "../base/choices.js";
import { after, startingBoard } from "./chain.js";
import { control, percent, say } from "./widget.js";

export function start() {
  const { board, inJail, from, showChances } = startingBoard("next-roll", show);
  const doubles = control(board, "doubles");

  function show() {
    // Going to jail ends the turn, so a prisoner has no doubles to count.
    doubles.disabled = from() === inJail;
    if (doubles.disabled) doubles.value = "0";
    const chances = after(1, from(), Number(doubles.value));
    showChances(chances);
    say(board, { places: `${chances.filter(Boolean).length}`, jail: percent(chances[inJail]) });
  }

  doubles.addEventListener("input", show);
  withStay(show);
}
