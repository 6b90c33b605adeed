// Each offer and counter-offer over one set of deeds, with what it would do and how it was met.

import { afterTrade } from "../../game/edits.js";
import { strong } from "../../ui/controls.js";
import { fairCash, givenBy, why } from "../../ui/explaining.js";
import { colourOf } from "../../ui/pieces.js";
import { h } from "../../ui/view.js";
import { listing, points } from "../../ui/words.js";
import { edition } from "../game-data.js";
import { names } from "./film.js";

/** @param {import("./film.js").Frame} frame */
export function haggling({ position, offers = [], verdicts }) {
  const items = offers.map((offer, at) => {
    const { proposer, partner } = offer;
    const [gives, gets] = [proposer, partner].map((seat) =>
      givenBy(edition, position, offer, seat),
    );
    const { before, after } = verdicts[at];
    const shifts = [proposer, partner].map(
      (seat) => `${names[seat]} ${points(after[seat] - before[seat])}`,
    );
    const verb =
      offers[at - 1]?.answer === "counter" ? "counters with" : `offers ${names[partner]}`;
    return h(
      "li",
      { style: colourOf(proposer) },
      h("span", {}, strong(`${names[proposer]} ${verb}`), ` ${gives} for ${gets}.`),
      h(
        "span.hint",
        {},
        `In points of chance: ${shifts.join(", ")}. `,
        reply(offer, after[partner] - before[partner]),
      ),
    );
  });
  const [final, verdict] = [offers[offers.length - 1], verdicts[offers.length - 1]];
  const traded = afterTrade(position, final, verdict.cash);
  return [
    h("ol.offers", {}, items),
    h(
      "p",
      {},
      why(edition, position, traded, final, verdict),
      " ",
      fairCash(edition, position, final, verdict),
    ),
  ];
}

/**
 * How the haggling ended, in a line.
 * @param {import("./film.js").Offer[]} offers
 */
export function outcome(offers) {
  const { proposer, partner, deeds, answer } = offers[offers.length - 1];
  const subject = listing(deeds.map((deed) => edition.labels[deed])) || "a jail card";
  const verb = answer === "accept" ? "make a deal for" : "fail to agree on";
  return `${names[proposer]} and ${names[partner]} ${verb} ${subject}.`;
}

/**
 * @param {import("./film.js").Offer} offer
 * @param {number} gain The partner's.
 */
function reply({ partner, answer }, gain) {
  const name = names[partner];
  if (answer === "accept") return strong(`${name} accepts.`);
  const reason = gain < 0 ? "would lose by it" : "holds out for more";
  return `${name} ${reason}, and ${answer === "counter" ? "names a price" : "refuses"}.`;
}
