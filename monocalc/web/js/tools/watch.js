// Watch the bots: step through a game of four experts, played in this browser or long ago.

import { one } from "../base/dom.js";
import { say } from "../messages/words.js";
import { openingOf, positionOf, survivors, withNames } from "../rules/position.js";
import { oneTo, refusal, whole } from "../rules/values.js";
import { button, gameLink, MAIN, menu, optionsOf } from "../ui/controls.js";
import { amountField } from "../ui/field.js";
import { setting } from "../ui/parts.js";
import {
  chart,
  filmOf,
  isDeal,
  scoreboard,
  stepKeys,
  stepsIn,
  whatHappened,
} from "../ui/timeline.js";
import { Tool } from "../ui/tool.js";
import { fill, h } from "../ui/view.js";

/**
 * @import { Frame, Step } from "../ui/timeline.js"
 * @typedef {{ game: number, step: number }} State The game is a seed, or a recording's number.
 * @typedef {{ names: string[], fingerprint: string } & Record<"isRecorded" | "isStandard" | "isOwnEdition", boolean>} Own
 *
 * @typedef {object} Written A step of a recording.
 * @property {number} next
 * @property {(number[] | null)[]} players Cash, place, tries and jail cards; null once bankrupt.
 * @property {number[][]} deeds Square, owner and state, of those that have changed.
 */

const PACE = 1200; // milliseconds a step
const NEW_SEEDS = 99_999;
// The games that the first release recorded, as links name them. They never change.
const RECORDINGS = ["71ac245c", "3c6fda19", "17bcc6a8"];

/** @extends {Tool<Own, State>} */
class Watch extends Tool {
  example = { game: 1, step: 0 };
  isRecorded = this.site.isRecorded || new URLSearchParams(location.search).has("game");
  timer = 0;
  /** @type {{ game: number, frames: Promise<Frame[]> } | undefined} */
  film;

  get opening() {
    return withNames(openingOf(this.edition, this.site.names.length), this.site.names);
  }

  /** @param {import("../rules/link.js").LinkReader} link */
  read = (link) => {
    const game = this.isRecorded
      ? link.field("game", (text) => whole(text, 1, RECORDINGS.length), 1)
      : link.field("seed", whole, 1);
    const [step, [name, mark]] = [link.field("step", whole, 0), this.write({ game, step: 0 })[2]];
    if (link.field(name, String, mark) === mark) return { game, step };
    link.problems.push(
      say(this.isRecorded ? "no-such-recording" : "bots-have-changed", { seed: String(game) }),
    );
    return { game, step: 0 };
  };

  /** @param {State} state */
  write = ({ game, step }) =>
    Object.entries(
      this.isRecorded
        ? { game, step, of: RECORDINGS[game - 1] }
        : { seed: game, step, engine: this.site.fingerprint },
    );

  actions() {
    const watch = (/** @type {number} */ game, gesture = "") => this.go({ game, step: 0 }, gesture);
    const games = optionsOf(oneTo(RECORDINGS.length), (count) => say("recorded-game", { count }));
    if (this.isRecorded) {
      return [
        menu(say("game"), games, this.state.game, watch),
        h("a.key", { href: "../watch/" }, say("live-game")),
      ];
    }
    const seed = amountField(say("seed"), this.state.game, (game) => watch(game, "seed"));
    return [
      button(say("new-game"), () => watch(1 + Math.floor(Math.random() * NEW_SEEDS)), MAIN),
      setting(say("seed"), seed),
    ];
  }

  async ask() {
    const { state } = this;
    if (this.film?.game !== state.game) {
      const steps = this.isRecorded ? this.recorded(state.game) : this.live(state.game);
      this.film = { game: state.game, frames: steps.then((steps) => filmOf(this.engine, steps)) };
    }
    const frames = await this.film.frames;
    if (state === this.example) state.step = Math.max(frames.findIndex(isDeal), 0);
    return frames;
  }

  /** @param {number} seed */
  async live(seed) {
    const [position, bots] = [this.opening, this.site.names.map(() => this.site.setup.expert)];
    return stepsIn(
      position,
      await this.engine.ask("play", { position, bots, seed, logging: true }),
    );
  }

  /** @param {number} game */
  async recorded(game) {
    /** @type {(Written & Step)[][]} */
    const games = await fetch(new URL("../../recorded-games.json", import.meta.url))
      .then((response) => response.json())
      .catch(() => Promise.reject(refusal("recordings-absent")));
    /** @type {Map<number, number[]>} */
    const titles = new Map();
    return games[game - 1].map((step) => {
      for (const [deed, ...title] of step.deeds) titles.set(deed, title);
      const players = step.players.map((figures, seat) => {
        const [cash, at, jailTries, jailCards] = figures ?? [0, 0, 0, 0];
        const held = [...titles].filter(([, [owner]]) => owner === seat);
        const deeds = Object.fromEntries(held.map(([deed, [, state]]) => [deed, state]));
        return {
          name: this.site.names[seat],
          cash,
          at,
          jailTries,
          jailCards,
          deeds,
          isOut: !figures,
        };
      });
      return { ...step, position: { ...positionOf(players), next: step.next } };
    });
  }

  /** @param {Frame[]} [frames] */
  show(frames) {
    const { board, state } = this;
    if (!frames) {
      for (const part of [one("#tool-controls"), board.centre, one("#tool-panel")]) fill(part);
      return board.show(this.opening);
    }
    const step = Math.min(state.step, frames.length - 1);
    if (step < state.step)
      this.report(say("last-step-shown"), [say("no-such-step", { step: String(state.step) })]);
    const { position, offers } = frames[step];
    const standing = survivors(position);
    /** @type {(step: number, isNeighbour: boolean) => void} */
    const jump = (step, isNeighbour) => {
      this.go({ step }, isNeighbour ? "step" : "");
      board.bringIntoView();
    };
    board.show(position, offers?.[0].deeds);
    fill(
      one("#tool-controls"),
      stepKeys(
        frames,
        step,
        jump,
        button(say(this.timer ? "pause" : "play"), () => this.play(frames)),
      ),
    );
    fill(board.centre, scoreboard(frames[step]));
    fill(
      one("#tool-panel"),
      chart(frames, step, (step) => this.go({ step }, "slide")),
      h("div.told", { "aria-live": this.timer ? "off" : "polite" }, whatHappened(frames[step])),
      this.site.isOwnEdition &&
        standing.players.length > 1 &&
        gameLink(say("open-in-your-game"), "../your-game/", { ...standing, pot: position.pot }),
    );
  }

  /** @param {Partial<State>} changes */
  go(changes, gesture = "") {
    this.stop();
    if (gesture) this.change(changes, gesture);
    else this.replace(changes);
  }

  stop() {
    clearInterval(this.timer);
    this.timer = 0;
  }

  /** @param {Frame[]} frames Until the next deal or the end; or else pause. */
  play(frames) {
    const advance = () => {
      const step = Math.min(this.state.step + 1, frames.length - 1);
      if (isDeal(frames[step]) || step === frames.length - 1) this.stop();
      this.change({ step }, "play");
    };
    if (this.timer) this.stop();
    else this.timer = setInterval(advance, PACE);
    this.refresh();
    this.board.bringIntoView();
  }
}

export function start() {
  const tool = new Watch();
  tool.board.freeze();
  // The recordings need the standard board, which another edition's site has on a page of its own.
  if (tool.isRecorded && !tool.site.isStandard)
    location.replace(`../recorded-games/${location.search}`);
  else tool.open();
}
