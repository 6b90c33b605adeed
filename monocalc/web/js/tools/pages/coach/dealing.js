// The adviser's answers on prices: the most to bid, and the offers worth making.

import { turnOrder } from "../../game/position.js";
import { firstGuess, strong } from "../../ui/controls.js";
import { h } from "../../ui/view.js";
import { chanceBy, priceWithin } from "../../ui/words.js";
import { cash, edition } from "../game-data.js";
import { choiceInWords, costOf } from "./choices.js";
import { stakeIn, stakesOfDeal } from "./reasons.js";

/**
 * @typedef {import("../../game/position.js").Position} Position
 * @typedef {import("../../../engine/adviser.js").Answer} Answer
 * @typedef {import("../../../engine/host.js").Trade} Trade
 */

/**
 * @param {Position} position
 * @param {number} seat
 * @param {number} deed
 * @param {Answer} answer
 */
export function aboutBidding(position, seat, deed, answer) {
  const limit = answer.limits[seat];
  const rivals = ` No rival can raise more than ${cash(limit.rivals_most)}. `;
  // A bid that is sure to win needs no margin.
  const most = limit.price > limit.rivals_most ? cash(limit.price) : priceWithin(edition, limit);
  const words = limit.is_moot
    ? [strong("The price hardly matters: this auction will not change who wins."), rivals]
    : [strong(`Bid up to ${most}.`), `${rivals}${stakeIn(position, seat, deed)} `];
  return h("p", {}, words, firstGuess(answer));
}

/**
 * Those of some offers that the trade tool finds good, and not bad for the other side, the best first.
 * @param {Position} position
 * @param {import("../../../engine/studies.js").Question[] | undefined} questions From `Adviser.offers`.
 * @param {Answer[]} answers
 * @param {(trade: Trade) => import("../../ui/view.js").Child} key To take an offer up.
 */
export function offersWorthMaking(position, questions, answers, key) {
  if (!questions || answers.length < questions.length || answers.some(({ isFinal }) => !isFinal)) {
    return h("p", {}, h("span.guess", {}, "Looking for deals…"));
  }
  const offers = questions.flatMap(({ trade }, at) => {
    const { offered, pay, isWorthOffering } = answers[at];
    if (!trade || !isWorthOffering) return [];
    const [gain, margin] = [offered.gain[trade.proposer], offered.gain_margin[trade.proposer]];
    return { trade: { ...trade, pay }, gain, margin };
  });
  const items = offers
    .sort((a, b) => b.gain - a.gain)
    .map(({ trade, gain, margin }) => {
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
  const none =
    turnOrder(position).length === 2
      ? "Make no offer. With two players, one gains what the other loses. So a rival who judges well takes no deal that helps you."
      : "No deal was found that is good for both sides.";
  return items.length ? items : h("p", {}, none);
}
