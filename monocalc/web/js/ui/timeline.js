// A game as steps to watch: everyone's chance through it, and what happened at each step.

import { OFFERS } from "../engine/moves.js";
import { cash, chance, percent, say, Told } from "../messages/words.js";
import { turnOrder } from "../rules/position.js";
import { reasonIn } from "./advice.js";
import { badge, colourOf, playerName } from "./board.js";
import { button } from "./controls.js";
import { section, strong } from "./parts.js";
import { h } from "./view.js";

/**
 * @import { Engine } from "../engine/engine.js"
 * @import { Progress } from "../engine/match.js"
 * @import { Position, Trade } from "../rules/position.js"
 * @import { Child } from "./view.js"
 *
 * @typedef {object} Step
 * @property {number} round
 * @property {number} [turn]
 * @property {Position} position
 * @property {string[]} [lines] What led to the position, or else
 * @property {(Trade & { answer: string })[]} [offers] the haggling that took place in it.
 *
 * @typedef {Step & { chances: number[], accounts: Told[] }} Frame With an account of each offer.
 * @typedef {{ step: number, pick: () => void }} Sign
 */

const HAGGLING = [...OFFERS, "accept", "refuse"];

/** @param {Step} step */
export const isDeal = ({ offers }) => offers?.some(({ answer }) => answer === "accept") ?? false;

/**
 * After the opening, a step is all the haggling over one set of deeds, or else the rest of one turn.
 * @type {(opening: Position, game: Pick<Progress, "moments" | "story">) => Step[]}
 */
export function stepsIn(opening, { moments, story }) {
  /** @type {(Step & { subject: unknown, from: number, end: number })[]} */
  const steps = [{ round: 1, position: opening, subject: -1, from: 0, end: 0 }];
  for (const { events, position, end } of moments) {
    const [{ action, seat, other, amount, detail, round, turn }] = events;
    const deeds = events.flatMap((event) =>
      /^(gives|gets)$/.test(event.action) ? event.square : [],
    );
    const [last, isOffer] = [steps[steps.length - 1], OFFERS.includes(action)];
    const goods = [[seat, other].sort(), deeds.toSorted(), Math.abs(detail)].join(" ");
    const goesOn = HAGGLING.includes(action) || (action === "pass" && events.length === 1);
    const subject = isOffer ? goods : goesOn ? last.subject : turn;
    if (subject !== last.subject) {
      steps.push({
        round,
        turn,
        position,
        subject,
        from: last.end,
        end,
        ...(isOffer && { offers: [] }),
      });
    }
    const step = steps[steps.length - 1];
    Object.assign(step, { end }, !step.offers && step.turn !== undefined && { position });
    if (HAGGLING.includes(action)) Object.assign(step.offers?.at(-1) ?? {}, { answer: action });
    const trade = { proposer: seat, partner: other, deeds, pay: amount, jailCards: detail };
    if (isOffer) step.offers?.push({ ...trade, answer: "pass" });
  }
  const paragraphs = new Told(story, opening).paragraphs.filter(({ part }) => part !== "remark");
  return steps.flatMap((step, at) => {
    const own = paragraphs.filter(({ event }) => step.from <= event && event < step.end);
    const lines = own.map(({ sentences }) => sentences.join(" "));
    return !at || step.offers || lines.length ? { ...step, lines } : [];
  });
}

/** @type {(engine: Engine, steps: Step[]) => Promise<Frame[]>} */
export async function filmOf(engine, steps) {
  const open = steps.filter(
    ({ position }) => position.winner === undefined && turnOrder(position).length > 1,
  );
  const values = await engine.askAll(
    "value",
    open.map(({ position, offers }) => ({ position, offers })),
  );
  return steps.map((step, at) => {
    const { players, winner = turnOrder(step.position)[0] } = step.position;
    const { chances = players.map((_, seat) => Number(seat === winner)), accounts = [] } =
      values[at] ?? {};
    return {
      ...step,
      chances,
      accounts: accounts.map((phrases) => new Told(phrases, step.position)),
    };
  });
}

/** @type {(frames: Frame[], step: number, go: (step: number) => void, mistakes?: Sign[]) => Child} */
export function chart(frames, step, go, mistakes = []) {
  const [last, { position, chances, round }] = [Math.max(frames.length - 1, 1), frames[step]];
  const left = (/** @type {number} */ at) => `left:${(100 * at) / last}%`;
  /** @type {(name: string, until: number) => Child} */
  const lines = (name, until) =>
    chances.map((_, seat) => {
      const points = frames
        .slice(0, until + 1)
        .map((f, at) => `${at},${(1 - f.chances[seat]).toFixed(3)}`);
      return h(name, { points: points.join(" "), style: colourOf(seat) });
    });
  /** @type {(name: string, signs: Sign[]) => Child} */
  const strip = (name, signs) => {
    // The signs are small and crowded, so a tap anywhere on their strip picks the nearest.
    const onclick = (/** @type {any} */ { currentTarget, clientX }) => {
      const { x, width } = currentTarget.getBoundingClientRect();
      const away = (/** @type {Sign} */ sign) => Math.abs(x + (width * sign.step) / last - clientX);
      signs.toSorted((a, b) => away(a) - away(b))[0].pick();
    };
    const drawn = signs.map((sign) => h(name, { style: left(sign.step) }));
    return signs.length > 0 && h("div.race__signs", { onclick, "aria-hidden": true }, drawn);
  };
  const frame = { viewBox: `0 0 ${last} 1`, preserveAspectRatio: "none", "aria-hidden": true };
  const plot = [
    h("svg", frame, lines("polyline.ahead", last), lines("polyline", step)),
    h("i.race__now", { style: left(step) }),
    chances.map((share, seat) =>
      h(
        "span.race__mark",
        { style: `${left(step)};bottom:${100 * share}%` },
        badge(position, seat),
      ),
    ),
    h("input", {
      ...{ type: "range", min: 0, max: last, value: step, "aria-label": say("step") },
      "aria-valuetext": say("step-of", { step, last, round }),
      oninput: (/** @type {any} */ event) => go(Number(event.target.value)),
    }),
  ];
  const deals = frames.flatMap((frame, at) =>
    isDeal(frame) ? { step: at, pick: () => go(at) } : [],
  );
  const key = [
    h("span", say("round-of", { round: 1, last: 0 })),
    h("span", h("i.race__deal"), ` ${say("a-deal")}`),
    mistakes.length > 0 && h("span", h("i.race__mistake"), ` ${say("a-mistake")}`),
    h("span", say("round-of", { round: frames[frames.length - 1].round, last: 0 })),
  ];
  const scale = [1, 0.5, 0].map((share) => h("span", percent(share, 0)));
  const strips = [strip("i.race__deal", deals), strip("i.race__mistake", mistakes)];
  return h(
    "div.race",
    h("div.race__scale", scale),
    h("div.race__plot", plot),
    strips,
    h("div.race__rounds", key),
  );
}

/** @type {(frames: Frame[], step: number, go: (step: number, isNeighbour: boolean) => void, middle?: Child) => Child} */
export function stepKeys(frames, step, go, middle) {
  /** @type {(label: string, to: number, isNeighbour?: boolean) => Child} */
  const jump = (label, to, isNeighbour = false) =>
    button(label, () => to in frames && go(to, isNeighbour), { "aria-disabled": !(to in frames) });
  const earlier = frames.findLastIndex((frame, at) => at < step && isDeal(frame));
  const later = frames.findIndex((frame, at) => at > step && isDeal(frame));
  return h(
    "div.segments",
    { role: "group", "aria-label": say("steps") },
    [jump(say("previous-deal"), earlier), jump(say("step-back"), step - 1, true)],
    middle,
    [jump(say("step-on"), step + 1, true), jump(say("next-deal"), later)],
  );
}

/** @param {Frame} frame */
const storyOf = ({ lines }) => (lines?.length ? lines : [say("about-to-begin")]);

/** @param {Frame} frame For the middle of the board. */
export function scoreboard(frame) {
  const { position, chances, round, accounts } = frame;
  const seats = position.players.map((player, seat) => {
    const share = h("b", player.isOut ? say("out") : chance(chances[seat]));
    return h(
      "div.seat.seat--scored",
      playerName(position, seat),
      share,
      h("span", cash(player.cash)),
    );
  });
  const news = accounts.at(-1)?.joined("result") ?? storyOf(frame).join(" ");
  return [
    h("span.caption", say("chances-in-round", { round })),
    h("div.seats", seats),
    h("span.prompt.prompt--story", { "aria-hidden": true }, news),
  ];
}

/** @param {Frame} frame A review has better figures than the model's, and so shows none. */
export function whatHappened(frame, hasFigures = true) {
  const { offers, accounts, round } = frame;
  const lines = storyOf(frame).map((line) => h("p", line));
  if (!offers) return section(say("round-of", { round, last: 0 }), lines);
  const items = accounts.map((told, at) =>
    h(
      "li",
      { style: colourOf(offers[at].proposer) },
      strong(told.joined("played")),
      h("span.hint", hasFigures ? told.joined("chance", "note") : told.joined("note")),
    ),
  );
  const [told, { partner }] = [accounts[accounts.length - 1], offers[offers.length - 1]];
  const theirs = { whom: frame.position.players[partner].name, reason: told.joined("theirs") };
  const why = [
    h("p", reasonIn(told)),
    h("p", `${say("their-side", theirs)} ${told.joined("range")}`),
  ];
  return section(say(isDeal(frame) ? "deal" : "haggling"), why, h("ol.offers", items));
}
