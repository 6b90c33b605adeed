// Your game: the adviser's answers on building, jail, bids and offers, with what the other choices cost.

import { inJail } from "../../game/edition.js";
import { withPlayer } from "../../game/edits.js";
import { ownerOf } from "../../game/position.js";
import { menu, once, setting, strong } from "../../ui/controls.js";
import { h } from "../../ui/view.js";

import { JAIL_ANSWERS, otherChoices, planInWords, stepsOf } from "../coach/choices.js";
import { aboutBidding, offersWorthMaking } from "../coach/dealing.js";
import { aboutStaying, effectOfPlan } from "../coach/reasons.js";
import { edition } from "../game-data.js";
import { linkToTrade } from "../trade/state.js";
import { steps } from "./plans.js";

/**
 * @typedef {import("../../game/position.js").Position} Position
 * @typedef {import("../../../engine/adviser.js").Answer} Answer
 * @typedef {import("../../../engine/studies.js").Option} Option
 */

/** @type {Record<string, string>} */
const JAIL_CHOICES = { try: "Staying", pay: "Paying", use_card: "Using the jail card" };

/**
 * Who is asked about jail: the chosen player, and all who are in it.
 * @param {Position} position
 * @param {number} chosen
 */
export const jailSeats = ({ players }, chosen) =>
  [...players.keys()].filter(
    (seat) => edition.jail !== null && (seat === chosen || players[seat].at === inJail(edition)),
  );

/** @param {Answer} [answer] About jail. */
export const stays = (answer) => answer?.options[answer.base].action === "try";

/**
 * @param {import("../../ui/tool.js").Tool<import("../your-game.js").State>} tool
 * @param {Answer} answer
 */
export function whatToDo(tool, answer) {
  const { position, seat } = tool.state;
  const changes = (/** @type {Option} */ option) => stepsOf(position.players[seat], option);
  const name = (/** @type {Option} */ option) => {
    const plan = planInWords(changes(option));
    return plan ? `The plan “${plan}”` : "Doing nothing";
  };
  const best = answer.options[answer.base];
  const done = withPlayer(position, seat, { deeds: best.deeds, cash: best.cash });
  const outcome = `That ${effectOfPlan(position, seat, best)}.`;
  const apply = () => tool.replace({ position: done, budget: null });
  return h(
    "div",
    {},
    h("h3", {}, "What to build or pay off"),
    changes(best).length
      ? h("div", {}, steps(changes(best)), setting(outcome, once("Do this", apply)))
      : h("p", {}, "Do not build or pay off a mortgage yet."),
    otherChoices(answer, seat, name),
  );
}

/**
 * @param {Position} position
 * @param {number} seat
 * @param {Answer} answer
 */
export function aboutJail(position, seat, answer) {
  return h(
    "div",
    {},
    h("h3", {}, position.players[seat].at === inJail(edition) ? "In jail" : "If sent to jail"),
    h(
      "p",
      {},
      strong(`${JAIL_ANSWERS[answer.options[answer.base].action]}.`),
      ` ${aboutStaying(position, seat)}`,
    ),
    otherChoices(answer, seat, ({ action }) => JAIL_CHOICES[action]),
  );
}

/** @param {Position} position */
export const deedsForSale = (position) =>
  edition.groups.flatMap(({ deeds }) => deeds).filter((deed) => ownerOf(position, deed) < 0);

/**
 * @param {import("../../ui/tool.js").Tool<import("../your-game.js").State>} tool
 * @param {Answer} [answer] For the deed that is chosen, if the bank still has it.
 */
export function atAuction(tool, answer) {
  const { position, seat, auction } = tool.state;
  /** @type {[number, string][]} */
  const deeds = deedsForSale(position).map((deed) => [deed, edition.labels[deed]]);
  const choose = (/** @type {string} */ deed) =>
    tool.change({ auction: deed ? Number(deed) : null });
  const chosen = answer && auction !== null ? auction : "";
  return (
    deeds.length > 0 &&
    h(
      "div",
      {},
      setting(
        h("h3", {}, "The most to bid"),
        menu("Property at auction", [["", "Pick a property"], ...deeds], chosen, choose),
      ),
      answer && auction !== null && aboutBidding(position, seat, auction, answer),
    )
  );
}

/**
 * @param {Position} position
 * @param {import("../../../engine/studies.js").Question[] | undefined} questions
 * @param {Answer[]} answers
 */
export const whatToOffer = (position, questions, answers) =>
  h(
    "div",
    {},
    h("h3", {}, "Offers worth making"),
    offersWorthMaking(position, questions, answers, (trade) =>
      h("a.key", { href: `../trade/${linkToTrade(position, trade)}` }, "Judge it"),
    ),
  );
