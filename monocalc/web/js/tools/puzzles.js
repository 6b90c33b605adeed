// Puzzles: a decision from a bots' game, with the move that was made and a clearly better one.

import { one } from "../base/dom.js";
import { ifAllowed } from "../base/memory.js";
import { say, Told } from "../messages/words.js";
import { positionOf, turnOrder } from "../rules/position.js";
import { purses } from "../ui/board.js";
import { button, gameLink, MAIN, menu, once, strong } from "../ui/controls.js";
import { Page } from "../ui/tool.js";
import { fill, h, keepingNote } from "../ui/view.js";

/** @typedef {import("../engine/adviser.js").Verdict} Puzzle */

const TOPICS = ["", "reply", "bid", "build", "debt", "jail"];
const KEY = "monocalc.puzzles";

/** @param {Puzzle} puzzle It stays the same if puzzles are added or dropped. */
const nameOf = ({ topic, round, first, position }) =>
  [topic, round, first, position.players[0].cash].join(".");

/** @typedef {{ puzzles: Puzzle[], isOwnEdition: boolean }} Own */

/** @extends {Page<Own>} */
class Puzzles extends Page {
  /** By name: "1" for each that was solved at the first try, and "0" for each that was not. */
  results = new URLSearchParams();
  /** @type {{ topic: string, puzzle: Puzzle, isRight?: boolean, square?: number }} */
  state = { topic: "", puzzle: this.next("") };

  /** Take in the answers that are stored, of which another tab may have added some. */
  catchUp() {
    const stored = new URLSearchParams(ifAllowed(() => localStorage.getItem(KEY)) ?? "");
    for (const [name, result] of stored) this.results.set(name, result);
  }

  /** @param {string} topic Gives its next that has not been tried, or else simply the next. */
  next(topic) {
    const { puzzles } = this.site;
    const at = puzzles.indexOf(this.state?.puzzle) + 1;
    const queue = [...puzzles.slice(at), ...puzzles.slice(0, at)].filter(
      (p) => !topic || p.topic === topic,
    );
    this.catchUp();
    return queue.find((other) => !this.results.has(nameOf(other))) ?? queue[0];
  }

  /** @param {string} topic */
  moveOn = (topic) => {
    this.state = { topic, puzzle: this.next(topic) };
    this.draw();
    this.board.bringIntoView();
  };

  /** @param {boolean} isRight */
  choose(isRight) {
    const [{ state, results }, name] = [this, nameOf(this.state.puzzle)];
    state.isRight ??= isRight;
    this.catchUp();
    if (!results.has(name)) results.set(name, String(Number(isRight)));
    ifAllowed(() => localStorage.setItem(KEY, String(results)));
    this.draw();
  }

  draw() {
    const [{ board, site }, { topic, puzzle, isRight, square }] = [this, this.state];
    const [{ position, loss, margin, round }, told] = [
      puzzle,
      new Told(puzzle.phrases, puzzle.position),
    ];
    const [isAnswered, better] = [isRight !== undefined, told.joined("verdict")];
    const tried = site.puzzles.map((other) => this.results.get(nameOf(other))).filter(Boolean);
    // In the order of the alphabet, which says nothing of which is right.
    const choices = [better, told.joined("played")].sort().map((words) =>
      once(words, () => this.choose(words === better), {
        "aria-pressed": isRight === (words === better),
        "aria-disabled": isAnswered,
      }),
    );
    const standing = positionOf(turnOrder(position).map((seat) => position.players[seat]));
    const outcome = isAnswered && [
      strong(isRight ? say("right") : say("wrong", { choice: better })),
      ` ${told.joined("reason")} ${say("bot-chose-worse", { chance: loss, margin })}`,
    ];
    /** @type {[string, string][]} */
    const topics = TOPICS.map((topic) => [topic, say("puzzle-topic", { topic })]);
    const keys = [
      button(
        say(isAnswered ? "next-puzzle" : "skip"),
        () => this.moveOn(topic),
        isAnswered ? MAIN : {},
      ),
      menu(say("topic"), topics, topic, this.moveOn),
      isAnswered &&
        site.isOwnEdition &&
        gameLink(say("open-in-your-game"), "../../tools/your-game/", standing),
    ];
    board.show(position, puzzle.marked);
    fill(
      board.centre,
      h("span.caption", {}, say("puzzle-at", { count: site.puzzles.indexOf(puzzle) + 1, round })),
      purses(position),
      h(
        "span.prompt",
        { role: "status" },
        square === undefined ? say("tap-for-rents") : board.titleDeed(position, square),
      ),
    );
    const score = {
      count: tried.length,
      most: site.puzzles.length,
      right: tried.filter((r) => r === "1").length,
    };
    const asked = h(
      "h2",
      { "aria-live": "polite" },
      `${told.joined("situation")} ${say("which-is-better")}`,
    );
    fill(
      one("#tool-panel"),
      h(
        "section.question",
        { "aria-label": say("puzzle") },
        asked,
        h("div.choices", {}, choices),
        h("p", { role: "status" }, outcome),
        h("div.keys", {}, keys),
      ),
      h("p.hint", {}, say("puzzle-score", score)),
      tried.length > 0 && keepingNote("may-clear-score"),
    );
  }
}

export function start() {
  const page = new Puzzles();
  page.board.onTap((square) => {
    page.state.square = square;
    page.draw();
  });
  page.draw();
}
