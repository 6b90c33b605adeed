// Positions and trades in, chances and prices out, as `monocalc.bots.valuation.valuer` gives them.

import { deedsOf, ownerOf, supply, turnOrder } from "../game/position.js";
import {
  appraise_paying,
  exchange,
  limits,
  reserve_price,
  survey,
  take_stock,
} from "./portable.js";

/**
 * @typedef {object} Model
 * @property {Record<string, any>} odds
 * @property {Record<string, any>} view An empty one, with room for the most players.
 * @property {number} share
 * @property {number} margin
 * @property {number} reach The number of the feature `reach`.
 *
 * @typedef {object} Trade Each deed goes to the other side.
 * @property {number} proposer
 * @property {number} partner
 * @property {number[]} deeds
 * @property {number} pay From the proposer to the partner; negative the other way.
 * @property {number} jailCards Likewise.
 *
 * @typedef {ReturnType<Valuer["judge"]>} Verdict
 */

export class Valuer {
  /**
   * @param {import("../game/edition.js").Edition} edition
   * @param {Model} model
   * @param {import("../game/position.js").Position} position
   */
  constructor(edition, model, position) {
    const { players } = position;
    const level = edition.squares.map(() => 0);
    for (const player of players)
      for (const deed of deedsOf(player)) level[deed] = player.deeds[deed];
    this.model = model;
    /** @type {Record<string, any>} */
    this.view = {
      ...structuredClone(model.view),
      players: players.length,
      count: turnOrder(position).length,
      seats: turnOrder(position),
      cash: players.map((player) => player.cash),
      at: players.map((player) => player.at),
      jail_cards: players.map((player) => player.jailCards),
      houses: supply(edition, position).houses,
      owner: edition.squares.map((square) => ownerOf(position, square.number)),
      level,
    };
    take_stock(this.view, model.odds);
    /** @type {number[]} */
    this.chances = this.view.before.slice(0, players.length);
  }

  /** @param {Trade} trade */
  judge({ proposer, partner, deeds, pay, jailCards }) {
    const { view, chances } = this;
    const { odds, share, margin, reach } = this.model;
    const deal = { proposer, partner, deeds, count: deeds.length, jail_cards: jailCards };
    const [mine, theirs] = [proposer, partner].map((seat) => limits(view, odds, deal, seat));
    exchange(view, odds, deal, 1);
    survey(view, odds);
    appraise_paying(view, odds, proposer, partner, pay);
    exchange(view, odds, deal, -1);
    return {
      before: chances,
      after: chances.map((_, seat) => Number(view.chance[seat])),
      /** The rent a round that each player's sets would earn, built with what is spare. */
      reach: chances.map((_, seat) => view.facts[seat][reach] * (view.count - 1)),
      /** Both gain when the proposer pays from `least` to `most`. */
      least: mine[0],
      most: mine[1],
      /** The neutral expert takes no less than `asks` as the partner, and pays up to `bids`. */
      asks: -reserve_price(...theirs, share, margin),
      bids: reserve_price(...mine, share, margin),
    };
  }
}
