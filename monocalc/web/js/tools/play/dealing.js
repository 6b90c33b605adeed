// Putting an offer or a counter-offer together.

import { offerOf } from "../../engine/moves.js";
import { cash, listing, say } from "../../messages/words.js";
import { deedsOf, MORTGAGED, ownerOf, setIsBuilt, turnOrder } from "../../rules/position.js";
import { toggled } from "../../rules/values.js";
import { playerName } from "../../ui/board.js";
import { button, counter, MAIN, once, optionsOf, segments } from "../../ui/controls.js";
import { amountField } from "../../ui/field.js";
import { h } from "../../ui/view.js";

/**
 * @import { Ask } from "../../engine/match.js"
 * @import { Position, Trade } from "../../rules/position.js"
 * @import { Child } from "../../ui/view.js"
 * @import { Flow } from "./flow.js"
 * @typedef {NonNullable<Flow["state"]["draft"]>} Draft
 */

export const isMistyped = () => document.querySelector(".question [data-draft]");

/** @param {Flow} page */
const draftOf = (page) => /** @type {Draft} */ (page.state.draft);

/** @type {(page: Flow, trade?: Trade) => void} Without a trade, it closes the draft. */
export function draft(page, trade) {
  page.dropHint();
  page.turnTo({
    draft: trade && { ...trade, isPaid: trade.pay < 0 },
    refusal: undefined,
    quote: undefined,
    answered: undefined,
    showsDeeds: false,
  });
}

/** @type {(page: Flow, changes: Partial<Draft>) => void} */
function revise(page, changes) {
  page.dropHint();
  page.update({ draft: { ...draftOf(page), ...changes }, refusal: undefined, quote: undefined });
}

/** @type {(page: Flow, position: Position, ask: Ask) => Child} */
export function offerKey(page, position, { seat, mayOffer }) {
  const rivals = turnOrder(position).filter((other) => other !== seat);
  const partner = rivals.find((rival) => deedsOf(position.players[rival]).length) ?? rivals[0];
  return (
    mayOffer &&
    button(say("trade"), () =>
      draft(page, { proposer: seat, partner, deeds: [], pay: 0, jailCards: 0 }),
    )
  );
}

/** @type {(trade: Trade) => Trade} From the other side. */
export function turned({ proposer, partner, deeds, pay, jailCards }) {
  return { proposer: partner, partner: proposer, deeds, pay: -pay, jailCards: -jailCards };
}

/** @type {(page: Flow, position: Position, deed: number) => void} A third player's makes them the partner. */
export function toggleDeed(page, position, deed) {
  const [{ proposer, partner, deeds }, owner] = [draftOf(page), ownerOf(position, deed)];
  if (owner === proposer || owner === partner) revise(page, { deeds: toggled(deeds, deed) });
  else if (owner >= 0 && page.state.ask?.asked !== "reply") dealWith(page, position, owner, [deed]);
}

/** @type {(page: Flow, position: Position, partner: number, wanted?: number[]) => void} */
function dealWith(page, position, partner, wanted = []) {
  const { proposer, deeds, jailCards } = draftOf(page);
  const own = deeds.filter((deed) => ownerOf(position, deed) === proposer);
  revise(page, { partner, deeds: [...own, ...wanted], jailCards: Math.max(jailCards, 0) });
}

/** @type {(page: Flow, position: Position, trade: Trade) => { gives: string, gets: string }} */
export function goodsOf(page, position, trade) {
  const [gives, gets] = [1, -1].map((way) => {
    const { deeds } = position.players[way > 0 ? trade.proposer : trade.partner];
    const goods = trade.deeds
      .filter((deed) => deed in deeds)
      .map((deed) =>
        say(deeds[deed] === MORTGAGED ? "mortgaged-deed" : "deed", {
          square: page.edition.labels[deed],
        }),
      );
    if (way * trade.jailCards > 0) goods.push(say("jail-cards", { count: way * trade.jailCards }));
    return listing(way * trade.pay > 0 ? [...goods, cash(way * trade.pay)] : goods);
  });
  return { gives, gets };
}

/** @type {(page: Flow, position: Position, ask: Ask) => import("./questions.js").Question} */
export function drafting(page, position, ask) {
  const trade = draftOf(page);
  const isEmpty = !trade.deeds.length && !trade.jailCards;
  const move = offerOf(ask.asked === "reply" ? "counter" : "offer", position, trade);
  return {
    asked: say(isEmpty ? "empty-offer" : "offer-it", {
      ...goodsOf(page, position, trade),
      whom: position.players[trade.partner].name,
    }),
    keys: [
      once(say("make-the-offer"), () => isMistyped() || page.answer(move), MAIN),
      button(say("cancel"), () => draft(page)),
    ],
  };
}

/** @type {(page: Flow, position: Position, ask: Ask) => Child} */
export function terms(page, position, ask) {
  const { edition, board } = page;
  const { proposer, partner, deeds, pay, jailCards, isPaid } = draftOf(page);
  const [own, theirs] = [proposer, partner].map((seat) => position.players[seat]);
  /** @type {(sum: number, isPaid: boolean) => void} */
  const setCash = (sum, isPaid) => revise(page, { pay: isPaid ? -sum : sum, isPaid });
  const mortgagedNote = () => h("small", ` (${say("level", { count: MORTGAGED })})`);
  /** @type {(label: string, player: typeof own) => Child} */
  const choices = (label, player) => {
    const keys = deedsOf(player)
      .filter((deed) => !setIsBuilt(edition, position, deed))
      .map((deed) => {
        const name = [board.nameOf(deed), player.deeds[deed] === MORTGAGED && mortgagedNote()];
        const toggle = () => toggleDeed(page, position, deed);
        return button(name, toggle, { "aria-pressed": deeds.includes(deed) });
      });
    return (
      keys.length > 0 &&
      h("div.keys.chips", { role: "group", "aria-label": label }, h("span", label), keys)
    );
  };
  const others = turnOrder(position).filter((seat) => seat !== proposer);
  const rivals = optionsOf(others.sort(), (seat) => playerName(position, seat));
  const ways = optionsOf([false, true], (isPaid) => say(isPaid ? "you-are-paid" : "you-pay"));
  const payment = [
    segments(say("who-pays"), ways, isPaid, (isPaid) => setCash(Math.abs(pay), isPaid)),
    amountField(say("cash-in-offer"), Math.abs(pay), (sum) => setCash(sum, isPaid), edition),
  ];
  const label = say("jail-cards-from", { who: own.name });
  const cards = counter(label, jailCards, [-theirs.jailCards, own.jailCards], (jailCards) =>
    revise(page, { jailCards }),
  );
  return h(
    "div.terms",
    ask.asked !== "reply" &&
      rivals.length > 1 &&
      segments(say("trade-with"), rivals, partner, (seat) => dealWith(page, position, seat)),
    h("div.keys", payment),
    choices(say("you-get"), theirs),
    choices(say("you-give"), own),
    own.jailCards + theirs.jailCards > 0 && cards,
  );
}
