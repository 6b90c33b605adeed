// Puzzles: a decision from a bots' game, with the move that was made and a clearly better one.

import { one } from "../../base/dom.js";
import { ifAllowed } from "../../base/memory.js";
import { positionOf, turnOrder } from "../game/position.js";
import { button, gameLink, MAIN, menu, once, strong } from "../ui/controls.js";
import { keepingNote } from "../ui/keeping-note.js";
import { showPosition } from "../ui/pieces.js";
import { bringIntoView, centre, onTap } from "../ui/tiles.js";
import { fill, h } from "../ui/view.js";
import { chanceBy } from "../ui/words.js";
import { choiceInWords, pickedIn, reasonFor, situation } from "./coach/choices.js";
import { purses, titleDeed } from "./coach/figures.js";
import { data } from "./game-data.js";

/** @typedef {import("../../engine/reviews.js").Verdict} Puzzle */

const TOPICS = {
  "": "All puzzles",
  reply: "Trading",
  bid: "Bidding",
  build: "Building",
  debt: "Raising cash",
  jail: "Jail",
};
const KEY = "monocalc.puzzles";

/** @param {Puzzle} puzzle It stays the same if puzzles are added or dropped. */
const nameOf = ({ topic, round, first, position }) =>
  [topic, round, first, position.players[0].cash].join(".");

/** By name: "1" for each puzzle that was solved at the first try, and "0" for each that was not. */
const results = new URLSearchParams();
catchUp();

/** @type {{ topic: string, puzzle: Puzzle, isRight?: boolean, square?: number }} */
let state = { topic: "", puzzle: nextAfter(undefined, "") };

/** Take in the answers that are stored, of which another tab may have added some. */
function catchUp() {
  const stored = new URLSearchParams(ifAllowed(() => localStorage.getItem(KEY)) ?? "");
  for (const [name, result] of stored) results.set(name, result);
}

/**
 * The next of a topic that has not been tried, or else simply the next.
 * @param {Puzzle | undefined} puzzle
 * @param {string} topic
 */
function nextAfter(puzzle, topic) {
  const at = puzzle ? data.puzzles.indexOf(puzzle) + 1 : 0;
  const queue = [...data.puzzles.slice(at), ...data.puzzles.slice(0, at)].filter(
    (other) => !topic || other.topic === topic,
  );
  return queue.find((other) => !results.has(nameOf(other))) ?? queue[0];
}

/** @param {string} topic */
function moveOn(topic) {
  state = { topic, puzzle: nextAfter(state.puzzle, topic) };
  draw();
  bringIntoView();
}

/** @param {boolean} isRight */
function choose(isRight) {
  if (state.isRight !== undefined) return;
  state.isRight = isRight;
  catchUp();
  if (!results.has(nameOf(state.puzzle)))
    results.set(nameOf(state.puzzle), String(Number(isRight)));
  ifAllowed(() => localStorage.setItem(KEY, String(results)));
  draw();
}

function draw() {
  const { topic, puzzle, isRight, square } = state;
  const { position, best, played, loss, margin, round } = puzzle;
  const [isAnswered, tried] = [
    isRight !== undefined,
    data.puzzles.map((other) => results.get(nameOf(other))),
  ];
  // In the order of the alphabet, which says nothing of which is right.
  const choices = [best, played]
    .map((outcome) => ({ words: choiceInWords(puzzle, outcome), isBest: outcome === best }))
    .sort((a, b) => a.words.localeCompare(b.words))
    .map(({ words, isBest }) =>
      once(words, () => choose(isBest), {
        "aria-pressed": isRight === isBest,
        "aria-disabled": isAnswered,
      }),
    );
  const standing = positionOf(turnOrder(position).map((seat) => position.players[seat]));

  showPosition(position, { chosen: pickedIn(puzzle) });
  fill(
    centre,
    h("span.caption", {}, `Puzzle ${data.puzzles.indexOf(puzzle) + 1}, round ${round}`),
    purses(position),
    h(
      "span.prompt",
      { role: "status" },
      square === undefined ? "Tap a property to see its rents." : titleDeed(position, square),
    ),
  );
  fill(
    one("#tool-panel"),
    h(
      "section.question",
      { "aria-label": "Puzzle" },
      h("h2", { "aria-live": "polite" }, `${situation(puzzle)} Which is better?`),
      h("div.choices", {}, choices),
      h(
        "p",
        { role: "status" },
        isAnswered && [
          strong(isRight ? "Right." : `Not this time. Better: ${choiceInWords(puzzle, best)}.`),
          ` ${reasonFor(puzzle, best, played)} The bot made the worse choice, which lowers ${chanceBy(loss, margin)}.`,
        ],
      ),
      h(
        "div.keys",
        {},
        button(isAnswered ? "Next puzzle" : "Skip", () => moveOn(topic), isAnswered ? MAIN : {}),
        menu("Topic", Object.entries(TOPICS), topic, moveOn),
        isAnswered &&
          data.isOwnEdition &&
          gameLink("Open in Your game", "../../tools/your-game/", standing),
      ),
    ),
    h(
      "p.hint",
      {},
      `You have tried ${tried.filter(Boolean).length} of the ${tried.length} puzzles, and got ${tried.filter((result) => result === "1").length} right first time.`,
    ),
    results.toString() && keepingNote("Your score would then start again."),
  );
}

onTap((square) => {
  state.square = square;
  draw();
});
draw();
