// Putting an offer or a counter-offer together.

import { offerOf } from "../../../engine/moves.js";
import { deedsOf, ownerOf, setIsBuilt, turnOrder } from "../../game/position.js";
import { whole } from "../../game/values.js";
import { button, MAIN, once, placeName, segments, setting, stepper } from "../../ui/controls.js";
import { givenBy } from "../../ui/explaining.js";
import { field } from "../../ui/field.js";
import { playerName } from "../../ui/pieces.js";
import { h } from "../../ui/view.js";
import { named } from "../../ui/words.js";
import { edition } from "../game-data.js";
import { answer } from "./flow.js";
import { dropHint } from "./hint.js";
import { page, update } from "./state.js";

/**
 * @typedef {import("../../game/position.js").Position} Position
 * @typedef {import("../../../engine/table.js").Ask} Ask
 * @typedef {NonNullable<typeof page.draft>} Draft
 */

/** @param {import("../../../engine/host.js").Trade} [trade] None to close the draft. */
export function draft(trade) {
  dropHint();
  const changed = trade && { ...trade, isPaid: trade.pay < 0 };
  update({
    draft: changed,
    refusal: undefined,
    said: undefined,
    showsDeeds: false,
    asks: page.asks + 1,
  });
}

/** @param {Partial<Draft>} changes */
function revise(changes) {
  dropHint();
  update({ draft: page.draft && { ...page.draft, ...changes }, refusal: undefined });
}

/**
 * @param {Position} position
 * @param {Ask} ask
 */
export function offerKey(position, { seat, mayOffer }) {
  const rivals = turnOrder(position).filter((other) => other !== seat);
  const partner = rivals.find((rival) => deedsOf(position.players[rival]).length) ?? rivals[0];
  return (
    mayOffer &&
    button("Trade", () => draft({ proposer: seat, partner, deeds: [], pay: 0, jailCards: 0 }))
  );
}

/** @param {Ask} ask */
export function counterKey({ mayOffer, trade: { proposer, partner, deeds, pay, jailCards } }) {
  const turned = { proposer: partner, partner: proposer, deeds, pay: -pay, jailCards: -jailCards };
  return mayOffer && button("Counter", () => draft(turned));
}

/**
 * Put a deed into the draft, or take it out. A third player's deed makes them the partner.
 * @param {Position} position
 * @param {Ask} ask
 * @param {number} deed
 */
export function toggleDeed(position, ask, deed) {
  const [{ proposer, partner, deeds }, owner] = [
    /** @type {Draft} */ (page.draft),
    ownerOf(position, deed),
  ];
  if (owner === proposer || owner === partner) {
    revise({
      deeds: deeds.includes(deed) ? deeds.filter((other) => other !== deed) : [...deeds, deed],
    });
  } else if (owner >= 0 && ask.asked !== "reply") dealWith(position, owner, [deed]);
}

/**
 * @param {Position} position
 * @param {number} partner
 * @param {number[]} wanted
 */
function dealWith(position, partner, wanted = []) {
  const { proposer, deeds, jailCards } = /** @type {Draft} */ (page.draft);
  const own = deeds.filter((deed) => ownerOf(position, deed) === proposer);
  revise({ partner, deeds: [...own, ...wanted], jailCards: Math.max(jailCards, 0) });
}

/**
 * @param {Position} position
 * @param {Ask} ask
 * @param {Draft} trade
 * @returns {import("./questions.js").Question}
 */
export function drafting(position, ask, trade) {
  const [gives, gets] = [trade.proposer, trade.partner].map((seat) =>
    givenBy(edition, position, trade, seat),
  );
  const move = offerOf(ask.asked === "reply" ? "counter" : "offer", position, trade);
  const isMistyped = () => document.querySelector(".question [data-draft]");
  return {
    asked: `Offer ${gives} to ${named(position.players[trade.partner].name)} for ${gets}.`,
    keys: [
      once("Make the offer", () => isMistyped() || answer(move), MAIN),
      button("Cancel", () => draft()),
    ],
  };
}

/**
 * @param {Position} position
 * @param {Ask} ask
 * @param {Draft} trade
 */
export function terms(position, ask, { proposer, partner, deeds, pay, jailCards, isPaid }) {
  const [own, theirs] = [proposer, partner].map((seat) => position.players[seat]);
  /** @type {(sum: number, isPaid: boolean) => void} */
  const setCash = (sum, isPaid) => revise({ pay: isPaid ? -sum : sum, isPaid });
  /** @type {(label: string, player: typeof own) => import("../../ui/view.js").Child} */
  const choices = (label, player) => {
    const keys = deedsOf(player)
      .filter((deed) => !setIsBuilt(edition, position, deed))
      .map((deed) =>
        button(placeName(edition, deed), () => toggleDeed(position, ask, deed), {
          "aria-pressed": deeds.includes(deed),
        }),
      );
    return (
      keys.length > 0 &&
      h("div.keys.chips", { role: "group", "aria-label": label }, h("span", {}, label), keys)
    );
  };
  /** @type {[number, import("../../ui/view.js").Child][]} */
  const rivals = turnOrder(position)
    .filter((seat) => seat !== proposer)
    .sort()
    .map((seat) => [seat, playerName(position, seat)]);
  /** @type {[boolean, string][]} */
  const ways = [
    [false, "You pay"],
    [true, "You are paid"],
  ];
  return h(
    "div.terms",
    {},
    ask.asked !== "reply" &&
      rivals.length > 1 &&
      segments("Trade with", rivals, partner, (seat) => dealWith(position, seat)),
    h(
      "div.keys",
      {},
      segments("Who pays", ways, isPaid, (isPaid) => setCash(Math.abs(pay), isPaid)),
      field(
        "Cash in the offer",
        Math.abs(pay),
        (text) => setCash(whole(text || 0), isPaid),
        edition,
      ),
    ),
    choices("You get", theirs),
    choices("You give", own),
    own.jailCards + theirs.jailCards > 0 &&
      setting(
        "Jail cards from you",
        stepper("Jail cards from you", jailCards, [-theirs.jailCards, own.jailCards], (jailCards) =>
          revise({ jailCards }),
        ),
      ),
  );
}
