// Your game: enter a position on the board, and see what it holds for each player.

import { stay, withStay } from "../base/choices.js";
import { one } from "../base/dom.js";
import { Adviser } from "../engine/adviser.js";
import { ON_A_DEED } from "../engine/moves.js";
import { cash, chance, labelled, listing, say } from "../messages/words.js";
import { findDeed, inJail } from "../rules/edition.js";
import { build, mortgage, move, own, sell, withRules } from "../rules/edits.js";
import { fieldsOf, readPosition, writePosition } from "../rules/link.js";
import { faults, namesOf, openingOf } from "../rules/position.js";
import { positionFrom, positionTable } from "../rules/position-file.js";
import { causeOf, choice, truth, whole } from "../rules/values.js";
import * as kept from "../state/last-game.js";
import { ourRules } from "../state/ours.js";
import { chancesCaption } from "../ui/advice.js";
import { colourOf, playerName } from "../ui/board.js";
import {
  button,
  downloadToml,
  fileButton,
  gameLink,
  MAIN,
  once,
  optionsOf,
  segments,
} from "../ui/controls.js";
import { alarm, fold, setting } from "../ui/parts.js";
import { Tool } from "../ui/tool.js";
import { fill, h, keepingNote } from "../ui/view.js";
import { advice, answersFor, standings, taskFirst } from "./your-game/answers.js";
import { playerFields, waysToPlay } from "./your-game/fields.js";
import { dealWithBank, land, newsIn, turnQuestion } from "./your-game/turns.js";

/**
 * @import { Position } from "../rules/position.js"
 * @typedef {object} State
 * @property {Position} position
 * @property {number} seat The player whom taps and advice are for.
 * @property {string} mode What a tap does.
 * @property {number | null} budget For houses; null for all that is safe to spend.
 * @property {number} raise
 * @property {number | null} auction The deed whose price is asked for.
 * @property {number[]} bus The white dice for which the Bus is asked about.
 * @property {boolean} isLive Turns are being followed, so houses and mortgages move the cash.
 * @property {number} doubles Rolled so far in the turn.
 * @property {number | null} winner Of a game that was followed to its end.
 * @property {import("./your-game/turns.js").Turn} [turn] The one under way, or else the last.
 * @property {boolean} isOwn The reader's own game, which is remembered, and not one from elsewhere.
 */

/** @type {Record<string, import("../rules/edits.js").Edit>} */
const EDITS = { own, build, sell, mortgage, token: move };
const MODES = ["turn", ...Object.keys(EDITS)];

/** @typedef {{ example: object }} Own */

/** @extends {Tool<Own, State>} */
export class YourGame extends Tool {
  fresh = {
    seat: 0,
    mode: "own",
    budget: null,
    raise: this.edition.salary,
    auction: null,
    bus: [1, 2],
    isLive: false,
    doubles: 0,
    winner: null,
    isOwn: true,
  };
  /** @type {State} */
  example = {
    ...this.fresh,
    position: this.underOurs(positionFrom(this.site.edition, this.site.example).position),
    isOwn: false,
  };
  /** The plan that the reader came for, if any. */
  fragment = ["#build", "#raise-cash"].includes(location.hash) ? location.hash : "";
  /** The reader's game as this page last knew it. Another tab may have changed it since. */
  known = kept.lastGame(this.edition);
  adviser = new Adviser(this.engine, () => this.redraw());

  /** @type {(link: import("../rules/link.js").LinkReader) => State} */
  read = (link) => {
    const [{ edition, fresh }, position] = [this, readPosition(this.edition, link)];
    const dice = (/** @type {string} */ text) =>
      [0, 1].map((die) => whole(text.split(".")[die] ?? "", 1, this.played(position).rules.sides));
    const seatIn = (/** @type {string} */ text) => whole(text, 0, position.players.length - 1);
    const isOwn = kept.isLastGame(edition, position);
    // A link from another tool has only the position.
    const left = isOwn && !link.unread.has("tap") && kept.followed(edition);
    return {
      position,
      seat: link.field("seat", seatIn, 0),
      mode: link.field("tap", (text) => choice(text, MODES, "tap"), fresh.mode),
      budget: link.field("budget", whole, null),
      raise: link.field("raise", whole, fresh.raise),
      auction: link.field("auction", (text) => findDeed(edition, text), null),
      bus: link.field("bus", dice, fresh.bus),
      isLive: link.field("live", truth, false),
      doubles: link.field("doubles", whole, 0),
      winner: link.field("won", seatIn, null),
      isOwn,
      ...left,
    };
  };

  /** @type {(state: State) => any[]} */
  write = ({ position, seat, mode, budget, raise, auction, bus, isLive, doubles, winner }) => {
    const dice = this.played(position).rules.speed_die ? bus.join(".") : null;
    const view = { seat, tap: mode, budget, raise, auction, bus: dice, jail: stay() };
    const followed = { live: isLive && 1, doubles: doubles > 0 && doubles, won: winner };
    return [...writePosition(position), ...fieldsOf({ ...view, ...followed })];
  };

  /** @param {State} state */
  unlinked = ({ isOwn }) => ({ isOwn });

  /** @param {Position} position */
  underOurs(position) {
    return withRules(this.edition, position, ourRules(this.edition));
  }

  get openTurn() {
    const { turn } = this.state;
    return turn?.found.wanted === "nothing" ? undefined : turn;
  }

  /** @type {Tool<Own, State>["change"]} Any other change to the game ends the turn, and reopens the game. */
  change(changes, gesture) {
    super.change(
      { ...(changes.position && { turn: undefined, winner: null }), ...changes },
      gesture,
    );
  }

  undo() {
    if (this.openTurn) this.look({ turn: undefined });
    else super.undo();
  }

  get canUndo() {
    return Boolean(this.openTurn) || super.canUndo;
  }

  /** @param {number} place */
  tap = (place) => {
    const { position, seat, mode, isLive } = this.state;
    if (mode === "turn") return land(this, place);
    if (isLive && ON_A_DEED.includes(mode)) return dealWithBank(this, mode, place);
    return this.attempt(() => ({
      position: EDITS[mode](this.played(position), position, place, seat),
    }));
  };

  async ask() {
    const { position, winner } = this.state;
    const isStopped = winner !== null || faults(this.edition, position).length > 0;
    return isStopped ? this.adviser.stop() : answersFor(this);
  }

  actions() {
    const [{ edition }, { position, isOwn }] = [this, this.state];
    const other = isOwn ? kept.gamesSetAside(edition)[0] : kept.lastGame(edition);
    const begin = () => this.adopt(this.underOurs(openingOf(edition, position.players.length)));
    return [
      once(say("new-game"), begin, this.isExample ? MAIN : {}),
      other && once(say(isOwn ? "earlier-game" : "last-game"), () => this.adopt(other)),
    ];
  }

  keep() {
    if (!this.state.isOwn) return;
    // A tab that has slept through another's change must not undo it.
    if (!kept.isLastGame(this.edition, this.known)) return this.look({ isOwn: false });
    kept.rememberGame(this.edition, this.state.position);
    kept.rememberFollowed(this.edition, this.state);
    this.known = kept.lastGame(this.edition);
  }

  /** @param {Position} position It becomes the reader's own game. */
  adopt(position) {
    kept.replaceLastGame(this.edition, position);
    this.known = kept.lastGame(this.edition);
    this.replace({ ...this.fresh, position });
  }

  /** Show what another tab, or a later page, has done to the reader's game. */
  catchUp = () => {
    const position = kept.lastGame(this.edition);
    if (!position || kept.isSameGame(position, this.known)) return;
    this.known = position;
    const seat = Math.min(this.state.seat, position.players.length - 1);
    if (this.state.isOwn) this.replace({ position, seat, ...kept.followed(this.edition) });
  };

  /** @param {number} seat */
  choose = (seat) => this.look({ seat, budget: null });

  /** @param {import("./your-game/answers.js").Answers} [answers] */
  show(answers) {
    const [{ edition, board }, { position, mode, isOwn, turn }] = [this, this.state];
    const problems = faults(edition, position);
    const modes = optionsOf(MODES, (mode) => say("tap-mode", { mode }));
    const complaint = this.refusal || problems[0];
    const news = turn && h("span.news", newsIn(turn));
    const foreign = h("p.hint", say(kept.lastGame(edition) ? "not-your-own" : "not-kept"));
    const adopt = once(say("make-it-mine"), () => this.adopt(position));
    board.show(this.openTurn?.found.position ?? position);
    fill(
      one("#tool-controls"),
      segments(say("what-a-tap-does"), modes, mode, (mode) => this.look({ mode })),
    );
    fill(
      board.centre,
      chancesCaption(answers?.winning.isFinal ?? true),
      h("div.seats", { role: "group", "aria-label": say("player") }, this.seats(answers)),
      h(
        complaint ? "span.prompt.prompt--refused" : "span.prompt",
        { role: "status" },
        complaint || (this.openTurn ? news : this.hint),
      ),
    );
    fill(
      one("#tool-panel"),
      turn && turnQuestion(this, turn, answers),
      turn && !this.openTurn && h("p.turn", { role: "status" }, news),
      alarm(say("could-not-happen"), problems),
      !isOwn && !this.isExample && h("div.setting", foreign, adopt),
      this.rulesNote(position),
      answers && taskFirst(this, answers),
      answers && standings(position, answers),
      playerFields(this, gameLink(say("judge-a-trade"), "../trade/", position, MAIN)),
      waysToPlay(this),
      answers && advice(this, answers),
      this.files(),
      isOwn && keepingNote(),
    );
  }

  /** @param {import("./your-game/answers.js").Answers} [answers] */
  seats(answers) {
    const { position, seat, isLive, winner, turn } = this.state;
    const { players } = this.openTurn?.found.position ?? position;
    const ending = winner === null ? undefined : turn?.found.position;
    return position.players.map(({ name }, other) => {
      const share =
        winner === null ? answers?.winning.before.chance[other] : Number(other === winner);
      const amount = ending?.worths?.[namesOf(ending.players).indexOf(name)];
      const label = [
        playerName(position, other),
        h("b", share === undefined ? "–" : chance(share)),
        isLive &&
          h("small", amount ? say("worth", { amount, count: 0 }) : cash(players[other].cash)),
      ];
      return button(label, () => this.choose(other), {
        class: "key seat",
        style: colourOf(other),
        "aria-pressed": other === seat,
      });
    });
  }

  /** What to do next. */
  get hint() {
    const [{ edition }, { position, seat, mode, winner }] = [this, this.state];
    if (winner !== null) return say("game-is-over", { name: position.players[winner].name });
    const { name: who, at } = position.players[mode === "turn" ? position.next : seat];
    const parts = [
      say(this.isExample ? "game-example" : "tap-hint", { mode, who, count: edition.hotels }),
      mode === "turn" &&
        at === inJail(edition) &&
        say("or-still-in-jail", { square: edition.labels[at] }),
      mode === "turn" && position.pot > 0 && labelled(say("the-pot"), cash(position.pot)),
    ];
    return parts.filter(Boolean).join(" ");
  }

  files() {
    const [{ edition }, { position }] = [this, this.state];
    const played = { ...position, rules: this.played(position).rules };
    const save = () => downloadToml("position.toml", positionTable(this.site.edition, played));
    const keys = [
      button(say("save-file"), save),
      fileButton(say("open-file"), "position-file", (file) => this.openFile(file)),
      gameLink(say("play-on-against-bots"), "../../play/", position),
    ];
    const rows = kept.gamesSetAside(edition).map((game) => {
      const players = game.players.map((player) => `${player.name} (${cash(player.cash)})`);
      const open = once(say("open"), () => this.adopt(game));
      return setting(listing(players), open);
    });
    const limit = h("p.hint", say("keeps-earlier-games", { count: kept.MOST_SET_ASIDE }));
    return [h("div.keys", keys), rows.length > 0 && fold(say("earlier-games"), rows, limit)];
  }

  /** @param {File} file */
  async openFile(file) {
    const [{ edition }, { name }, { readToml }] = [this, file, await import("../rules/toml.js")];
    try {
      const { position, problems } = positionFrom(this.site.edition, await readToml(file));
      const { jail = edition.rules.jail, ...others } = position.rules;
      const isSwitch = jail === "short" || jail === "long";
      if (isSwitch) one(`[data-choose="jail=${jail}"]`).click();
      const game = { ...position, rules: isSwitch ? others : { ...others, jail } };
      if (kept.lastGame(edition))
        this.replace({ position: game, seat: 0, budget: null, isOwn: false });
      else this.adopt(game);
      this.report(say("file-partly-read", { name }), problems);
    } catch (error) {
      this.report(say("file-not-opened", { name }), [`${name}: ${causeOf(error)}`]);
    }
    one("#tool").scrollIntoView();
  }
}

export function start() {
  const tool = new YourGame();
  tool.open(tool.known && { ...tool.fresh, ...kept.followed(tool.edition), position: tool.known });
  const [untraded, traded] = kept.lastTrade(tool.edition);
  if (traded && kept.isSameGame(traded, tool.state.position))
    tool.comeFrom({ ...tool.state, position: untraded });
  for (const event of ["storage", "pageshow"]) addEventListener(event, tool.catchUp);
  withStay(() => tool.refresh());
  tool.board.onTap(tool.tap);
  tool.board.frame.addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
    const seat = Number(key) - 1;
    if (seat in tool.state.position.players && !(ctrlKey || metaKey || altKey)) tool.choose(seat);
  });
}
