// The adviser's answers on prices: the most to bid, and the offers worth making.

import { firstGuess, strong } from "../../ui/controls.js";
import { h } from "../../ui/view.js";
import { chanceBy, priceWithin } from "../../ui/words.js";
import { edition } from "../game-data.js";
import { choiceInWords, costOf } from "./choices.js";
import { stakeIn, stakesOfDeal } from "./reasons.js";

/**
 * @typedef {import("../../game/position.js").Position} Position
 * @typedef {import("../../../engine/adviser.js").Answer} Answer
 * @typedef {import("../../../engine/host.js").Trade} Trade
 */

/** @type {(answer: Answer, seat: number) => number} */
export const mostToBid = ({ limits }, seat) => Math.max(limits[seat].price, 0);

/**
 * @param {Position} position
 * @param {number} seat
 * @param {number} deed
 * @param {Answer} answer
 */
export const aboutBidding = (position, seat, deed, answer) =>
  h(
    "p",
    {},
    strong(
      `Bid up to ${priceWithin(edition, { ...answer.limits[seat], price: mostToBid(answer, seat) })}.`,
    ),
    ` ${stakeIn(position, seat, deed)} `,
    firstGuess(answer),
  );

/**
 * Those of some offers that whole games do not show to be bad, the best first.
 * @param {import("../../../engine/studies.js").Question[] | undefined} questions From `Adviser.offers`.
 * @param {Answer[]} answers
 * @param {(trade: Trade) => import("../../ui/view.js").Child} key To take an offer up.
 */
export function offersWorthMaking(questions, answers, key) {
  if (!questions || answers.length < questions.length || answers.some(({ isFinal }) => !isFinal)) {
    return h("p", {}, h("span.guess", {}, "Looking for deals…"));
  }
  const offers = questions.flatMap(({ position, trade }, at) => {
    if (!trade) return [];
    const { gain, gain_margin } = answers[at].options[answers[at].options.length - 1];
    return { position, trade, gain: gain[trade.proposer], margin: gain_margin[trade.proposer] };
  });
  const items = offers
    .filter(({ gain, margin }) => gain >= -margin)
    .sort((a, b) => b.gain - a.gain)
    .map(({ position, trade, gain, margin }) => {
      const decision = {
        topic: "missed",
        position,
        seat: trade.proposer,
        square: 0,
        amount: 0,
        rival: 0,
      };
      const offer = choiceInWords(decision, {
        action: "offer",
        square: -1,
        cash: 0,
        deeds: {},
        trade,
      });
      const worth =
        gain > margin ? `It raises ${chanceBy(gain, margin)}.` : `It ${costOf(gain, margin)}.`;
      const words = [strong(`${offer}.`), ` ${worth} ${stakesOfDeal(position, trade)}`];
      return h("div.setting", {}, h("p", {}, words), key(trade));
    });
  return items.length ? items : h("p", {}, "No good deal was found that an expert would accept.");
}
