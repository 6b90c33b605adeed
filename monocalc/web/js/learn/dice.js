// Tallies of two dice beside the theory: rolled in the page, or by a class with real dice.

import { all, one } from "../base/dom.js";
import { throughReload } from "../base/memory.js";
import { buttons, die, number, percent, plural, say, sum } from "./widget.js";

/**
 * @param {HTMLElement} widget
 * @param {number[]} counts Of each total, from the lowest.
 */
function showTally(widget, counts) {
  const columns = all("[data-total]", widget);
  const rolls = sum(counts);
  const shares = counts.map((count) => rolls && count / rolls);
  const chances = columns.map(({ dataset }) => Number(dataset.chance));
  const tallest = Math.max(1.15 * Math.max(...chances), ...shares);
  for (const [at, column] of columns.entries()) {
    column.style.setProperty("--seen", `${shares[at] / tallest}`);
    column.style.setProperty("--expected", `${chances[at] / tallest}`);
    say(column, { share: percent(shares[at], 0) });
  }
  const mean = sum(columns.map(({ dataset }, at) => Number(dataset.total) * shares[at]));
  say(widget, {
    rolls: number(rolls),
    unit: plural(rolls, "roll"),
    mean: rolls ? number(mean, 2) : "–",
  });
}

/** @param {HTMLElement} widget */
function startRoller(widget) {
  const sides = Number(widget.dataset.sides);
  const counts = all("[data-total]", widget).map(() => 0);
  let doubles = 0;

  /** @param {string} last */
  function show(last) {
    showTally(widget, counts);
    say(widget, { last, doubles: sum(counts) ? percent(doubles / sum(counts), 1) : "–" });
  }

  /** @param {number} times */
  function roll(times) {
    let [a, b] = [sides, sides];
    for (let n = 0; n < times; n++) {
      [a, b] = [die(sides), die(sides)];
      counts[a + b - 2]++;
      doubles += Number(a === b);
    }
    for (const [index, face] of all(".die", widget).entries())
      face.dataset.face = `${[a, b][index]}`;
    show(`${a} and ${b} make ${a + b}${a === b ? ", a double" : ""}.`);
  }

  function reset() {
    counts.fill(0);
    doubles = 0;
    show("No rolls yet.");
  }

  buttons(widget, { once: () => roll(1), thousand: () => roll(1000), reset });
  reset();
}

/** @param {HTMLFormElement} form */
function startClass(form) {
  const boxes = /** @type {HTMLInputElement[]} */ (all("input", form));
  /** @type {number[][]} */
  const groups = [];
  groups.push(...(throughReload("class", () => groups) ?? []));

  function show() {
    const totals = boxes.map((_, at) => sum(groups.map((counts) => counts[at])));
    showTally(form, totals);
    say(form, { groups: `${groups.length} ${plural(groups.length, "pair")}` });
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const counts = boxes.map((box) => Number(box.value));
    if (sum(counts)) groups.push(counts);
    form.reset();
    boxes[0].focus();
    show();
  });
  buttons(form, {
    // Its counts go back into the boxes, to be mended.
    undo() {
      for (const [at, count] of (groups.pop() ?? []).entries()) boxes[at].value = `${count}`;
      show();
    },
  });
  show();
}

export function start() {
  startRoller(one("#roller"));
  startClass(one("#class"));
}
