// The trade tool's state: in a link, and after a tap.

import { say } from "../messages/words.js";
import { findDeed, groupOfDeed } from "../rules/edition.js";
import {
  fieldsOf,
  queryOf,
  readAnyPosition,
  readRules,
  writePosition,
  writeRules,
} from "../rules/link.js";
import { ownerOf } from "../rules/position.js";
import { choice, LARGEST_AMOUNT, refusal, whole } from "../rules/values.js";

/**
 * @import { Edition } from "../rules/edition.js"
 * @import { Position, Trade } from "../rules/position.js"
 *
 * @typedef {object} State
 * @property {number[]} give
 * @property {number[]} get
 * @property {Position | null} game Null for a typical one.
 * @property {[number, number]} between
 * @property {number} amount Of cash.
 * @property {number} payer 0 or 1, as in `between`.
 * @property {number} cards Jail cards from the first side to the second.
 * @property {string} side In a typical game, the list that a tap adds to: give or get.
 * @property {Record<number, string>} rest There, by a set's first deed: who has the rest of it.
 * @property {number} cash What each player holds there.
 * @property {Position["rules"]} rules Its own.
 */

export const HOLDERS = ["you", "rival", "others"];

/** @type {(edition: Edition) => State} */
export const emptyTrade = ({ starting_cash }) => ({
  ...{ game: null, between: [0, 1], give: [], get: [], amount: 0, payer: 0, cards: 0 },
  ...{ side: "give", rest: {}, rules: {}, cash: Math.floor(starting_cash / 3) },
});

/**
 * @param {State} state
 * @returns {Trade}
 */
export const tradeOf = ({ between: [proposer, partner], give, get, amount, payer, cards }) => ({
  proposer,
  partner,
  deeds: [...give, ...get],
  pay: payer ? -amount : amount,
  jailCards: cards,
});

/** @param {number} pay */
export const paying = (pay) => ({ amount: Math.abs(pay), payer: Number(pay < 0) });

/**
 * @param {State} state
 * @returns {import("../rules/link.js").Fields}
 */
export function write(state) {
  const { game, between, give, get, cards, side, rest, cash } = state;
  const holders = Object.entries(rest).map((pair) => pair.join("-"));
  const deal = { give: give.join("."), get: get.join("."), pay: tradeOf(state).pay };
  const setting = game
    ? { between: between.join("."), cards }
    : { rest: holders.join("."), cash, tap: side };
  const fields = fieldsOf({ ...deal, ...setting });
  return [...(game ? writePosition(game) : writeRules(state.rules)), ...fields];
}

/**
 * The query that opens a trade in a game.
 * @param {Edition} edition
 * @param {Position} game
 * @param {Trade} trade
 */
export function linkToTrade(edition, game, { proposer, partner, deeds, pay, jailCards: cards }) {
  const [give, get] = [proposer, partner].map((seat) =>
    deeds.filter((deed) => ownerOf(game, deed) === seat),
  );
  const terms = { give, get, cards, ...paying(pay) };
  return queryOf(write({ ...emptyTrade(edition), game, between: [proposer, partner], ...terms }));
}

/**
 * @param {Edition} edition
 * @param {import("../rules/link.js").LinkReader} link
 * @returns {State}
 */
export function read(edition, link) {
  const empty = emptyTrade(edition);
  /** @type {<T>(name: string, read: (text: string) => T) => T[]} */
  const list = (name, read) =>
    [...new Set(link.all(name)[0]?.split("."))]
      .filter(Boolean)
      .flatMap((text) => link.part(name, () => [read(text)], []));
  /** @param {string} text */
  const signed = (text) => whole(text, -LARGEST_AMOUNT);
  /** @param {string} text */
  const holder = (text) => {
    const [deed, who = ""] = text.split("-");
    return [groupOfDeed(edition, findDeed(edition, deed)).deeds[0], choice(who, HOLDERS, "holder")];
  };
  const game = readAnyPosition(edition, link) ?? null;
  const [give, get] = ["give", "get"].map((name) => [
    ...new Set(list(name, (text) => findDeed(edition, text))),
  ]);
  for (const deed of get.filter((deed) => give.includes(deed))) {
    link.problems.push(say("on-both-sides", { square: edition.labels[deed] }));
  }
  return {
    game,
    between: game
      ? link.field("between", (text) => readSides(game, text), empty.between)
      : empty.between,
    give,
    get: get.filter((deed) => !give.includes(deed)),
    ...paying(link.field("pay", signed, 0)),
    cards: game ? link.field("cards", signed, 0) : 0,
    side: link.field("tap", (text) => choice(text, ["give", "get"], "side"), empty.side),
    rest: Object.fromEntries(list("rest", holder)),
    cash: link.field("cash", whole, empty.cash),
    rules: readRules(edition, link),
  };
}

/**
 * @param {Position} game
 * @param {string} text
 * @returns {[number, number]}
 */
function readSides({ players }, text) {
  const [first, second] = text.split(".").map((seat) => whole(seat, 0, players.length - 1));
  if (second === undefined || first === second) throw refusal("takes-two");
  return [first, second];
}

/**
 * Put a player on one side of the trade. The two change places if they were on the other.
 * @param {State} state
 * @param {number} side 0 or 1, as in `between`.
 * @param {number} seat
 * @returns {Partial<State>}
 */
export function withSide({ between: [first, second], give, get, payer, cards }, side, seat) {
  if (seat === (side ? first : second)) {
    return { between: [second, first], give: get, get: give, payer: 1 - payer, cards: -cards };
  }
  return side
    ? { between: [first, seat], get: [], cards: 0 }
    : { between: [seat, second], give: [], cards: 0 };
}

/**
 * Put a deed into the trade, or take it out. A third player's deed brings them in, in place of
 * the second side, or of the first if only the second has offered anything.
 * @param {Edition} edition
 * @param {State} state
 * @param {number} deed
 * @returns {Partial<State>}
 */
export function tapped(edition, state, deed) {
  const { game, between, side, give, get } = state;
  groupOfDeed(edition, deed);
  if ([...give, ...get].includes(deed)) {
    const without = (/** @type {number[]} */ deeds) => deeds.filter((other) => other !== deed);
    return { give: without(give), get: without(get) };
  }
  const owner = game ? ownerOf(game, deed) : between[Number(side === "get")];
  if (owner < 0) throw refusal("not-owned-yet", { square: edition.labels[deed] });
  if (owner === between[0]) return { give: [...give, deed] };
  if (owner === between[1]) return { get: [...get, deed] };
  return get.length && !give.length
    ? { ...withSide(state, 0, owner), give: [deed] }
    : { ...withSide(state, 1, owner), get: [deed] };
}
