// The review: everyone's chance through the game, the dice, and one player's worst decisions.

import { Review } from "../../../engine/coach.js";
import { turnOrder } from "../../game/position.js";
import { InputError, sum } from "../../game/values.js";
import { button, once, section, setting, strong } from "../../ui/controls.js";
import { playerMenu } from "../../ui/pieces.js";
import { bringIntoView } from "../../ui/tiles.js";
import { h } from "../../ui/view.js";
import { chance, chanceBy, counted, named, points } from "../../ui/words.js";
import { choiceInWords, pickedIn, reasonFor, situation } from "../coach/choices.js";
import { purses } from "../coach/figures.js";
import { data } from "../game-data.js";
import { chart } from "../timeline/chart.js";
import { filmOf } from "../timeline/film.js";
import { stepsIn } from "../timeline/steps.js";
import { scoreboard, stepKeys, whatHappened } from "../timeline/viewer.js";
import { goBackTo } from "./flow.js";
import { dropHint } from "./hint.js";
import { page, update } from "./state.js";

/**
 * @typedef {import("../../../engine/reviews.js").Verdict} Verdict
 *
 * @typedef {object} Reviewing
 * @property {number} seat
 * @property {Review} review
 * @property {import("../timeline/film.js").Frame[]} frames None until they are worked out.
 * @property {number} [step] None for the summary alone.
 * @property {Verdict} [chosen] The mistake that is on the board.
 */

const REDRAW = 200; // milliseconds, at most, between a result and its appearing

/** @param {number} [seat] */
export async function startReview(seat) {
  const { session } = page;
  if (!session) return;
  const frames = (seat !== undefined && page.reviewing?.frames) || [];
  stopReview();
  dropHint();
  const reviewing = { seat: seat ?? session.people[0] ?? 0, review: new Review(), frames };
  update({ screen: "review", reviewing, asks: page.asks + Number(seat === undefined) });
  let drawn = 0;
  const onProgress = () => {
    if (reviewing.review.done < 1 && performance.now() < drawn + REDRAW) return;
    drawn = performance.now();
    update();
  };
  const film = async () => {
    if (!frames.length)
      reviewing.frames = await filmOf(stepsIn(session.game.position, session.moments));
    update();
  };
  try {
    await Promise.all([
      reviewing.review.run(data.setup, session.played, reviewing.seat, onProgress),
      film(),
    ]);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    update({ notice: ["The review could not be finished.", error.message] });
  }
}

export function stopReview() {
  if (page.reviewing) page.reviewing.review.isStopped = true;
  page.reviewing = undefined;
}

/**
 * @param {Reviewing} reviewing
 * @param {Partial<Reviewing>} changes
 */
function look(reviewing, changes) {
  Object.assign(reviewing, { chosen: undefined }, changes);
  update();
}

/**
 * @param {Reviewing} reviewing
 * @param {Verdict} verdict
 */
const stepOf = ({ frames }, { turn }) =>
  Math.max(
    frames.findLastIndex((frame) => (frame.turn ?? 0) <= turn),
    0,
  );

/**
 * The position to show, its deeds to mark, and what goes in the middle of the board.
 * @param {Reviewing} reviewing
 */
export function reviewedBoard({ frames, step = frames.length - 1, chosen }) {
  if (chosen) {
    const centre = [h("span.caption", {}, `Round ${chosen.round}`), purses(chosen.position)];
    return { position: chosen.position, picked: pickedIn(chosen), centre };
  }
  const frame = frames[step];
  return (
    frame && {
      position: frame.position,
      picked: frame.offers?.[0].deeds,
      centre: scoreboard(frame),
    }
  );
}

/**
 * @param {import("../../play/session.js").Session} session
 * @param {Reviewing} reviewing
 */
export function reviewPanel({ now }, reviewing) {
  const { seat, review, frames, step, chosen } = reviewing;
  const { mistakes, done } = review;
  const choose = (/** @type {Verdict} */ verdict) => {
    look(reviewing, { chosen: verdict, step: stepOf(reviewing, verdict) });
    bringIntoView();
  };
  const go = (/** @type {number} */ step) => look(reviewing, { step });
  const signs = mistakes.map((verdict) => ({
    step: stepOf(reviewing, verdict),
    pick: () => choose(verdict),
  }));
  const { players, winner } = now.position;
  const byWorth = turnOrder(now.position).length > 1 ? ", with the highest net worth" : "";
  const result =
    winner === undefined
      ? "Nobody won: the game is a draw."
      : `${players[winner].name} won${byWorth}.`;
  const shown = step ?? frames.length - 1;
  return [
    h(
      "div.question",
      { "aria-live": "polite" },
      chosen
        ? mistake(chosen)
        : step === undefined
          ? h("h2", { tabindex: -1 }, now.isOver ? result : "The game so far")
          : whatHappened(frames[step]),
    ),
    frames.length > 1 && h("div", {}, chart(frames, shown, go, signs), stepKeys(frames, shown, go)),
    h(
      "section.part",
      { "aria-label": "Review", "aria-busy": done < 1 },
      setting(h("h2", {}, "Review of"), playerMenu("Review of", now.position, seat, startReview)),
      done < 1
        ? h("progress", { value: done, "aria-label": "Decisions reviewed" })
        : frames.length > 0 && summary(reviewing),
      h(
        "ol.mistakes",
        {},
        mistakes.map((verdict) => {
          const { round, played, loss, first, topic } = verdict;
          const did = topic === "missed" ? "Missed a good deal" : choiceInWords(verdict, played);
          const label = [
            h("span", {}, h("b", {}, points(-loss)), " points"),
            h("span", {}, `Round ${round}: ${did}`),
          ];
          return h(
            "li",
            { key: `${topic}${first}` },
            button(label, () => choose(verdict), { "aria-pressed": verdict === chosen }),
          );
        }),
      ),
    ),
  ];
}

/** @param {Reviewing} reviewing */
function summary({ seat, frames, review: { luck, mistakes, verdicts } }) {
  const [first, last] = [frames[0], frames[frames.length - 1]];
  const [start, end] = [first.chances[seat], last.chances[seat]];
  const [name, lost] = [first.position.players[seat].name, sum(mistakes.map(({ loss }) => loss))];
  /** @type {(what: string, change: number) => import("../../ui/view.js").View} */
  const line = (what, change) => h("li", {}, what, strong(points(change, 0)));
  return [
    h(
      "p",
      {},
      `${name} went from a ${chance(start)} chance of winning to ${chance(end)}. Here is what changed it, in percentage points:`,
    ),
    h(
      "ul.steps",
      {},
      line("Luck of everyone's dice", luck),
      line(
        `${counted(mistakes.length, "mistake")} by ${named(name)}, in ${counted(verdicts.length, "decision")}`,
        -lost,
      ),
      line("Everything else, such as cards and rivals' decisions", end - start - luck + lost),
    ),
  ];
}

/** @param {Verdict} verdict */
function mistake(verdict) {
  const { round, played, best, loss, margin, first, topic } = verdict;

  return section(
    `Round ${round}: ${topic === "missed" ? "a missed deal" : "a mistake"}`,
    h(
      "p",
      {},
      situation(verdict),
      topic !== "missed" && ` Played: ${choiceInWords(verdict, played)}.`,
      ` That lowered ${chanceBy(loss, margin)}.`,
    ),
    h(
      "p",
      {},
      strong(`Better: ${choiceInWords(verdict, best)}.`),
      ` ${reasonFor(verdict, best, played)}`,
    ),
    page.session?.people.includes(verdict.seat) &&
      once("Play on from here", () => goBackTo(first, "new")),
  );
}
