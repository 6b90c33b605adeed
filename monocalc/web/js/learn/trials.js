// Simulate Project Euler 84 many times over, and count the runs that find the right string.

import { element, one, pageData } from "../base/dom.js";
import { buttons, control, die, percent, say } from "./widget.js";

export function start() {
  /** @typedef {{ string: string, risks: number[] }} Theory */
  /** @type {{ runs: number, rolls: number[], jail: number, endings: [number, number][][], dice: Record<string, Theory> }} */
  const problem = pageData("problem");
  const ROLLS_BETWEEN_PAUSES = 500_000;
  const widget = one("#trials");
  const results = one(".trials", widget);
  let batch = 0; // raised to abandon the runs in hand

  /** @param {number} square */
  function finish(square) {
    const endings = problem.endings[square];
    let left = endings.length > 1 ? Math.random() : 0;
    for (const [end, chance] of endings) {
      left -= chance;
      if (left < 0) return end;
    }
    return square;
  }

  /**
   * A token that tallies its visits.
   * @param {number} sides
   */
  function newToken(sides) {
    const visits = problem.endings.map(() => 0);
    let [square, doubles] = [0, 0];
    return {
      /** @param {number} rolls */
      walk(rolls) {
        for (let roll = 0; roll < rolls; roll++) {
          const first = die(sides);
          const second = die(sides);
          doubles = first === second ? doubles + 1 : 0;
          square = doubles === 3 ? problem.jail : finish((square + first + second) % visits.length);
          doubles %= 3;
          visits[square]++;
        }
      },
      modalString() {
        const order = [...visits.keys()].sort((a, b) => visits[b] - visits[a]);
        return order.slice(0, 3).reduce((text, top) => text + `${top}`.padStart(2, "0"), "");
      },
    };
  }

  function settings() {
    const [sides, length] = ["sides", "rolls"].map((name) => Number(control(widget, name).value));
    const { string, risks } = problem.dice[sides];
    return { sides, string, rolls: problem.rolls[length], risk: risks[length] };
  }

  function clear() {
    const { string, risk } = settings();
    batch++;
    results.replaceChildren(...Array.from({ length: problem.runs }, () => element("li")));
    const sure = percent(Math.min(0.99, Math.floor(100 * (1 - risk)) / 100), 0);
    const promise =
      risk < 0.5
        ? `at least about ${sure} of runs of this length should find it`
        : "this is too few rolls to rely on";
    say(widget, { theory: `The right string is ${string}. In theory, ${promise}.`, score: "" });
  }

  async function run() {
    clear();
    const [mine, { sides, string, rolls }] = [batch, settings()];
    let right = 0;
    say(widget, { score: "Rolling…" });
    for (const result of results.children) {
      const token = newToken(sides);
      for (let left = rolls; left > 0; left -= ROLLS_BETWEEN_PAUSES) {
        token.walk(Math.min(left, ROLLS_BETWEEN_PAUSES));
        await new Promise((resume) => setTimeout(resume));
        if (batch !== mine) return;
      }
      const found = token.modalString();
      right += Number(found === string);
      result.className = found === string ? "right" : "wrong";
      result.textContent = `${found} ${found === string ? "✓" : "✗"}`;
    }
    say(widget, { score: `${right} of ${problem.runs} runs found the right string.` });
  }

  buttons(widget, { run });
  widget.addEventListener("input", clear);
  clear();
}
