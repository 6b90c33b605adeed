// The review: everyone's chance through the game, the dice, and one player's worst decisions.

import { points, say, Told } from "../../messages/words.js";
import { sum } from "../../rules/values.js";
import { playerMenu, purses } from "../../ui/board.js";
import { button, once, section, setting, strong } from "../../ui/controls.js";
import { chart, scoreboard, stepKeys, whatHappened } from "../../ui/timeline.js";
import { h } from "../../ui/view.js";

/**
 * @import { Verdict } from "../../engine/adviser.js"
 * @import { Session } from "../../state/session.js"
 * @import { Child } from "../../ui/view.js"
 * @import { Flow, Reviewing } from "./flow.js"
 */

/** @param {Reviewing} reviewing Gives the position, its deeds to mark, and the middle of the board. */
export function reviewedBoard({ frames, step = frames.length - 1, chosen }) {
  const frame = frames[step];
  if (!chosen)
    return (
      frame && {
        position: frame.position,
        picked: frame.offers?.[0].deeds,
        centre: scoreboard(frame),
      }
    );
  const centre = [
    h("span.caption", {}, say("round-of", { round: chosen.round, last: 0 })),
    purses(chosen.position),
  ];
  return { position: chosen.position, picked: chosen.marked, centre };
}

/** @type {(page: Flow, session: Session, reviewing: Reviewing) => Child} */
export function reviewPanel(page, { now, story }, reviewing) {
  const {
    seat,
    review: { mistakes, done },
    frames,
    step,
    chosen,
  } = reviewing;
  const stepOf = (/** @type {Verdict} */ { turn }) =>
    Math.max(
      frames.findLastIndex((frame) => (frame.turn ?? 0) <= turn),
      0,
    );
  /** @type {(step: number, chosen?: Verdict) => void} */
  const look = (step, chosen) =>
    page.update({ reviewing: Object.assign(reviewing, { step, chosen }) });
  const choose = (/** @type {Verdict} */ verdict) =>
    look(stepOf(verdict), verdict) ?? page.board.bringIntoView();
  const [go, shown] = [(/** @type {number} */ step) => look(step), step ?? frames.length - 1];
  const signs = mistakes.map((verdict) => ({ step: stepOf(verdict), pick: () => choose(verdict) }));
  const result = new Told(
    story.filter(({ part }) => part === "result"),
    now.position,
  ).of("result");
  const heading = [
    h("h2", { tabindex: -1 }, result.pop() ?? say("game-so-far")),
    result.map((line) => h("p", {}, line)),
  ];
  const items = mistakes.map((verdict) => {
    const { round, loss, first, topic, phrases, position } = verdict;
    const choice =
      topic === "missed" ? say("missed-deal") : new Told(phrases, position).joined("played");
    const label = [
      h("span", {}, h("b", {}, points(-loss)), ` ${say("points")}`),
      h("span", {}, say("in-round", { round, choice })),
    ];
    return h(
      "li",
      { key: `${topic}${first}` },
      button(label, () => choose(verdict), { "aria-pressed": verdict === chosen }),
    );
  });
  return [
    h(
      "div.question",
      { "aria-live": "polite" },
      chosen ? mistake(page, chosen) : step === undefined ? heading : whatHappened(frames[step]),
    ),
    frames.length > 1 && h("div", {}, chart(frames, shown, go, signs), stepKeys(frames, shown, go)),
    h(
      "section.part",
      { "aria-label": say("review"), "aria-busy": done < 1 },
      setting(
        h("h2", {}, say("review-of")),
        playerMenu(say("review-of"), now.position, seat, (seat) => page.review(seat)),
      ),
      done < 1
        ? h("progress", { value: done, "aria-label": say("decisions-reviewed") })
        : frames.length > 0 && summary(reviewing),
      h("ol.mistakes", {}, items),
    ),
  ];
}

/** @param {Reviewing} reviewing */
function summary({ seat, frames, review: { luck, mistakes, verdicts } }) {
  const [start, end] = [frames[0], frames[frames.length - 1]].map(({ chances }) => chances[seat]);
  const [who, lost] = [
    frames[0].position.players[seat].name,
    sum(mistakes.map(({ loss }) => loss)),
  ];
  const lines = Object.entries({
    [say("by-luck")]: luck,
    [say("by-mistakes", { mistakes: mistakes.length, decisions: verdicts.length })]: -lost,
    [say("by-the-rest")]: end - start - luck + lost,
  }).map(([what, change]) => h("li", {}, what, strong(points(change, 0))));
  return [h("p", {}, say("journey", { who, start, end })), h("ul.steps", {}, lines)];
}

/** @type {(page: Flow, verdict: Verdict) => Child} */
function mistake(page, { seat, round, loss, margin, first, topic, phrases, position }) {
  const told = new Told(phrases, position);
  const played = topic === "missed" ? "" : say("played", { choice: told.joined("played") });
  return section(
    say("mistake-in-round", { round, topic }),
    h(
      "p",
      {},
      `${told.joined("situation")} ${played} ${say("that-lowered", { chance: loss, margin })}`,
    ),
    h(
      "p",
      {},
      strong(say("better", { choice: told.joined("verdict") })),
      ` ${told.joined("reason")}`,
    ),
    page.state.session?.people.includes(seat) &&
      once(say("play-on-from-here"), () => page.goBackTo(first, "new")),
  );
}
