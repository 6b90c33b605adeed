// The browser's side of a review, as `monocalc.bots.review.review` is Python's.

import { deedsIn } from "./moves.js";
import { Table } from "./table.js";

/**
 * @typedef {import("./host.js").Host} Host
 * @typedef {import("../tools/game/position.js").Position} Position
 * @typedef {{ topic: number, first: number, last: number }} Decision And the rest of its record.
 *
 * @typedef {object} Outcome One of a decision's options, and what it leaves the player.
 * @property {string} action
 * @property {number} square
 * @property {number} cash
 * @property {Record<number, number>} deeds
 * @property {import("./host.js").Trade} [trade] If it makes a deal.
 *
 * @typedef {object} Verdict
 * @property {string} topic
 * @property {number} seat
 * @property {number} round
 * @property {number} turn
 * @property {number} first The number of its first move.
 * @property {Position} position
 * @property {number} square At stake.
 * @property {number} amount The price, the debt or the fine.
 * @property {number} rival In an auction: who would have the deed if the player did not.
 * @property {Outcome} played
 * @property {Outcome} best
 * @property {number} loss
 * @property {number} margin
 * @property {boolean} isMistake
 */

/**
 * One player's decisions and luck, and the game as `gradeDecision` takes it.
 * @param {Host} host
 * @param {import("./table.js").Terms
 *   & { moves: import("./moves.js").Move[], seat: number, isLive: boolean }} question
 */
export function listDecisions(host, { moves, seat, isLive, ...terms }) {
  const { heap, enums } = host;
  const opening = new Table(host, terms).seat(false).game.bytes();
  const events = moves.flatMap((move) => {
    const { action, square, amount, other, jail_cards: detail } = move;
    const deeds = deedsIn(move).map((square) => ({ action: enums.Action.gives, square }));
    return [{ action: enums.Action[action], square, amount, other, detail }, ...deeds];
  });
  Object.assign(heap.sizes, { events: events.length, decisions: 2 * moves.length + 1 });
  const log = heap.make("Log", { events, count: events.length });
  const review = heap.make("Review", { seat, is_live: isLive, sheet: { net: host.net } });
  review.part("game").load(opening);
  host.run("list_decisions", review, host.board, host.odds, log);
  /** @type {Decision[]} */
  const listed = Array.from({ length: review.get("count") }, (_, at) =>
    review.part("decisions").get(at),
  );
  return {
    decisions: listed.filter(({ topic }) => topic),
    luck: -review.part("bad_luck").get(seat),
    game: { position: terms.position, opening, log: log.bytes() },
  };
}

/**
 * There is no verdict where the player had no choice.
 * @param {Host} host
 * @param {ReturnType<typeof listDecisions>["game"] & { decision: Decision }} question
 * @returns {Verdict | undefined}
 */
export function gradeDecision(host, { position, opening, log, decision }) {
  const { heap, board, odds } = host;
  host.clear(position.players.length);
  const [study, grade] = [host.newStudy(), heap.make("Grade", { decision })];
  const game = study.part("opening").load(opening);
  host.run("pose_decision", study, board, odds, grade, heap.load("Log", log), host.newTrials(0));
  if (study.get("count") < 2) return undefined;
  host.run("weigh_decision", study, board, odds, grade, host.newTrials(host.setup.reviewTrials));

  const { seat, round, turn, first, price, rival } = grade.get("decision");
  /** @param {number} index */
  const outcome = (index) => {
    host.run("carry_out", study, board, odds, index, 0);
    const [answer, left] = [study.part("options").part(index).part("answer"), study.part("game")];
    const trade = host.tradeIn(answer.part("deal"));
    return {
      action: host.actions[answer.get("action")],
      square: answer.get("square"),
      cash: left.part("cash").get(seat),
      deeds: host.deedsOf(left, seat),
      trade: index && ["reply", "offer", "missed"].includes(topic) ? trade : undefined,
    };
  };
  const topic = host.topics[decision.topic];
  return {
    ...{ topic, seat, round, turn, first, rival },
    position: host.positionIn(game, position),
    square: game.get("square"),
    amount: price || Number(host.run("amount_asked", game, board)),
    played: outcome(grade.get("played")),
    best: outcome(grade.get("best")),
    loss: grade.get("loss"),
    margin: grade.get("margin"),
    isMistake: Boolean(grade.get("is_mistake")),
  };
}
