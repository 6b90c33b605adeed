// Puzzles: a decision from a bots' game, with two answers of which one is clearly better.

import { copyText } from "../base/clipboard.js";
import { one } from "../base/dom.js";
import { recall, remember } from "../base/memory.js";
import { say, Told, YOU } from "../messages/words.js";
import { withPlayer } from "../rules/edits.js";
import { survivors } from "../rules/position.js";
import { reasonIn } from "../ui/advice.js";
import { purses } from "../ui/board.js";
import { button, gameLink, MAIN, menu, once, optionsOf } from "../ui/controls.js";
import { strong, warning } from "../ui/parts.js";
import { Page } from "../ui/tool.js";
import { fill, h, keepingNote } from "../ui/view.js";

/**
 * @typedef {Pick<import("../engine/adviser.js").Verdict, "position" | "marked" | "round" | "margin">
 *   & { id: string, rule: string, lead: number, phrases: any[] }} Puzzle
 * @typedef {{ puzzles: Puzzle[], blankPhrase: object, isOwnEdition: boolean }} Own
 */

const KEY = "monocalc.puzzles";
const [MISSED, SOLVED, SOLVED_LATER] = ["0", "1", "2"];
const RETURN_AFTER = 4; // puzzles, before a missed one comes back
const DAY = 86_400_000; // milliseconds

/** @extends {Page<Own>} */
class Puzzles extends Page {
  /** By the puzzle's id. */
  results = new URLSearchParams();
  /** @type {Puzzle[]} On this visit. */
  seen = [];
  /** @type {{ rule: string, puzzle: Puzzle, isRight?: boolean, square?: number, isCopied?: boolean }} */
  state = { rule: "", puzzle: this.daily };

  /** The same for everyone, by their own calendar. */
  get daily() {
    const [{ puzzles }, now] = [this.site, new Date()];
    return puzzles[
      (Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY) % puzzles.length
    ];
  }

  open() {
    const [link, { puzzles }] = [new URLSearchParams(location.search), this.site];
    const rule = puzzles.find(({ rule }) => rule === link.get("rule"))?.rule ?? "";
    const named = puzzles.find(({ id }) => id === link.get("puzzle"));
    const isLost = (link.has("puzzle") && !named) || (link.has("rule") && !rule);
    this.catchUp();
    const isNewDay = !rule && !this.results.has(this.daily.id);
    this.show(rule, named ?? (isNewDay ? this.daily : this.next(rule)));
    fill(one("#tool-report"), isLost && warning(say("no-such-puzzle"), [say("another-is-shown")]));
    if (!isLost && this.board.isStacked) this.board.bringIntoView();
  }

  /** Take in the answers that are stored, of which another tab may have added some. */
  catchUp() {
    for (const [id, result] of new URLSearchParams(recall(KEY))) this.results.set(id, result);
  }

  /** @param {string} rule Gives a missed one that is due, or the next untried, or simply the next. */
  next(rule) {
    const [{ puzzles }, recent] = [this.site, this.seen.slice(-RETURN_AFTER)];
    const at = puzzles.indexOf(this.state.puzzle) + 1;
    const queue = [...puzzles.slice(at), ...puzzles.slice(0, at)].filter(
      (p) => !rule || p.rule === rule,
    );
    this.catchUp();
    const missed = queue.find((p) => this.results.get(p.id) === MISSED && !recent.includes(p));
    const isDue = this.seen.length % RETURN_AFTER === 1;
    return (isDue && missed) || queue.find(({ id }) => !this.results.has(id)) || missed || queue[0];
  }

  /** @type {(rule: string, puzzle: Puzzle) => void} */
  show(rule, puzzle) {
    this.state = { rule, puzzle };
    this.seen.push(puzzle);
    history.replaceState(
      null,
      "",
      `?${new URLSearchParams({ puzzle: puzzle.id, ...(rule && { rule }) })}`,
    );
    fill(one("#tool-report"));
    this.draw();
  }

  /** @type {(rule: string, puzzle?: Puzzle) => void} */
  moveOn = (rule, puzzle = this.next(rule)) => {
    this.show(rule, puzzle);
    this.board.bringIntoView();
  };

  /** @param {boolean} isRight */
  choose(isRight) {
    const [{ state, results }, { id }] = [this, this.state.puzzle];
    if (state.isRight !== undefined) return;
    state.isRight = isRight;
    this.catchUp();
    if (!results.has(id)) results.set(id, isRight ? SOLVED : MISSED);
    else if (isRight && results.get(id) === MISSED) results.set(id, SOLVED_LATER);
    remember(KEY, String(results));
    this.draw();
    one(".outcome").scrollIntoView({ block: "nearest" });
  }

  draw() {
    const [{ board, site }, { rule, puzzle, isRight, square, isCopied }] = [this, this.state];
    const { lead, margin, round } = puzzle;
    const you = puzzle.position.players.findIndex(({ name }) => name === YOU);
    const position = withPlayer(puzzle.position, you, { name: say("you") });
    const told = new Told(
      puzzle.phrases.map((phrase) => ({ ...site.blankPhrase, ...phrase })),
      position,
    );
    const [isAnswered, better] = [isRight !== undefined, told.joined("verdict")];
    const tried = site.puzzles.map(({ id }) => this.results.get(id)).filter(Boolean);
    // In the order of the alphabet, which says nothing of which is right.
    const choices = [better, told.joined("foil")].sort().map((words) => {
      const isChosen = isRight === (words === better);
      const look = words === better ? isAnswered && "right" : isChosen && "wrong";
      return once(words, () => this.choose(words === better), {
        "data-look": look || undefined,
        "aria-current": isChosen,
        "aria-disabled": isAnswered,
      });
    });
    const outcome = isAnswered && [
      h("p", strong(say(isRight ? "right" : "wrong", { choice: better })), reasonIn(told)),
      h("p.hint", say("puzzle-lead", { chance: lead, margin })),
      button(say("next-puzzle"), () => this.moveOn(rule), MAIN),
    ];
    const topics = [...new Set(site.puzzles.map(({ rule }) => rule))];
    const rules = optionsOf(topics, (rule) => say("rule-name", { rule }));
    const copy = () =>
      copyText(location.href).then(
        () => Object.assign(this.state, { isCopied: true }) && this.draw(),
      );
    const keys = [
      !isAnswered && button(say("skip"), () => this.moveOn(rule)),
      button(say("daily-puzzle"), () => this.moveOn("", this.daily)),
      button(say(isCopied ? "link-copied" : "copy-link"), copy),
      isAnswered &&
        site.isOwnEdition &&
        gameLink(say("open-in-your-game"), "../../tools/your-game/", survivors(position)),
      menu(say("topic"), [["", say("all-puzzles")], ...rules], rule, this.moveOn),
    ];
    const left = position.rules.rounds;
    const title = say(puzzle === this.daily ? "daily-at" : "puzzle-at", {
      count: site.puzzles.indexOf(puzzle) + 1,
      round,
    });
    const deed = square === undefined ? say("tap-for-rents") : board.titleDeed(position, square);
    board.show(position, puzzle.marked);
    fill(
      board.centre,
      h("span.caption", title),
      purses(position),
      h("span.prompt.prompt--deed", { role: "status" }, deed),
    );
    const score = {
      count: tried.length,
      most: site.puzzles.length,
      right: tried.filter((r) => r === SOLVED).length,
    };
    fill(
      one("#tool-panel"),
      h(
        "section.question",
        { "aria-label": say("puzzle") },
        h("h2", { "aria-live": "polite" }, `${told.joined("question")} ${say("which-is-better")}`),
        left > 0 && h("p", say("timed-puzzle", { count: left })),
        h("div.choices", choices),
        h("div.outcome", { role: "status" }, outcome),
        h("div.keys", keys),
      ),
      h("p.hint", say("puzzle-score", score)),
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
  page.open();
}
