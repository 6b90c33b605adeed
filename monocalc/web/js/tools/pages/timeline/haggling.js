// Each offer and counter-offer over one set of deeds, with what it would do and how it was met.

import { afterTrade } from "../../game/edits.js";
import { strong } from "../../ui/controls.js";
import { fairCash, givenBy, why } from "../../ui/explaining.js";
import { colourOf } from "../../ui/pieces.js";
import { h } from "../../ui/view.js";
import { listing, named, points } from "../../ui/words.js";
import { edition } from "../game-data.js";

/** @param {import("./film.js").Frame} frame */
export function haggling({ position, offers = [], verdicts }) {
  const names = position.players.map(({ name }) => name);
  const items = offers.map((offer, at) => {
    const { proposer, partner } = offer;
    const [gives, gets] = [proposer, partner].map((seat) =>
      givenBy(edition, position, offer, seat),
    );
    const { before, after } = verdicts[at];
    const shifts = [proposer, partner].map(
      (seat) => `${names[seat]} ${points(after[seat] - before[seat])} points`,
    );
    const verb =
      offers[at - 1]?.answer === "counter" ? "countered with" : `offered ${named(names[partner])}`;
    return h(
      "li",
      { style: colourOf(proposer) },
      h("span", {}, strong(`${names[proposer]} ${verb}`), ` ${gives} for ${gets}.`),
      h(
        "span.hint",
        {},
        `Change in the chance of winning: ${shifts.join(", ")}. `,
        reply(names[partner], offer.answer, after[partner] - before[partner]),
      ),
    );
  });
  const [final, verdict] = [offers[offers.length - 1], verdicts[offers.length - 1]];
  const traded = afterTrade(position, final, verdict.cash);
  return [
    h(
      "p",
      {},
      why(edition, position, traded, final, verdict),
      " ",
      fairCash(edition, position, final, verdict),
    ),
    h("ol.offers", {}, items),
  ];
}

/**
 * How the haggling ended, in a line.
 * @param {import("./film.js").Step} step
 */
export function outcome({ position, offers = [] }) {
  const names = position.players.map(({ name }) => name);
  const { proposer, partner, deeds, answer } = offers[offers.length - 1];
  const subject = listing(deeds.map((deed) => edition.labels[deed])) || "a jail card";
  const verb = answer === "accept" ? "made a deal for" : "failed to agree on";
  return `${names[proposer]} and ${named(names[partner])} ${verb} ${subject}.`;
}

/**
 * @param {string} name The partner's, as is the gain.
 * @param {string | undefined} answer
 * @param {number} gain
 */
function reply(name, answer, gain) {
  if (answer === "accept") return strong(`${name} accepted.`);
  const reason = gain < 0 ? "would not gain by it" : "held out for more";
  return (
    answer && `${name} ${reason}, and ${answer === "counter" ? "made a counter-offer" : "refused"}.`
  );
}
