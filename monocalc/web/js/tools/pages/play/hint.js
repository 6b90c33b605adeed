// The coach's hint: the adviser's answer to the decision at hand, and its warning before a blunder.

import { Adviser } from "../../../engine/adviser.js";
import { ask as askEngine } from "../../../engine/engine.js";
import { moveOf, offerOf } from "../../../engine/moves.js";
import { turnOrder } from "../../game/position.js";
import { InputError } from "../../game/values.js";
import { button, firstGuess, MAIN, once, strong } from "../../ui/controls.js";
import { h } from "../../ui/view.js";
import { chanceBy, counted, priceIsMoot, priceWithin } from "../../ui/words.js";
import { choiceInWords, costOf, otherChoices, reasonFor, stepsOf } from "../coach/choices.js";
import { aboutBidding, offersWorthMaking } from "../coach/dealing.js";
import { stakesOfDeal } from "../coach/reasons.js";
import { cash, data, edition } from "../game-data.js";
import { draft } from "./dealing.js";
import { follow, goBackTo, play } from "./flow.js";
import { page, update } from "./state.js";

/**
 * @typedef {import("../../../engine/adviser.js").Answer} Answer
 * @typedef {import("../../../engine/studies.js").Question} Question
 * @typedef {import("../../../engine/table.js").Ask} Ask
 * @typedef {import("../../play/session.js").Session} Session
 * @typedef {import("../../game/position.js").Position} Position
 * @typedef {{ answers: Answer[], offers?: Question[] }} Hint The first answer is to the decision.
 */

/** @type {Record<string, string>} Of the questions that are not named after theirs. */
const TOPICS = { manage: "build", bus: "move", triple: "move" };

const adviser = new Adviser(data.setup, () => page.hint && giveHint());

/**
 * @param {Session} session
 * @param {Ask} ask
 * @returns {Question}
 */
function questionOf(
  { now: { position, snapshot }, game },
  { asked, seat, debtor, trade: offered },
) {
  const trade = page.draft ?? (asked === "reply" ? offered : undefined);
  if (trade && debtor < 0) return { position, order: turnOrder(position), trade };
  const pending = { game: snapshot.game, key: `${game.seed} ${game.moves.length}` };
  return {
    position,
    order: [...position.players.keys()],
    pending,
    ...(trade ? { trade } : { decision: { seat, asked } }),
  };
}

export async function giveHint() {
  const { session, ask, draft } = page;
  if (!session || !ask) return;
  const hint = page.hint ?? { answers: [] };
  update({ hint, showsDeeds: false });
  try {
    if (draft)
      await session.try(
        offerOf(ask.asked === "reply" ? "counter" : "offer", session.now.position, draft),
      );
    const offers =
      ask.asked === "manage" && ask.mayOffer && !draft
        ? adviser.offers(session.now.position, ask.seat)
        : [];
    const answers = await adviser.answers([questionOf(session, ask), ...(offers ?? [])]);
    if (page.hint === hint) update({ hint: Object.assign(hint, { answers, offers }) });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    update({ hint: undefined, refusal: error.message });
  }
}

export function dropHint() {
  adviser.stop();
  page.hint = undefined;
}

/** Pay a debt in the adviser's way. */
export async function raiseAsAdvised() {
  const { session, ask, hint } = page;
  if (!session || !ask || page.isBusy) return;
  update({ isBusy: true });
  const [{ options, base }] = hint?.answers.length
    ? hint.answers
    : await askEngine(data.setup, "study", [questionOf(session, ask)]);
  page.isBusy = false;
  if (page.ask === ask) await follow(options[base].deeds);
  update();
}

/**
 * @param {Position} position
 * @param {Ask} ask
 * @param {Hint} hint
 */
export function hintFor(position, ask, { answers: [answer, ...ofOffers], offers }) {
  const looksForDeals = ask.asked === "manage" && ask.mayOffer && !page.draft;
  return h(
    "section.advice",
    { "aria-label": "Hint", role: "status" },
    h(
      "div",
      {},
      answer ? advice(position, ask, answer) : h("p.guess", {}, "The coach is thinking…"),
    ),
    answer &&
      looksForDeals &&
      h(
        "div",
        {},
        offersWorthMaking(position, offers, ofOffers, (trade) =>
          button("Set it up", () => draft(trade)),
        ),
      ),
  );
}

/**
 * @param {Position} position
 * @param {Ask} ask
 * @param {Answer} answer
 */
function advice(position, ask, answer) {
  const { asked, seat, square, amount } = ask;
  const best = answer.options[answer.base];
  if (page.draft || asked === "reply")
    return aboutADeal(position, seat, page.draft ?? ask.trade, answer);
  if (asked === "bid") {
    const bid = moveOf("bid", { amount: answer.limits[seat].price });
    return h(
      "div.setting",
      {},
      aboutBidding(position, seat, square, answer),
      once("Do this", () => play(bid)),
    );
  }
  if (ask.legal.some(({ action }) => action === "give_up")) {
    return h(
      "p",
      {},
      strong("Try for a deal."),
      " The only way left to pay this debt is to sell something to a rival.",
    );
  }
  const decision = {
    topic: TOPICS[asked] ?? asked,
    position,
    seat,
    square,
    amount,
    rival: -1,
  };
  const isAuction = asked === "want" || asked === "bid_building";
  /** @param {typeof best} option */
  const name = (option) => {
    if (!isAuction) return choiceInWords(decision, option);
    if (option.action === "pass" || !option.amount) return "Pass";
    return asked === "want"
      ? `Ask for ${counted(option.amount, "building")}`
      : `Bid up to ${cash(option.amount)} for ${edition.labels[option.square]}`;
  };
  const isPlan = asked === "manage" || asked === "debt";
  const carryOut = () =>
    isPlan
      ? follow(best.deeds)
      : play(moveOf(best.action, { square: best.square, amount: best.amount }));
  const isIdle = isPlan && !stepsOf(position.players[seat], best).length;
  const words = [
    strong(isIdle ? "Do not build or pay off a mortgage yet." : `${name(best)}.`),
    !isAuction && ` ${reasonFor(decision, best)}`,
  ];
  return [
    h("div.setting", {}, h("p", {}, words), isIdle ? h("span") : once("Do this", carryOut)),
    otherChoices(answer, seat, (option) => `“${name(option)}”`),
  ];
}

/**
 * @param {Position} position
 * @param {number} seat
 * @param {import("../../../engine/host.js").Trade} trade
 * @param {Answer} answer
 */
function aboutADeal(position, seat, trade, answer) {
  const [limit, { gain, gain_margin }] = [answer.limits[seat], answer.offered];
  const verdicts = page.draft
    ? ["Do not offer it.", "It is worth offering."]
    : ["Refuse.", "Accept."];
  const bound = limit.is_out_of_reach
    ? ""
    : ` In this trade, ${limit.price < 0 ? "ask for at least" : "pay at most"} ${priceWithin(edition, limit)}.`;
  const moot = limit.is_moot && ` ${priceIsMoot(position.players[seat].name)}`;
  const cost = costOf(limit.accepts ? -gain[seat] : gain[seat], gain_margin[seat]);
  return [
    h(
      "p",
      {},
      strong(verdicts[Number(limit.accepts)]),
      page.draft && ` ${stakesOfDeal(position, trade)}`,
      moot || bound,
    ),
    h(
      "p.hint",
      {},
      firstGuess(answer) ||
        `${limit.accepts ? "Going without the deal" : "Making the deal"} ${cost}.`,
    ),
  ];
}

/**
 * @param {Session} session
 * @param {NonNullable<typeof page.warning>} warning
 * @returns {import("./questions.js").Question}
 */
export function warningOf({ game }, { move, verdict }) {
  if (!verdict) return { asked: "The coach is checking your move…", keys: [] };
  const { loss, margin, best, played, first, topic } = verdict;
  const takeBack = () =>
    first < game.moves.length
      ? goBackTo(first, "rewound")
      : update({ warning: undefined, asks: page.asks + 1 });
  const verb = topic === "bid" || topic === "offer" ? "could lower" : "lowers";
  return {
    asked: `Are you sure? That ${verb} ${chanceBy(loss, margin)}.`,
    note: `Better: ${choiceInWords(verdict, best)}. ${reasonFor(verdict, best, played)}`,
    keys: [once("Take it back", takeBack, MAIN), once("Play it anyway", () => play(move))],
  };
}
