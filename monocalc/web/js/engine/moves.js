// A move as a saved game holds it: the columns of its row in a log.

/**
 * @import { Position, Trade } from "../rules/position.js"
 * @typedef {Record<"square" | "amount" | "other" | "jail_cards", number>
 *   & Record<"action" | "gives" | "gets", string>} Move The last two are squares, with spaces between.
 */

export const NOT_FOR_SALE = -1; // as the price on a tag
export const OFFERS = ["offer", "counter"];
export const ON_A_DEED = ["build", "sell", "mortgage", "lift"];
export const ANSWERS = [
  ...["pass", "buy", "bid", "want", "accept", "refuse", "pay", "use_card", "try", "draw"],
  ...["give_up", "move", ...ON_A_DEED, ...OFFERS],
];

/** @type {(action: string, details?: Partial<Move>) => Move} */
export function moveOf(action, details = {}) {
  const { square = -1, amount = 0, other = -1, gives = "", gets = "", jail_cards = 0 } = details;
  return { action, square, amount, other, gives, gets, jail_cards };
}

/** @type {(action: string, position: Position, trade: Trade) => Move} */
export function offerOf(action, { players }, { proposer, partner, deeds, pay, jailCards }) {
  const [gives, gets] = [proposer, partner].map((seat) =>
    deeds.filter((deed) => deed in players[seat].deeds).join(" "),
  );
  return moveOf(action, { amount: pay, other: partner, gives, gets, jail_cards: jailCards });
}

/** @param {Move} move */
export const deedsIn = ({ gives, gets }) =>
  `${gives} ${gets}`.split(" ").filter(Boolean).map(Number);

/** @param {import("./match.js").Moment[]} moments A move is the first event of its moment. */
export const movesIn = (moments) =>
  moments.flatMap(({ events }) => {
    if (!ANSWERS.includes(events[0].action)) return [];
    const [gives, gets] = ["gives", "gets"].map((way) =>
      events.flatMap((event) => (event.action === way ? event.square : [])).join(" "),
    );
    return moveOf(events[0].action, { ...events[0], gives, gets, jail_cards: events[0].detail });
  });

/** @type {(tags: import("./match.js").Tag[], deed: number, owner: number) => number} 0 if it has no tag. */
export const taggedPrice = (tags, deed, owner) =>
  tags.find(([square, seat]) => square === deed && seat === owner)?.[2] ?? 0;
