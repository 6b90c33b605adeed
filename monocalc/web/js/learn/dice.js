// Roll two dice, once or a thousand times, and compare the tally with the theory.

import { all, one } from "../base/dom.js";
import { buttons, die, number, percent, plural, say } from "./widget.js";

export function start() {
  const widget = one("#roller");
  const sides = Number(widget.dataset.sides);
  const columns = all("[data-total]", widget);
  const likeliest = Math.max(...columns.map((column) => Number(column.dataset.chance)));

  /** @type {Map<number, number>} */
  const tally = new Map();
  let doubles = 0;

  /** @param {number} times */
  function roll(times) {
    let faces = [sides, sides];
    for (let n = 0; n < times; n++) {
      faces = [die(sides), die(sides)];
      const total = faces[0] + faces[1];
      tally.set(total, (tally.get(total) ?? 0) + 1);
      doubles += Number(faces[0] === faces[1]);
    }
    for (const [index, face] of all(".die", widget).entries())
      face.dataset.face = `${faces[index]}`;
    const kind = faces[0] === faces[1] ? ", a double" : "";
    show(`${faces[0]} and ${faces[1]} make ${faces[0] + faces[1]}${kind}.`);
  }

  /** @param {string} last */
  function show(last) {
    const rolls = [...tally.values()].reduce((a, b) => a + b, 0);
    const moved = [...tally].reduce((sum, [total, count]) => sum + total * count, 0);
    const tallest = Math.max(
      1.15 * likeliest,
      ...[...tally.values()].map((count) => count / rolls),
    );
    for (const column of columns) {
      const share = rolls && (tally.get(Number(column.dataset.total)) ?? 0) / rolls;
      column.style.setProperty("--seen", `${share / tallest}`);
      column.style.setProperty("--expected", `${Number(column.dataset.chance) / tallest}`);
      say(column, { share: percent(share, 0) });
    }
    say(widget, {
      last,
      rolls: number(rolls),
      unit: plural(rolls, "roll"),
      mean: rolls ? number(moved / rolls, 2) : "–",
      doubles: rolls ? percent(doubles / rolls, 1) : "–",
    });
  }

  function reset() {
    tally.clear();
    doubles = 0;
    show("No rolls yet.");
  }

  buttons(widget, { once: () => roll(1), thousand: () => roll(1000), reset });
  reset();
}
