// What a bot says as it haggles.

import { givenBy } from "../../ui/explaining.js";
import { edition } from "../game-data.js";

/** @typedef {import("../../play/session.js").Session} Session */

// Its annoyance counts the offers that it has lately turned down, and raises its price.
const MOODS = [
  { from: 3.5, mood: "fed up", opening: "Enough! Every time you ask, my price goes up." },
  { from: 1.5, mood: "annoyed", opening: "You are trying my patience." },
  { from: -Infinity, mood: "", opening: "No." },
];

/** @param {number} annoyance */
const moodAt = (annoyance) => MOODS.find(({ from }) => annoyance >= from) ?? MOODS[2];

/**
 * The offer on the table, as its proposer puts it.
 * @param {Session} session
 * @param {import("../../../engine/table.js").Ask} ask
 */
export function offerInWords({ now: { position } }, { trade, opener, annoyance }) {
  const [gives, gets] = [trade.proposer, trade.partner].map((seat) =>
    givenBy(edition, position, trade, seat),
  );
  const [{ name }, { mood, opening }] = [
    position.players[trade.proposer],
    moodAt(annoyance[trade.proposer]),
  ];
  const speaker = mood ? `${name} (${mood})` : name;
  if (opener === trade.proposer) return `${speaker}: “I will give you ${gives} for ${gets}.”`;
  return `${speaker}: “${opening} But I would give you ${gives} for ${gets}.”`;
}

/**
 * A bot's yes or no to a person, if some moments hold one.
 * @param {Session} session
 * @param {import("../../../engine/host.js").Moment[]} moments
 */
export function answerInWords({ people, now: { position, ask }, moments: all }, moments) {
  const reply = moments
    .map(({ events }) => events[0])
    .findLast(
      ({ action, seat, other }) =>
        /^(accept|refuse)$/.test(action) && people.includes(other) && !people.includes(seat),
    );
  if (!reply) return undefined;
  const [{ name }, { mood, opening }] = [
    position.players[reply.seat],
    moodAt(ask?.annoyance[reply.seat] ?? 0),
  ];
  if (reply.action === "accept") return `${name}: “It is a deal.”`;
  const isOwnOffer =
    all.findLast(({ events }) => events[0].action === "offer")?.events[0].seat === reply.seat;
  const reason = isOwnOffer
    ? "That is too far from what I offered."
    : "I cannot see a price that would work.";
  return `${mood ? `${name} (${mood})` : name}: “${opening} ${reason}”`;
}
