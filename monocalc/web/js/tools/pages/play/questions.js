// Each decision as a question, with the keys that answer it.

import { moveOf } from "../../../engine/moves.js";
import { inJail } from "../../game/edition.js";
import { HOTEL, supply } from "../../game/position.js";
import { MOST_JAIL_TURNS } from "../../game/rules.js";
import { whole } from "../../game/values.js";
import { button, MAIN, menu, once, stepper } from "../../ui/controls.js";
import { field } from "../../ui/field.js";
import { counted, named } from "../../ui/words.js";
import { aboutLanding, stakeIn, stakesOfDeal } from "../coach/reasons.js";
import { cash, edition } from "../game-data.js";
import { counterKey, offerKey } from "./dealing.js";
import { answer } from "./flow.js";
import { raiseAsAdvised } from "./hint.js";
import { offerInWords } from "./speech.js";
import { changeSettings, page, update } from "./state.js";

/**
 * @typedef {import("../../play/session.js").Session} Session
 * @typedef {import("../../../engine/table.js").Ask} Ask
 * @typedef {import("../../ui/view.js").Child} Child
 * @typedef {{ asked: string, note?: string, keys: Child[] }} Question
 */

/**
 * A key for a plain answer, if it is legal.
 * @param {Ask} ask
 * @param {string} action
 * @param {string} label
 */
const key = ({ legal }, action, label, attributes = {}) =>
  legal.some((move) => move.action === action) &&
  once(label, () => answer(moveOf(action)), attributes);

/**
 * @param {Ask} ask
 * @param {number} least
 * @param {number} usual
 */
function bidKeys({ amount: most, sites }, least, usual) {
  const { amount = Math.min(usual, most), site = sites[0] } = page.bid;
  const set = (/** @type {typeof page.bid} */ changes) =>
    update({ bid: { ...page.bid, ...changes } });
  const isMistyped = () => document.querySelector(".question [data-draft]");
  const move = moveOf("bid", { amount, square: site ?? -1 });
  return [
    field(
      "Your top bid",
      amount,
      (text) => set({ amount: whole(text || least, least, most) }),
      edition,
    ),
    once("Bid", () => isMistyped() || answer(move), MAIN),
  ];
}

/** @type {(session: Session, ask: Ask) => string} */
function shortage({ now: { position } }, { square, builder }) {
  const left = supply(edition, position);
  const isHotel = position.players[builder].deeds[square] === HOTEL - 1;
  return `The bank has only ${isHotel ? counted(left.hotels, "hotel") : counted(left.houses, "house")} left.`;
}

/** @type {Record<string, (session: Session, ask: Ask) => Question>} */
export const QUESTIONS = {
  manage({ now: { position } }, ask) {
    const { players, next } = position;
    const isOwnTurn = next === ask.seat && ask.debtor < 0;
    const isJailed = players[ask.seat].at === inJail(edition);
    const waiting =
      ask.debtor < 0
        ? `Next to roll: ${named(players[next].name)}.`
        : `The game waits for ${named(players[ask.debtor].name)} to pay.`;
    const hasDeeds = Object.keys(players[ask.seat].deeds).length > 0;
    const label = ask.legal.some(({ action }) => action === "build") ? "Build" : "Properties";
    const toggle = () => update({ showsDeeds: !page.showsDeeds });
    return {
      asked: isOwnTurn ? `Your turn.${isJailed ? " You are in jail." : ""}` : waiting,
      keys: [
        key(ask, "pass", isOwnTurn && !isJailed ? "Roll" : "Continue", {
          ...MAIN,
          "data-focus": "",
        }),
        hasDeeds && button(label, toggle, { "aria-expanded": Boolean(page.showsDeeds) }),
        offerKey(position, ask),
      ],
    };
  },

  buy({ now: { position } }, ask) {
    const isShort = ask.amount > position.players[ask.seat].cash;
    const hasAuctions = position.rules.auctions ?? edition.rules.auctions;
    return {
      asked: `Buy ${edition.labels[ask.square]} for ${cash(ask.amount)}?`,
      note:
        stakeIn(position, ask.seat, ask.square) +
        (isShort ? " You would have to raise the cash." : ""),
      keys: [
        key(ask, "buy", "Buy", MAIN),
        key(ask, "pass", hasAuctions ? "Auction it" : "Leave it"),
      ],
    };
  },

  bid({ now: { position } }, ask) {
    const { price } = edition.squares[ask.square];
    return {
      asked: `${edition.labels[ask.square]} is up for auction. Its list price is ${cash(price)}.`,
      note: `${stakeIn(position, ask.seat, ask.square)} Enter the most that you would pay. The top bidder pays only ${cash(1)} more than the next bid.`,
      keys: [...bidKeys(ask, 0, price), key(ask, "pass", "Pass")],
    };
  },

  want(session, ask) {
    const { amount = 0 } = page.bid;
    return {
      asked: `${session.now.position.players[ask.builder].name} is building. How many buildings do you want?`,
      note: `${shortage(session, ask)} If the players want more than that, the bank auctions them.`,
      keys: [
        stepper("Buildings wanted", amount, [0, ask.amount], (amount) =>
          update({ bid: { amount } }),
        ),
        once("Answer", () => answer(amount ? moveOf("want", { amount }) : moveOf("pass")), MAIN),
      ],
    };
  },

  bid_building(session, ask) {
    const { site = ask.sites[0] } = page.bid;
    const least = edition.squares[site]?.house ?? 0;
    /** @type {[number, string][]} */
    const sites = ask.sites.map((deed) => [deed, edition.labels[deed]]);
    const choose = (/** @type {string} */ deed) => update({ bid: { site: Number(deed) } });
    return {
      asked: "A building is up for auction.",
      note: `${shortage(session, ask)} Enter the most that you would pay, at least ${cash(least)}.`,
      keys: [
        menu("Where to build", sites, site, choose),
        ...bidKeys(ask, least, least),
        key(ask, "pass", "Pass"),
      ],
    };
  },

  debt({ now: { position } }, ask) {
    const isHopeless = ask.legal.some(({ action }) => action === "give_up");
    return {
      asked: `You owe ${cash(ask.amount)}, so you must raise ${cash(ask.amount - position.players[ask.seat].cash)} more.`,
      note: isHopeless ? "Selling and mortgaging everything would not be enough." : undefined,
      keys: [
        !isHopeless && once("Raise it for me", raiseAsAdvised, MAIN),
        offerKey(position, ask),
        key(ask, "give_up", "Go bankrupt"),
      ],
    };
  },

  jail: ({ now: { position } }, ask) => ({
    asked: `You are in jail. This is turn ${position.players[ask.seat].jailTries + 1} of ${MOST_JAIL_TURNS}.`,
    keys: [
      key(ask, "try", "Try for doubles"),
      key(ask, "pay", `Pay ${cash(ask.amount)}`),
      key(ask, "use_card", "Use your jail card"),
    ],
  }),

  fine: (_, ask) => ({
    asked: `Pay ${cash(ask.amount)}, or draw a card?`,
    keys: [key(ask, "pay", `Pay ${cash(ask.amount)}`), key(ask, "draw", "Draw")],
  }),

  bus({ now: { position } }, { legal, seat }) {
    const { at } = position.players[seat];
    const ahead = (/** @type {{ square: number }} */ { square }) =>
      (square - at + edition.squares.length) % edition.squares.length;
    const moves = legal.toSorted((a, b) => ahead(a) - ahead(b));
    return {
      asked: "You rolled the Bus. Move by either white die, or by both.",
      note: moves
        .map(({ square }) => `${edition.names[square]}: ${aboutLanding(position, seat, square)}`)
        .join(" "),
      keys: moves.map((move) => once(edition.labels[move.square], () => answer(move))),
    };
  },

  triple({ now: { position } }, { legal, seat }) {
    const { square } = legal.find(({ square }) => square === page.square) ?? legal[0];
    /** @type {[number, string][]} */
    const squares = legal.map(({ square }) => [square, edition.labels[square]]);
    return {
      asked: "You rolled three of a kind. Move to any square.",
      note: `Tap a square, or pick it from the list. ${edition.names[square]}: ${aboutLanding(position, seat, square)}`,
      keys: [
        menu("Square to move to", squares, square, (to) => update({ square: Number(to) })),
        once("Move", () => answer(moveOf("move", { square })), MAIN),
      ],
    };
  },

  reply(session, ask) {
    const mute = () => {
      changeSettings({ mutes: true });
      answer(moveOf("refuse"));
    };
    return {
      asked: offerInWords(session, ask),
      note: stakesOfDeal(session.now.position, ask.trade),
      keys: [
        key(ask, "accept", "Accept"),
        key(ask, "refuse", "Refuse"),
        counterKey(ask),
        !session.people.includes(ask.opener) &&
          once("Mute", mute, { "aria-label": "Mute the bots' offers" }),
      ],
    };
  },
};
