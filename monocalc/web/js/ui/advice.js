// The engine's advice on the screen.

import { say } from "../messages/words.js";
import { strong } from "./controls.js";
import { h } from "./view.js";

/**
 * @import { Advice, Adviser } from "../engine/adviser.js"
 * @import { Trade } from "../rules/position.js"
 * @import { Child } from "./view.js"
 */

/** @param {Advice} advice Says so if it is the model's alone, while its trials are played. */
export const firstGuess = ({ isFinal }) => !isFinal && h("span.guess", {}, say("rough-answer"));

/** @type {(advice: Advice, key?: Child, more?: string) => Child} With the key that carries it out. */
export function advised(advice, key, more = "") {
  const { told } = advice;
  const words = [strong(told.joined("verdict")), ` ${told.joined("reason", "risk")} ${more}`];
  const others = firstGuess(advice) || told.joined("other");
  return [
    h("div.setting", {}, h("p", {}, words), key || h("span")),
    others && h("p.hint", {}, others),
  ];
}

/**
 * Those of some offers that are good, and not bad for the other side, the best first.
 * @param {ReturnType<Adviser["offers"]>} search
 * @param {Advice[]} answers To its questions.
 * @param {(trade: Trade) => Child} key To take an offer up.
 */
export function offersWorthMaking(search, answers, key) {
  if (!search || answers.length < search.questions.length || answers.some((a) => !a.isFinal)) {
    return h("p", {}, h("span.guess", {}, say("looking-for-deals")));
  }
  const gain = (/** @type {Advice} */ { after, trade }) => after.gain[trade.proposer];
  const offers = answers.filter((a) => a.is_worth_offering).sort((a, b) => gain(b) - gain(a));
  return offers.length
    ? offers.map((offer) => advised(offer, key(offer.trade)))
    : h("p", {}, search.none);
}
