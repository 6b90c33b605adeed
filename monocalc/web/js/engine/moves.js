// A move as a saved game holds it: the columns of its row in a log.

/**
 * @typedef {object} Move
 * @property {string} action
 * @property {number} square
 * @property {number} amount
 * @property {number} other
 * @property {string} gives Squares, with spaces between.
 * @property {string} gets
 * @property {number} jail_cards
 */

export const OFFERS = ["offer", "counter"];
export const ON_A_DEED = ["build", "sell", "mortgage", "lift"];
export const PLAIN = [
  "pass",
  "buy",
  "accept",
  "refuse",
  "pay",
  "use_card",
  "try",
  "draw",
  "give_up",
];
export const ANSWERS = [...PLAIN, "bid", "want", "move", ...ON_A_DEED, ...OFFERS];

/**
 * @param {string} action
 * @param {Partial<Move>} [details]
 * @returns {Move}
 */
export const moveOf = (action, details = {}) => ({
  action,
  square: -1,
  amount: 0,
  other: -1,
  gives: "",
  gets: "",
  jail_cards: 0,
  ...details,
});

/**
 * @param {string} action
 * @param {import("../tools/game/position.js").Position} position
 * @param {import("./host.js").Trade} trade
 */
export function offerOf(action, { players }, { proposer, partner, deeds, pay, jailCards }) {
  const [gives, gets] = [proposer, partner].map((seat) =>
    deeds.filter((deed) => deed in players[seat].deeds).join(" "),
  );
  return moveOf(action, { amount: pay, other: partner, gives, gets, jail_cards: jailCards });
}

/** @param {Move} move */
export const deedsIn = ({ gives, gets }) =>
  `${gives} ${gets}`.split(" ").filter(Boolean).map(Number);

/**
 * The moves that were made in some moments. Each is the first event of its own.
 * @param {import("./host.js").Moment[]} moments
 */
export const movesIn = (moments) =>
  moments.flatMap(({ events }) => {
    if (!ANSWERS.includes(events[0]?.action)) return [];
    const [{ action, square, amount, other, detail }] = events;
    const [gives, gets] = ["gives", "gets"].map((way) =>
      events.flatMap((event) => (event.action === way ? event.square : [])).join(" "),
    );
    return { action, square, amount, other, gives, gets, jail_cards: detail };
  });
