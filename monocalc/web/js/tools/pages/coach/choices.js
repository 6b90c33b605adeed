// A decision and its choices in words, for a hint, a review, a puzzle or Your game.

import { MORTGAGED, stateName } from "../../game/position.js";
import { firstGuess } from "../../ui/controls.js";
import { givenBy } from "../../ui/explaining.js";
import { h } from "../../ui/view.js";
import { chanceBy, listing, named, points, pointsWithin } from "../../ui/words.js";
import { cash, edition } from "../game-data.js";
import {
  aboutLanding,
  aboutStaying,
  dangerWith,
  effectOfPlan,
  stakeIn,
  stakesOfDeal,
} from "./reasons.js";

/**
 * @typedef {import("../../../engine/reviews.js").Outcome} Outcome
 * @typedef {import("../../../engine/reviews.js").Verdict} Verdict
 * @typedef {Pick<Verdict, "topic" | "position" | "seat" | "square" | "amount" | "rival">} Case
 * @typedef {{ deed: number, before: number, after: number }} Step
 */

const OTHER_CHOICES = 3; // the best of the rest, that are shown

/** @type {Record<string, string>} */
export const JAIL_ANSWERS = {
  try: "Stay, and try for doubles",
  pay: "Pay to leave",
  use_card: "Use the jail card",
};

/** @param {Step} step */
export function stepInWords({ before, after }) {
  if (after === MORTGAGED) return before > 0 ? "sell all, mortgage" : "mortgage";
  if (before === MORTGAGED) return `pay off${after > 0 ? `, build to ${stateName(after)}` : ""}`;
  if (!after) return "sell all buildings";
  return `${after > before ? "build up" : "sell down"} to ${stateName(after)}`;
}

/**
 * @param {import("../../game/position.js").Player} player
 * @param {{ deeds: Record<number, number> }} plan
 * @returns {Step[]}
 */
export const stepsOf = (player, { deeds }) =>
  Object.entries(player.deeds)
    .map(([deed, before]) => ({ deed: Number(deed), before, after: deeds[Number(deed)] ?? before }))
    .filter(({ before, after }) => before !== after);

/** @param {Step} step */
function doing({ before, after }) {
  if (after === MORTGAGED) return before > 0 ? "sell the buildings and mortgage" : "mortgage";
  if (!after) return before > 0 ? "sell all the buildings on" : "pay off the mortgage on";
  const verb =
    before === MORTGAGED
      ? "pay off the mortgage and build up"
      : after > before
        ? "build up"
        : "sell down";
  return `${verb} to ${stateName(after)} on`;
}

/** @param {Step[]} steps */
export function planInWords(steps) {
  const raisingFirst = steps.toSorted(
    (a, b) => Number(a.after > a.before) - Number(b.after > b.before),
  );
  const parts = [...new Set(raisingFirst.map(doing))].map((words) => {
    const deeds = steps
      .filter((step) => doing(step) === words)
      .map(({ deed }) => edition.labels[deed]);
    return `${words} ${listing(deeds)}`;
  });
  return parts.join("; ").replace(/^./, (first) => first.toUpperCase());
}

/**
 * What a player had to decide.
 * @param {Verdict} verdict
 */
export function situation({ topic, position, seat, square, amount, rival, best, played }) {
  const [{ players }, trade] = [position, best.trade ?? played.trade];
  const [{ name }, deed] = [players[seat], edition.labels[square]];
  if (trade && topic === "reply") {
    const [gives, gets] = [trade.proposer, seat].map((side) =>
      givenBy(edition, position, trade, side),
    );
    return `${players[trade.proposer].name} offered ${gives} for ${gets}.`;
  }
  const sentences = {
    buy: `${name} landed on ${deed}.`,
    bid: `${deed} was up for auction, and ${named(players[rival].name)} bid up to ${cash(amount - 1)}.`,
    jail: `${name} began a turn in jail.`,
    move: `${name} could choose where to move, with the Speed Die.`,
    fine: `${name} could pay a fine, or draw a card.`,
    debt: `${name} owed ${cash(amount)}, and had ${cash(players[seat].cash)} in cash.`,
    build: `${name} had ${cash(players[seat].cash)} in cash, and could build or mortgage before ${named(players[position.next].name)} rolled.`,
    offer: `${name} made an offer, and it was accepted.`,
    missed: `${name} went several rounds without a deal, although an expert would have accepted the offer below.`,
  };
  return String(Reflect.get(sentences, topic));
}

/**
 * The deeds that a decision is about.
 * @param {Verdict} verdict
 */
export function pickedIn({ topic, position, seat, square, best, played }) {
  if (topic === "buy" || topic === "bid") return [square];
  if (topic === "move") return [best.square, played.square];
  const changed = [best, played].flatMap((plan) => stepsOf(position.players[seat], plan));
  return (best.trade ?? played.trade)?.deeds ?? changed.map(({ deed }) => deed);
}

/**
 * One choice, as an order with no full stop.
 * @param {Case} decision
 * @param {Outcome} outcome
 */
export function choiceInWords({ topic, position, seat, square, amount, rival }, outcome) {
  const { action, trade } = outcome;
  const sale = `${edition.labels[square]} for ${cash(amount)}`;
  if (topic === "buy")
    return action === "buy" ? `Buy ${sale}` : `Do not buy ${edition.labels[square]}`;
  if (topic === "move") return `Move to ${edition.labels[outcome.square]}`;
  if (topic === "jail") return JAIL_ANSWERS[action];
  if (topic === "fine") return action === "pay" ? `Pay ${cash(amount)}` : "Draw a card";
  if (topic === "bid") {
    return square in outcome.deeds
      ? `Take ${sale}`
      : `Let ${position.players[rival].name} have ${sale}`;
  }
  if (topic === "build" || topic === "debt") {
    return planInWords(stepsOf(position.players[seat], outcome)) || "Do nothing";
  }
  if (!trade) return topic === "reply" ? "Turn the offer down" : "Make no such offer";
  const other = trade.proposer + trade.partner - seat;
  const [gives, gets] = [seat, other].map((side) => givenBy(edition, position, trade, side));
  return `${topic === "reply" ? "Give" : "Offer"} ${gives} to ${named(position.players[other].name)} for ${gets}`;
}

/**
 * The figures that matter to a decision.
 * @param {Case} decision
 * @param {Outcome} best
 * @param {Outcome} [other] A choice to set beside it.
 */
export function reasonFor({ topic, position, seat, square, amount }, best, other) {
  const [player, trade] = [position.players[seat], best.trade ?? other?.trade];
  /** @type {(plan: Outcome | undefined, subject: string) => string | false} */
  const effect = (plan, subject) =>
    plan !== undefined &&
    stepsOf(player, plan).length > 0 &&
    `${subject} ${effectOfPlan(position, seat, plan)}.`;
  const left = player.cash - amount;
  const price =
    left < 0
      ? `Buying means raising ${cash(-left)} first.`
      : `Buying leaves ${cash(left)} in cash.`;
  const sentences = () => {
    if (trade) return [stakesOfDeal(position, trade)];
    if (topic === "move") return [aboutLanding(position, seat, best.square)];
    if (topic === "jail") return [aboutStaying(position, seat), dangerWith(position, seat, left)];
    if (topic === "buy" || topic === "bid") {
      return [stakeIn(position, seat, square), price, dangerWith(position, seat, left)];
    }
    const effects = [effect(best, "That"), effect(other, "The other plan")];
    return [...effects, dangerWith(position, seat, best.cash)];
  };
  return sentences().filter(Boolean).join(" ");
}

/**
 * What the best choices but the advice do to a player's chance.
 * @param {import("../../../engine/adviser.js").Answer} answer
 * @param {number} seat
 * @param {(option: import("../../../engine/studies.js").Option) => string} name
 */
export function otherChoices(answer, seat, name) {
  const others = answer.options
    .toSpliced(answer.base, 1)
    .sort((a, b) => b.gain[seat] - a.gain[seat])
    .slice(0, OTHER_CHOICES)
    .map((option) => `${name(option)} ${costOf(option.gain[seat], option.gain_margin[seat])}.`);
  return others.length > 0 && h("p.hint", {}, firstGuess(answer) || others.join(" "));
}

/**
 * @param {number} gain Of a choice, over the advice.
 * @param {number} margin
 */
export function costOf(gain, margin) {
  const isClose = Math.abs(gain) <= margin || gain > 0;
  if (!isClose) return `lowers ${chanceBy(-gain, margin)}`;
  return `is a close call: it changes the chance of winning by ${points(gain)} ${pointsWithin(margin)} points`;
}
