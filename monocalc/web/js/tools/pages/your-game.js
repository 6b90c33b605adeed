// Your game: enter a position on the board, and see what it holds for each player.

import { stay, withStay } from "../../base/choices.js";
import { one } from "../../base/dom.js";
import { Adviser } from "../../engine/adviser.js";
import { findDeed } from "../game/edition.js";
import { build, mortgage, move, own, sell } from "../game/edits.js";
import { faults, openingOf, turnOrder } from "../game/position.js";
import { positionFrom } from "../game/position-file.js";
import { readPosition, writePosition } from "../game/position-link.js";
import { choice, whole } from "../game/values.js";
import { button, firstGuess, gameLink, MAIN, once, segments, warning } from "../ui/controls.js";
import { keepingNote } from "../ui/keeping-note.js";
import {
  gamesSetAside,
  isLastGame,
  isSameGame,
  lastGame,
  lastTrade,
  rememberGame,
  replaceLastGame,
} from "../ui/last-game.js";
import { colourOf, playerName, showPosition } from "../ui/pieces.js";
import { board, centre, onTap } from "../ui/tiles.js";
import { Tool } from "../ui/tool.js";
import { fill, h } from "../ui/view.js";
import { chance, named } from "../ui/words.js";
import { oddsFaults } from "./coach/odds.js";
import { data, edition } from "./game-data.js";
import { played, rulesNotes } from "./own-rules.js";
import { advice, standings, TASK, taskFirst } from "./your-game/answers.js";
import { deedsForSale, jailSeats } from "./your-game/decisions.js";
import { earlierGames, fileKeys } from "./your-game/files.js";
import { debtsOf } from "./your-game/plans.js";
import { playerFields } from "./your-game/players.js";
import { throwsOf, waysToPlay } from "./your-game/speed-die.js";

/**
 * @typedef {import("../game/position.js").Position} Position
 *
 * @typedef {object} State
 * @property {Position} position
 * @property {number} seat The player whom taps and advice are for.
 * @property {string} mode What a tap does.
 * @property {number | null} budget For houses; null for all that is safe to spend.
 * @property {number} raise
 * @property {number | null} auction The deed whose price is asked for.
 * @property {number[]} bus The white dice for which the Bus is asked about.
 * @property {boolean} isOwn The reader's own game, which is remembered, and not one from elsewhere.
 *
 * @typedef {import("../../engine/adviser.js").Answer} Answer
 * @typedef {object} Answers
 * @property {Answer} winning
 * @property {Answer} plan
 * @property {Answer} bid
 * @property {Answer} [debt] On raising the sum that is asked for.
 * @property {Answer[]} moves After a Bus, and after three of a kind.
 * @property {Map<number, Answer>} jails By seat.
 * @property {import("../../engine/studies.js").Question[]} offers
 * @property {Answer[]} ofOffers
 */

const FIFTH = edition.hotels ? " The fifth is a hotel." : "";

/** @type {Record<string, [string, import("../game/edits.js").Edit, (name: string) => string]>} */
const MODES = {
  own: ["Owner", own, (name) => `Tap each property owned by ${name}.`],
  build: ["+ House", build, () => `Tap a street to add a house.${FIFTH}`],
  sell: ["− House", sell, () => "Tap a street to take a house away."],
  mortgage: [
    "Mortgage",
    mortgage,
    () => "Tap a property to mortgage it, or to pay off its mortgage.",
  ],
  token: ["Token", move, (name) => `Tap a square to put ${name} there.`],
};
const START = {
  seat: 0,
  mode: "own",
  budget: null,
  raise: edition.salary,
  auction: null,
  bus: [1, 2],
  isOwn: true,
};

const earlier = lastGame(edition);
const example = {
  ...START,
  position: positionFrom(edition, data.example).position,
  isOwn: false,
};
const EXAMPLE_HINT = "This is an example. Press New game to enter yours.";
const NOT_OWN =
  "You are not looking at your own game. Yours is still saved, and changes here do not affect it.";
const NOT_KEPT = "This game is not saved as your own, so it will not be here next time.";
/** The reader's game as this page last knew it. Another tab may have changed it since. */
let known = earlier;

/** @type {Tool<State>} */
const tool = new Tool({
  example,
  usual: earlier && { ...START, position: earlier },
  read(link) {
    const position = readPosition(edition, link);
    return {
      position,
      seat: link.field("seat", (text) => whole(text, 0, position.players.length - 1), 0),
      mode: link.field("tap", (text) => choice(text, Object.keys(MODES), "tap"), START.mode),
      budget: link.field("budget", whole, /** @type {number | null} */ (null)),
      raise: link.field("raise", whole, START.raise),
      auction: link.field(
        "auction",
        (text) => findDeed(edition, text),
        /** @type {number | null} */ (null),
      ),
      bus: link.field(
        "bus",
        (text) =>
          [0, 1].map((die) => whole(text.split(".")[die] ?? "", 1, played(position).rules.sides)),
        START.bus,
      ),
      isOwn: isLastGame(edition, position),
    };
  },
  write: ({ position, seat, mode, budget, raise, auction, bus }) => [
    ...writePosition(position),
    ...Object.entries({
      seat,
      tap: mode,
      ...(budget !== null && { budget }),
      raise,
      ...(auction !== null && { auction }),
      ...(played(position).rules.speed_die && { bus: bus.join(".") }),
      jail: stay(),
    }),
  ],
  unlinked: ({ isOwn }) => ({ isOwn }),
  fragment: TASK,
  ask: answersFor,
  show,
  actions({ position, isOwn }) {
    const other = isOwn ? gamesSetAside(edition)[0] : lastGame(edition);
    return [
      once("New game", () => start(newGame(position)), tool.isExample ? MAIN : {}),
      other && once(isOwn ? "Earlier game" : "Last game", () => start(other)),
    ];
  },
  keep({ position, isOwn }) {
    if (!isOwn) return;
    // A tab that has slept through another's change must not undo it.
    if (!isLastGame(edition, known)) return tool.look({ isOwn: false });
    rememberGame(edition, position);
    known = lastGame(edition);
  },
});

const adviser = new Adviser(data.setup, () => tool.redraw());

/**
 * Who is winning; what the chosen player should build, bid and offer; and who should stay in jail.
 * @param {State} state
 * @returns {Promise<Partial<Answers>>}
 */
async function answersFor(state) {
  const { position, seat, auction } = state;
  if (problemsOf(position).length) {
    adviser.stop();
    return {};
  }
  const [game, jailed] = [{ position, order: turnOrder(position) }, jailSeats(position, seat)];
  const bids = deedsForSale(position).filter((deed) => deed === auction);
  const [throws, debts] = [throwsOf(state), debtsOf(state)];
  const decisions = [
    ...throws,
    ...debts,
    ...bids.map((square) => ({ seat, asked: "bid", square })),
    { seat, asked: "manage" },
    ...jailed.map((seat) => ({ seat, asked: "jail" })),
  ];
  const offers = adviser.offers(position, seat);
  const questions = [
    game,
    ...decisions.map((decision) => ({ ...game, decision })),
    ...(offers ?? []),
  ];
  const [winning, ...rest] = await adviser.answers(questions);
  const moves = rest.splice(0, throws.length);
  const [debt] = rest.splice(0, debts.length);
  const [[bid], [plan]] = [rest.splice(0, bids.length), rest.splice(0, 1)];
  const jails = new Map(rest.splice(0, jailed.length).map((answer, at) => [jailed[at], answer]));
  return { winning, moves, debt, bid, plan, jails, offers, ofOffers: rest };
}

/** @param {Position} position */
const newGame = ({ players }) => openingOf(edition, players.length);

/**
 * Make a game the reader's own.
 * @param {Position} position
 */
function start(position) {
  replaceLastGame(edition, position);
  known = lastGame(edition);
  tool.replace({ ...START, position });
}

/** Show what another tab, or a later page, has done to the reader's game. */
function catchUp() {
  const latest = lastGame(edition);
  if (!latest || isSameGame(latest, known)) return;
  known = latest;
  const seat = Math.min(tool.state.seat, latest.players.length - 1);
  if (tool.state.isOwn) tool.replace({ position: latest, seat });
}

/** @param {Position} position */
const problemsOf = (position) => [...faults(edition, position), ...oddsFaults(position)];

/**
 * @param {State} state
 * @param {Partial<Answers>} [answers]
 */
function show(state, answers = {}) {
  const { position, seat, mode } = state;
  const [problems, { winning, jails = new Map() }] = [problemsOf(position), answers];
  const chances = winning?.options[0];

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
  const hint = tool.isExample ? EXAMPLE_HINT : MODES[mode][2](named(position.players[seat].name));

  showPosition(position);
  fill(
    one("#tool-controls"),
    segments("What a tap does", modes, mode, (mode) => tool.look({ mode })),
  );
  fill(
    centre,
    h("span.caption", {}, (winning && firstGuess(winning)) || "Chance of winning"),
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
      warning("This could not happen in a real game. Correct it to get advice.", problems),
    ),
    !state.isOwn &&
      !tool.isExample &&
      h(
        "div.setting",
        {},
        h("p.hint", {}, lastGame(edition) ? NOT_OWN : NOT_KEPT),
        once("Make it mine", () => start(position)),
      ),
    rulesNotes(position),
    !problems.length && taskFirst(tool, answers),
    chances && standings(position, chances, jails),
    playerFields(tool, gameLink("Judge a trade", "../trade/", position, MAIN)),
    waysToPlay(tool),
    !problems.length && advice(tool, choose, answers),
    h(
      "div.keys",
      {},
      fileKeys(tool, start),
      gameLink("Play on against bots", "../../play/", position),
    ),
    earlierGames(start),
    state.isOwn && keepingNote(),
  );
}

/** @param {number} seat */
function choose(seat) {
  tool.look({ seat, budget: null });
}

tool.open();
const [untraded, traded] = lastTrade(edition);
if (traded && isSameGame(traded, tool.state.position))
  tool.comeFrom({ ...tool.state, position: untraded });
addEventListener("storage", catchUp);
addEventListener("pageshow", catchUp);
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
