// Your game: enter a position on the board, and see what it holds for each player.

import { stay, withStay } from "../../choices.js";
import { one } from "../../dom.js";
import { Adviser } from "../../engine/adviser.js";
import { build, mortgage, move, own, sell } from "../game/edits.js";
import { faults, newPlayer, positionOf, turnOrder } from "../game/position.js";
import { positionFrom } from "../game/position-file.js";
import { readPosition, writePosition } from "../game/position-link.js";
import { choice, whole } from "../game/values.js";
import { button, firstGuess, gameLink, MAIN, segments, warning } from "../ui/controls.js";
import { isLastGame, lastGame, rememberGame } from "../ui/last-game.js";
import { colourOf, playerName, showPosition } from "../ui/pieces.js";
import { board, centre, onTap } from "../ui/tiles.js";
import { Tool } from "../ui/tool.js";
import { fill, h } from "../ui/view.js";
import { chance, within } from "../ui/words.js";
import { data, edition } from "./game-data.js";
import { played, rulesNotes } from "./own-rules.js";
import { advice, standings } from "./your-game/answers.js";
import { jailSeats } from "./your-game/decisions.js";
import { fileKeys } from "./your-game/files.js";
import { oddsFaults } from "./your-game/odds.js";
import { playerFields } from "./your-game/players.js";

/**
 * @typedef {import("../game/position.js").Position} Position
 *
 * @typedef {object} State
 * @property {Position} position
 * @property {number} seat The player whom taps and advice are for.
 * @property {string} mode What a tap does.
 * @property {number | null} budget For houses; null for all of the player's cash.
 * @property {number} raise
 */

const FIFTH = edition.hotels ? " The fifth is a hotel." : "";

/** @type {Record<string, [string, import("../game/edits.js").Edit, (name: string) => string]>} */
const MODES = {
  own: ["Deed", own, (name) => `Tap deeds to give them to ${name}.`],
  build: ["+ House", build, () => `Tap a street to add a house.${FIFTH}`],
  sell: ["− House", sell, () => "Tap a street to take a house away."],
  mortgage: ["Mortgage", mortgage, () => "Tap a deed to mortgage it, or to lift its mortgage."],
  token: ["Token", move, (name) => `Tap the square where ${name} stands.`],
};
const START = { seat: 0, mode: "own", budget: null, raise: edition.salary };

const example = { ...START, position: positionFrom(edition, data.example).position };
const EXAMPLE_HINT = "This is an example. Press New game to enter yours.";
const earlier = lastGame(edition);
// The first change is remembered in its place, so the way back to it must stay.
const openedOnAnother = !isLastGame(edition, location.search);

/** @type {Tool<State>} */
const tool = new Tool({
  example,
  read(link) {
    const position = readPosition(edition, link);
    return {
      position,
      seat: link.field("seat", (text) => whole(text, 0, position.players.length - 1), 0),
      mode: link.field("tap", (text) => choice(text, Object.keys(MODES), "tap"), START.mode),
      budget: link.field("budget", whole, /** @type {number | null} */ (null)),
      raise: link.field("raise", whole, START.raise),
    };
  },
  write: ({ position, seat, mode, budget, raise }) => [
    ...writePosition(position),
    ...Object.entries({ seat, tap: mode, ...(budget !== null && { budget }), raise, jail: stay() }),
  ],
  ask: (state) => adviser.answers(problemsOf(state.position).length ? [] : questionsOf(state)),
  show,
  actions: ({ position }) => [
    button("New game", () => start(newGame(position)), tool.isExample ? MAIN : {}),
    earlier && openedOnAnother && button("Last game", () => start(earlier)),
  ],
  keep: ({ position }) => position !== example.position && rememberGame(edition, position),
});

const adviser = new Adviser(data.setup, () => tool.refine());

/**
 * Who is winning; what the chosen player should build; and what each should do about jail.
 * @param {State} state
 * @returns {import("../../engine/studies.js").Question[]}
 */
function questionsOf({ position, seat }) {
  const game = { position, order: turnOrder(position) };
  const jails = jailSeats(position, seat).map((seat) => ({ seat, asked: "jail" }));
  const decisions = /** @type {any[]} */ ([{ seat, asked: "manage" }, ...jails]);
  return [game, ...decisions.map((decision) => ({ ...game, decision }))];
}

/** @param {Position} position */
const newGame = ({ players }) => positionOf(players.map((_, seat) => newPlayer(edition, seat)));

/** @param {Position} position */
function start(position) {
  tool.replace({ ...START, position });
}

/** @param {Position} position */
const problemsOf = (position) => [...faults(edition, position), ...oddsFaults(position)];

/**
 * @param {State} state
 * @param {import("../../engine/adviser.js").Answer[]} [answers]
 */
function show(state, answers = []) {
  const { position, seat, mode } = state;
  const [problems, [winning, building, ...jails]] = [problemsOf(position), answers];
  const chances = winning?.options[0];
  const jail = new Map(jails.map((answer, at) => [jailSeats(position, seat)[at], answer]));
  const widest = chances ? ` ${within(Math.max(...chances.margin))}` : "";
  /** @type {[string, string][]} */
  const modes = Object.entries(MODES).map(([key, [label]]) => [key, label]);
  const seats = position.players.map((_, other) =>
    button(
      [playerName(position, other), h("b", {}, chances ? chance(chances.chance[other]) : "–")],
      () => choose(other),
      { class: "key seat", style: colourOf(other), "aria-pressed": other === seat },
    ),
  );
  const complaint = tool.refusal || problems[0];
  const hint = tool.isExample ? EXAMPLE_HINT : MODES[mode][2](position.players[seat].name);

  showPosition(position);
  fill(
    one("#tool-controls"),
    segments("What a tap sets", modes, mode, (mode) => tool.look({ mode })),
  );
  fill(
    centre,
    h("span.caption", {}, (winning && firstGuess(winning)) || `Chance of winning${widest}`),
    h("div.seats", { role: "group", "aria-label": "Player" }, seats),
    h(
      complaint ? "span.prompt.prompt--refused" : "span.prompt",
      { role: "status" },
      complaint || hint,
    ),
  );
  fill(
    one("#tool-panel"),
    h(
      "div",
      { role: "alert" },
      warning("This position cannot arise. It is kept as entered.", problems),
    ),
    rulesNotes(position),
    chances && standings(position, chances, jail),
    playerFields(tool, gameLink("Judge a trade", "trade", position, MAIN)),
    !problems.length && advice(tool, choose, building, jail),
    h("div.keys", {}, fileKeys(tool)),
  );
}

/** @param {number} seat */
function choose(seat) {
  tool.look({ seat, budget: null });
}

tool.open();
withStay(() => tool.refresh());
onTap((place) =>
  tool.attempt(({ position, seat, mode }) => ({
    position: MODES[mode][1](played(position), position, place, seat),
  })),
);
board.addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
  const seat = Number(key) - 1;
  if (seat in tool.state.position.players && !(ctrlKey || metaKey || altKey)) choose(seat);
});
