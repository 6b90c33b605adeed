// A game's moments one after another: the dice roll, a token hops, and cash changes hands.

import { say, Told } from "../../messages/words.js";
import { BUS, inJail } from "../../rules/edition.js";
import { withPlayer } from "../../rules/edits.js";
import { purses } from "../../ui/board.js";
import { h } from "../../ui/view.js";

/**
 * @import { Moment } from "../../engine/match.js"
 * @import { Event } from "../../engine/records.js"
 * @import { Edition } from "../../rules/edition.js"
 * @import { Position } from "../../rules/position.js"
 * @import { Session } from "../../state/session.js"
 * @import { Child } from "../../ui/view.js"
 * @import { Flow } from "./flow.js"
 *
 * @typedef {object} Scene What is on the board, which may be a few moments behind the game.
 * @property {Position} position
 * @property {number} round
 * @property {number} last The last round of a timed game, or 0.
 * @property {number} end The count of events that it shows.
 * @property {Event} [roll] The latest.
 * @property {boolean} [isMoving] A token is on its way, and the story has yet to say so.
 * @property {number} rolls So far. A new number sets the dice tumbling.
 * @property {number[]} changes By seat: in cash, since the last roll.
 */

/** @type {Record<string, number>} Milliseconds for which one event is shown. */
export const SPEEDS = { Slow: 1000, Normal: 480, Fast: 250, Instant: 0 };
const WORTH_A_PAUSE = /^(card|rent|tax|purchase|accept|jailed|give_up|pot|mr_monopoly|snake_eyes)$/;
const WORTH_A_GLANCE = /^(roll|move|building|refund|loan|repayment|jail_fine|card_cash|dealt)$/;
const [GLANCE, HOP, TUMBLE, BIG] = [0.25, 0.12, 0.7, 3]; // pauses
const PHRASES_TOLD = 80;
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]]; // in a 3 × 3 grid

/** @type {(edition: Edition, game: Session["game"], moments: Moment[]) => Scene} After them all. */
export function sceneOf({ rules }, { position }, moments) {
  const last = position.rules.rounds ?? rules.rounds;
  return moments.reduce(after, { position, round: 1, last, end: 0, rolls: 0, changes: [] });
}

/** @type {(scene: Scene, moment: Moment) => Scene} */
function after(scene, { events, position, end }) {
  const roll = events.find(({ action }) => action === "roll");
  const changes = position.players.map(
    ({ cash }, seat) =>
      cash - scene.position.players[seat].cash + ((!roll && scene.changes[seat]) || 0),
  );
  return {
    ...scene,
    ...(roll && { roll, rolls: scene.rolls + 1 }),
    position,
    round: events[0].round,
    changes,
    end,
  };
}

/** @type {(page: Flow, moments: Moment[], pace: () => number) => Promise<void>} */
export async function act(page, moments, pace) {
  const [{ state }, { session }] = [page, page.state];
  /** @type {(scene: Scene, share: number) => Promise<void>} */
  const show = async (scene, share) => {
    if (state.session !== session) return;
    state.scene = scene;
    if (!(share * pace())) return;
    page.draw();
    await new Promise((resolve) => {
      page.wake = () => resolve(undefined);
      setTimeout(page.wake, share * pace());
    });
  };
  for (const moment of moments) {
    const [scene, roll] = [state.scene, moment.events.find(({ action }) => action === "roll")];
    if (!scene || state.session !== session) return;
    for (const [step, at] of (roll ? pathOf(page.edition, scene.position, roll) : []).entries()) {
      const position = withPlayer(scene.position, moment.events[0].seat, { at });
      await show(
        { ...scene, roll, rolls: scene.rolls + 1, position, changes: [], isMoving: true },
        step ? HOP : TUMBLE,
      );
    }
    const has = (/** @type {RegExp} */ kind) =>
      moment.events.some(({ action }) => kind.test(action));
    const isBig =
      pace() &&
      session?.story.some(
        ({ part, event }) => part === "moment" && scene.end <= event && event < moment.end,
      );
    await show(
      after(scene, moment),
      isBig ? BIG : has(WORTH_A_PAUSE) ? 1 : has(WORTH_A_GLANCE) ? GLANCE : 0,
    );
  }
  page.draw();
}

/** @type {(edition: Edition, position: Position, roll: Event) => number[]} Where it stands, and each square passed. */
function pathOf(edition, { players }, { seat, square }) {
  const [{ at }, size] = [players[seat], inJail(edition)];
  if (square === size || matchMedia("(prefers-reduced-motion)").matches) return [at];
  const start = at === size ? Number(edition.jail) : at;
  return [
    at,
    ...Array.from(
      { length: (square - start + size) % size },
      (_, step) => (start + step + 1) % size,
    ),
  ];
}

/** @type {(session: Session, scene: Scene) => Told["paragraphs"]} The last few that a scene shows. */
export function newsOf({ story }, { end, position }) {
  const last = story.findLastIndex(({ event }) => event < end) + 1;
  const from = story.findLastIndex(({ begins }, at) => begins && at < last - PHRASES_TOLD);
  return new Told(story.slice(Math.max(from, 0), last), position).paragraphs;
}

/** @type {(page: Flow, scene: Scene, news: Told["paragraphs"]) => Child} The middle of the board. */
export function middle(
  { board, state: { square } },
  { position, round, last, roll, rolls, changes, isMoving },
  news,
) {
  const pipsOf = (/** @type {number} */ die) =>
    PIPS[die]?.map((pip) =>
      h("i", { style: `grid-area:${Math.floor(pip / 3) + 1}/${(pip % 3) + 1}` }),
    ) ?? String(die);
  const faces = roll && [
    [roll.detail, roll.amount - roll.detail].map((die) => die > 0 && h("span.die", pipsOf(die))),
    roll.other > 0 &&
      h(
        "span.die.die--speed",
        roll.other < BUS ? pipsOf(roll.other) : say(roll.other === BUS ? "face-bus" : "face-mr"),
      ),
  ];
  const latest = news.findLast(({ part }) => part !== "remark" && !isMoving);
  const style =
    latest?.part === "moment" ? "span.prompt.prompt--moment" : "span.prompt.prompt--news";
  return [
    h("span.caption", say("round-and-pot", { round, last, amount: position.pot })),
    purses(position, changes),
    square === undefined && h("div.dice", { key: rolls, "aria-hidden": true }, faces),
    square === undefined
      ? h(style, { "aria-hidden": true }, latest?.sentences.slice(-3).join(" "))
      : h(
          "span.prompt.prompt--news.prompt--deed",
          { role: "status" },
          board.titleDeed(position, square),
        ),
  ];
}

/** @param {Told["paragraphs"]} news A screen reader reads it as it comes. */
export function log(news) {
  const paragraphs = news.map(
    ({ part, event, sentences }) =>
      part !== "remark" &&
      h(
        part === "moment" ? "p.moment" : "p",
        { key: `${event}${part}` },
        sentences.map((text) => h("span", `${text} `)),
      ),
  );
  return h(
    "div.log",
    { role: "log", "aria-label": say("what-has-happened"), tabindex: 0 },
    h("div", paragraphs),
  );
}
