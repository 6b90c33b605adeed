// The course of a game: open it, let the bots play, show what happened, ask, and save.

import { verdictOnLastMove } from "../../../engine/coach.js";
import { ask as askEngine } from "../../../engine/engine.js";
import { ON_A_DEED } from "../../../engine/moves.js";
import { InputError } from "../../game/values.js";
import { readGame, writeGame } from "../../play/saved.js";
import { Session, standIn } from "../../play/session.js";
import { bringIntoView } from "../../ui/tiles.js";
import { listing } from "../../ui/words.js";
import { data } from "../game-data.js";
import { dropHint } from "./hint.js";
import { startReview, stopReview } from "./review.js";
import { act, caughtUp, sceneAt } from "./scenes.js";
import { answerInWords } from "./speech.js";
import { page, settings, shelf, update } from "./state.js";

/**
 * @typedef {import("../../../engine/moves.js").Move} Move
 * @typedef {import("../../play/saved.js").Game} Game
 */

const BLUNDER = 0.03; // the least loss that is worth stopping a player for
const NOTHING_ASKED = {
  draft: undefined,
  warning: undefined,
  refusal: undefined,
  square: undefined,
  bid: {},
};
/** @type {Session | undefined} The one that is being played on, so that it is never run twice. */
let running;

/** @type {import("../../play/session.js").Engine} */
const engine = async (job, question) => (await askEngine(data.setup, job, [question]))[0];

/**
 * Put a game on the table. If it cannot be opened, the one in hand goes on.
 * @param {() => Game | Promise<Game>} source
 * @param {"new" | "kept" | "rewound" | "guest"} kind A new one sets aside the game that was kept.
 * @param {string} failure The heading for why not.
 * @param {ReturnType<typeof unsettled>} [left] What to put back, after a reload.
 */
export async function open(source, kind, failure, left) {
  update({ isBusy: true });
  try {
    const session = await Session.open(data, await source(), engine);
    const { game } = session;
    const isUnsaved = kind === "new" ? !shelf.replace(writeGame(data, game)) : page.isUnsaved;
    const absent = game.bots.filter((name) => standIn(data, name) !== name);
    stopReview();
    dropHint();
    if (kind !== "guest") history.replaceState(null, "", location.pathname);
    update({
      ...NOTHING_ASKED,
      ...sceneAt(session),
      ...{ session, screen: "game", isGuest: kind === "guest", isUnsaved, isBusy: false },
      ...{ ask: undefined, said: undefined, showsDeeds: false },
      notice: absent.length
        ? [`This page cannot play as ${listing(absent)}.`, "The most similar bot plays instead."]
        : undefined,
    });
    if (kind === "rewound") save(session);
    if (kind !== "kept") bringIntoView();
    if (left?.moment === unsettled().moment) update({ draft: left.draft, bid: left.bid });
    if (left?.screen === "start") update({ screen: "start" });
    else if (kind === "guest") startReview();
    else play();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    update({
      isBusy: false,
      notice: [failure, error.message.replace(/^./, (first) => first.toUpperCase())],
    });
  }
}

/** What the reader has begun and no saved game holds: the table's setup, an offer or a bid. */
export function unsettled() {
  const { screen, plan, draft, bid, session } = page;
  const moment = `${session?.game.seed} ${session?.game.moves.length}`;
  return { screen: session && screen, plan, draft, bid, moment };
}

/**
 * The game that this browser keeps, if it has one.
 * @param {ReturnType<typeof unsettled>} [left]
 */
export async function openKept(left) {
  const text = shelf.read();
  const failure = "The saved game could not be opened. It is kept, under Earlier games.";
  if (text) await open(() => readGame(data, text), "kept", failure, left);
}

/**
 * Go back to before a move.
 * @param {number} move
 * @param {"new" | "rewound"} kind
 */
export function goBackTo(move, kind) {
  const { game } = /** @type {Session} */ (page.session);
  return open(
    () => ({ ...game, moves: game.moves.slice(0, move) }),
    kind,
    "The game could not go back.",
  );
}

/**
 * A person's move, which the coach may first look at.
 * @param {Move} move
 */
export async function answer(move) {
  const { session, ask, isBusy } = page;
  if (!session || !ask || isBusy) return;
  const endsADecision = ask.asked === "debt" || !ON_A_DEED.includes(move.action);
  if (settings.warns && endsADecision) {
    const warning = { move };
    update({ warning });
    const verdict = await checked(session, ask.seat, move).catch(() => undefined); // play says why
    if (page.warning !== warning) return;
    if (verdict?.isMistake && verdict.loss >= BLUNDER) {
      return update({ warning: { move, verdict }, asks: page.asks + 1 });
    }
  }
  await play(move);
}

/**
 * @param {Session} session
 * @param {number} seat
 * @param {Move} move
 */
async function checked(session, seat, move) {
  await session.try(move);
  const { played } = session;
  return verdictOnLastMove(data.setup, { ...played, moves: [...played.moves, move] }, seat);
}

/**
 * Build, sell, mortgage and lift as a plan says, for as long as the same question is asked.
 * @param {Record<number, number>} plan
 */
export async function follow(plan) {
  const { session, ask } = page;
  while (session && ask && page.session === session && !page.isBusy) {
    const isSame =
      page.ask?.asked === ask.asked && page.ask.seat === ask.seat && page.ask.amount === ask.amount;
    const move = isSame && session.stepTowards(plan);
    if (!move || page.refusal) return;
    await play(move);
  }
}

/**
 * Make a move, if one is given, and play on until a person has a real choice.
 * @param {Move} [move]
 */
export async function play(move) {
  const { session } = page;
  if (!session || running === session) return;
  running = session;
  dropHint();
  update({ isBusy: Boolean(move), warning: undefined });
  const isOn = () => page.session === session && page.screen === "game";
  try {
    let next = move ?? session.obviousAnswer(settings);
    while (isOn() && !session.now.isOver && (next || !session.now.ask)) {
      const moments = await session.proceed(next);
      if (page.session !== session) return;
      save(session);
      const said =
        answerInWords(session, moments) ?? (next && next === move ? undefined : page.said);
      const isSameSitting =
        next === move &&
        ON_A_DEED.includes(move?.action ?? "") &&
        session.now.ask?.asked === page.ask?.asked;
      const closed = isSameSitting ? {} : { ask: undefined, showsDeeds: false };
      Object.assign(page, { ...NOTHING_ASKED, ...closed, said, isBusy: false });
      await act(moments, session.hasPeopleIn && !isSameSitting, isOn);
      next = session.obviousAnswer(settings);
    }
    if (isOn() && session.now.isOver) startReview();
    else if (isOn())
      update({
        scene: caughtUp(session),
        ask: session.now.ask,
        asks: page.asks + Number(!page.ask),
        isBusy: false,
      });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    update({ refusal: error.message, isBusy: false });
  } finally {
    if (running === session) running = undefined;
  }
}

/** @param {Session} session */
function save({ game }) {
  const text = writeGame(data, game);
  if (page.isUnsaved) page.isUnsaved = !shelf.replace(text);
  else if (shelf.isBehind) page.screen = "elsewhere";
  else page.isUnsaved = !shelf.keep(text);
}
