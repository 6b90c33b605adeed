// Watch the chances spread from a square, roll by roll, until they reach the long run.

import { withStay } from "../base/choices.js";
import { one } from "../base/dom.js";
import { after, longRun, startingBoard } from "./chain.js";
import { buttons, control, percent, plural, say, sum } from "./widget.js";

export function start() {
  const MILLISECONDS_A_ROLL = 550;
  const { board, from, showChances } = startingBoard("spread", show);
  const slider = control(board, "rolls");
  let playing = 0;

  function show() {
    const chances = after(slider.valueAsNumber, from());
    const apart = sum(longRun().map((share, at) => Math.abs(chances[at] - share)));
    showChances(chances);
    say(board, {
      rolls: `${slider.value} ${plural(slider.valueAsNumber, "roll")}`,
      misplaced: percent(apart / 2),
    });
  }

  /** @param {boolean} on */
  function play(on) {
    clearInterval(playing);
    playing = on ? setInterval(advance, MILLISECONDS_A_ROLL) : 0;
    say(board, { play: on ? "Pause" : "Play" });
    // A screen reader could not keep up with the film.
    one("[aria-live]", board).setAttribute("aria-live", on ? "off" : "polite");
  }

  function advance() {
    slider.value = slider.value === slider.max ? "0" : `${slider.valueAsNumber + 1}`;
    if (slider.value === slider.max) play(false);
    show();
  }

  buttons(board, {
    play: () => play(!playing),
    roll() {
      play(false);
      advance();
    },
  });
  slider.addEventListener("input", () => {
    play(false);
    show();
  });
  withStay(show);
}
