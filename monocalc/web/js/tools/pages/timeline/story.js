// What happened in a turn, told from its events: a paragraph for each roll.

import { OFFERS } from "../../../engine/moves.js";
import { groupAt, inJail } from "../../game/edition.js";
import { BUS, MR_MONOPOLY } from "../../game/rules.js";
import { sum } from "../../game/values.js";
import { counted, listing, named } from "../../ui/words.js";
import { cash, data, edition } from "../game-data.js";

/** @typedef {import("../../../engine/host.js").Event} Event */

const UNTOLD = ["want", "bid", "build", "sell", "mortgage", "lift"]; // their payments are told
const NEW_PARAGRAPH = ["roll", "net_worth", "wins", "capped"];
/** @type {Record<string, string>} */
const ON_DEEDS = {
  building: "built on",
  refund: "sold buildings on",
  loan: "mortgaged",
  repayment: "paid off the mortgage on",
};

/**
 * The runs of neighbours that have the same key.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => unknown} keyOf
 */
export function runsOf(items, keyOf) {
  const keys = items.map(keyOf);
  const starts = [...keys.keys()].filter((at) => !at || keys[at] !== keys[at - 1]);
  return starts.map((start, run) => items.slice(start, starts[run + 1]));
}

/**
 * @param {Event[]} events
 * @param {string[]} names
 * @returns {string[][]} The sentences of each paragraph.
 */
export function tell(events, names) {
  /** @type {string[][]} */
  const paragraphs = [[]];
  const told = events.filter(({ action }) => !UNTOLD.includes(action));
  let isBuying = false;
  for (const run of runsOf(told, (e) => (e.action in ON_DEEDS ? e.action + e.seat : e))) {
    const [{ action, seat }] = run;
    if (NEW_PARAGRAPH.includes(action)) paragraphs.push([]);
    const said = action in ON_DEEDS ? onDeeds(run, names[seat]) : sentence(run[0], names, isBuying);
    if (action === "accept") paragraphs.push([deal(told.slice(0, told.indexOf(run[0])), names)]);
    if (said) paragraphs.at(-1)?.push(said);
    if (action === "buy" || action === "purchase") isBuying = action === "buy";
  }
  return paragraphs.filter(({ length }) => length);
}

/**
 * @param {Event[]} run
 * @param {string} who
 */
function onDeeds(run, who) {
  const squares = run.map(({ square }) => square).filter((square) => square >= 0);
  const deeds = [...new Set(squares)].map((square) => {
    const count = squares.filter((other) => other === square).length;
    return edition.labels[square] + (count > 1 ? ` (×${count})` : "");
  });
  const total = cash(Math.abs(sum(run.map(({ amount }) => amount))));
  return deeds.length > 0 && `${who} ${ON_DEEDS[run[0].action]} ${listing(deeds)} for ${total}.`;
}

/**
 * @param {Event[]} events That end with the offer that was taken.
 * @param {string[]} names
 */
function deal(events, names) {
  const start = events.findLastIndex(({ action }) => OFFERS.includes(action));
  const [{ seat, other, amount, detail: cards }, ...deeds] = events.slice(start);
  const [gives, gets] = [1, -1].map((way) => {
    const own = deeds.filter(({ action }) => action === (way > 0 ? "gives" : "gets"));
    const goods = own.map(({ square }) => edition.labels[square]);
    if (way * cards > 0) goods.push(counted(way * cards, "jail card"));
    if (way * amount > 0) goods.push(cash(way * amount));
    return listing(goods) || "nothing";
  });
  return `Deal: ${names[seat]} gave ${gives} to ${named(names[other])} for ${gets}.`;
}

/**
 * @param {number[]} white The second is 0 if there is only one.
 * @param {number} face The Speed Die's, or 0.
 * @param {number} place Where the dice lead.
 */
function thrown(white, face, place) {
  const numbers = [...white, face < BUS && face].filter(Boolean).join("+");
  if (place === inJail(edition)) return `${numbers} and stayed in jail`;
  if (face === BUS) return `${numbers} and the Bus`;
  if (face < BUS && white.every((die) => die === face)) return `${numbers}, three of a kind`;
  return `${numbers}${face === MR_MONOPOLY ? " and Mr. Monopoly" : ""}: ${edition.names[place]}`;
}

/**
 * @param {Event} event
 * @param {string[]} names
 * @param {boolean} isBuying At the list price, and not at auction.
 */
function sentence({ action, seat, other, square, amount, detail, round }, names, isBuying) {
  const [who, whom, total] = [
    names[seat],
    named(names[other] ?? "the bank"),
    cash(Math.abs(amount)),
  ];
  const phrases = {
    roll: `${who} rolled ${thrown([detail, amount - detail], other, square)}.`,
    move: `${who} chose ${edition.names[square]}.`,
    mr_monopoly: `Mr. Monopoly took ${named(who ?? "")} on to ${edition.names[square]}.`,
    card: `The card said: “${data.captions[detail]}.”`,
    card_cash: other in names && `${who} paid ${whom} ${total}.`, // else the card has said so
    purchase: isBuying
      ? `${who} bought it for ${total}.`
      : `${who} won ${edition.labels[square]} at auction for ${total}.`,
    completes: `${who} completed a set: ${groupAt(edition, square)?.name}.`,
    jailed: `${who} went to jail.`,
    use_card: `${who} used a jail card.`,
    salary: `${who} collected ${total} in salary.`,
    rent: `${who} paid ${whom} ${total} in rent.`,
    tax: `${who} paid ${total} in tax.`,
    jail_fine: `${who} paid ${total} to leave jail.`,
    pot: `${who} took the pot of ${total}.`,
    interest: `${who} paid ${total} in mortgage interest.`,
    owes: `${who} owed ${whom} ${total}, and had to raise it.`,
    give_up: `${who} went bankrupt.`,
    net_worth: `${who} ended with a net worth of ${total}.`,
    wins: `${who} won the game.`,
  };
  if (action !== "capped") return Reflect.get(phrases, action);
  return `Nobody has won after ${round.toLocaleString("en")} rounds, so the game is a draw.`;
}
