// All that the game's page shows. Every part of it is drawn afresh from this after each change.

import { USUAL_PLAN } from "../../play/seating.js";
import { Shelf } from "../../play/shelf.js";
import { edition } from "../game-data.js";

/**
 * @typedef {import("../../play/session.js").Session} Session
 * @typedef {import("../../../engine/host.js").Trade} Trade
 *
 * @typedef {object} Scene What is on the board, which may be a few moments behind the game.
 * @property {import("../../game/position.js").Position} position
 * @property {number} round
 * @property {number} lastRound Of a timed game, or 0.
 * @property {number[]} dice The white ones and the Speed Die, or 0 for one that was not rolled.
 * @property {number} rolls So far. A new number sets the dice tumbling.
 * @property {number[]} changes By seat: in cash, since the last roll.
 *
 * @typedef {object} Page
 * @property {"start" | "game" | "review" | "elsewhere"} screen The last: another tab has the game.
 * @property {import("../../play/seating.js").Plan} plan
 * @property {Session} [session]
 * @property {boolean} [isGuest] The game came in a link, and is not kept.
 * @property {Scene} [scene]
 * @property {{ turn: number, paragraphs: string[][] }[]} news Of the last few turns.
 * @property {import("../../../engine/table.js").Ask} [ask] Once the scene has caught up with it.
 * @property {number} asks So far. A new number moves the keyboard's focus.
 * @property {string} [said] By a bot, in answer to an offer.
 * @property {string} [refusal] Why the last move could not be made.
 * @property {boolean} [showsDeeds]
 * @property {number} [square] Whose title deed is shown.
 * @property {Trade & { isPaid: boolean }} [draft] Of an offer.
 * @property {{ amount?: number, site?: number }} bid
 * @property {import("./hint.js").Hint} [hint]
 * @property {{ move: import("../../../engine/moves.js").Move,
 *   verdict?: import("../../../engine/reviews.js").Verdict }} [warning] No verdict yet: it is looking.
 * @property {import("./review.js").Reviewing} [reviewing]
 * @property {[string, string]} [notice] A heading and a line, about a file, a link or storage.
 * @property {boolean} [isUnsaved]
 * @property {boolean} [isBusy] A tap awaits its answer.
 */

export const shelf = new Shelf(() => localStorage, edition.source);

/** @type {Page} */
export const page = { screen: "start", plan: USUAL_PLAN, news: [], asks: 0, bid: {} };

/** Milliseconds for which one event is shown. */
export const SPEEDS = { Slow: 1100, Normal: 600, Fast: 250, Instant: 0 };

/** @type {Record<string, string>} */
const stored = { ...shelf.settings };
export const settings = {
  speed: /** @type {keyof typeof SPEEDS} */ (
    Object.hasOwn(SPEEDS, stored.speed) ? stored.speed : "Normal"
  ),
  warns: stored.warns === "true",
  mutes: stored.mutes === "true",
  stopsToBuild: stored.stopsToBuild === "true",
};

let draw = () => {};

/** @param {() => void} how */
export function drawWith(how) {
  draw = how;
}

/** @param {Partial<Page>} changes */
export function update(changes = {}) {
  Object.assign(page, changes);
  draw();
}

/** @param {Partial<typeof settings>} changes */
export function changeSettings(changes) {
  Object.assign(settings, changes);
  shelf.settings = { ...shelf.settings, ...changes }; // another tab may have changed the others
  draw();
}
