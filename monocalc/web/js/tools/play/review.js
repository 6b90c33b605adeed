// The result, and the review: what to do differently, everyone's chance through the game, the
// dice, and one player's worst decisions.

import { one } from "../../base/dom.js";
import { listing, number, points, say, Told } from "../../messages/words.js";
import { sum } from "../../rules/values.js";
import { forgetResults, pastGames } from "../../state/progress.js";
import { rematch } from "../../state/seating.js";
import { reasonIn, ruleLink } from "../../ui/advice.js";
import { playerMenu, purses } from "../../ui/board.js";
import { button, MAIN, once } from "../../ui/controls.js";
import { section, setting, strong } from "../../ui/parts.js";
import { chart, scoreboard, stepKeys, whatHappened } from "../../ui/timeline.js";
import { h } from "../../ui/view.js";
import { face } from "./rivals.js";

/**
 * @import { Verdict } from "../../engine/adviser.js"
 * @import { Position } from "../../rules/position.js"
 * @import { Session } from "../../state/session.js"
 * @import { Child } from "../../ui/view.js"
 * @import { Flow, Reviewing } from "./flow.js"
 */

const [LESSONS, GAMES_SHOWN] = [3, 12];

/** @param {Session} session Who won, and why. */
const outcomeOf = ({ story, now }) =>
  new Told(
    story.filter(({ part }) => part === "result"),
    now.position,
  ).joined("result");

/** @type {(page: Flow, session: Session, reviewing: Reviewing) => { position: Position, picked?: number[], centre: Child } | undefined} */
export function reviewedBoard(page, session, { frames, step, chosen }) {
  const [frame, { position, isOver }] = [frames[step ?? frames.length - 1], session.now];
  if (isOver && step === undefined) {
    const { winner = -1 } = position;
    const heading =
      winner < 0 ? say("a-draw") : say("winner", { who: position.players[winner].name });
    const centre = h(
      "div.winner",
      winner >= 0 && face(page, position, winner, session.seated[winner]),
      heading,
    );
    return { position, centre };
  }
  if (chosen) {
    const { position, marked, round } = chosen;
    const centre = [h("span.caption", say("round-of", { round, last: 0 })), purses(position)];
    return { position, picked: marked, centre };
  }
  if (!frame) return undefined;
  return { position: frame.position, picked: frame.offers?.[0].deeds, centre: scoreboard(frame) };
}

/** @type {(page: Flow, session: Session, reviewing: Reviewing) => Child} */
export function reviewPanel(page, session, reviewing) {
  const { seat, frames, step, chosen } = reviewing;
  const { mistakes, done } = reviewing.review;
  const stepOf = (/** @type {Verdict} */ { turn }) =>
    Math.max(
      frames.findLastIndex((frame) => (frame.turn ?? 0) <= turn),
      0,
    );
  const choose = (/** @type {Verdict} */ verdict) =>
    page.lookAt(stepOf(verdict), verdict) ?? page.board.bringIntoView();
  const go = (/** @type {number} */ step) => page.lookAt(step);
  const shown = step ?? frames.length - 1;
  const signs = mistakes.map((verdict) => ({ step: stepOf(verdict), pick: () => choose(verdict) }));
  const items = mistakes.map((verdict) => {
    const { round, loss, first, topic, phrases, position } = verdict;
    const choice =
      topic === "missed"
        ? say("missed-deal")
        : say("played", { choice: new Told(phrases, position).joined("played") });
    const label = [
      h("span", h("b", points(-loss)), ` ${say("points")}`),
      h("span", say("in-round", { round, choice })),
    ];
    return h(
      "li",
      { key: `${topic}${first}` },
      button(label, () => choose(verdict), { "aria-pressed": verdict === chosen }),
    );
  });
  const players = playerMenu(say("review-of"), session.now.position, seat, (seat) =>
    page.review(seat),
  );
  return [
    h(
      "div.question",
      { "aria-live": "polite" },
      chosen ? decision(page, chosen) : result(page, session, reviewing),
    ),
    h(
      "section.part",
      { "aria-label": say("review"), "aria-busy": done < 1 },
      setting(h("h2", say("review-of")), players),
      done < 1
        ? h("progress", { value: done, "aria-label": say("decisions-reviewed") })
        : nextTime(session.now.position.players[seat].name, reviewing, choose),
      frames.length > 1 && h("div", chart(frames, shown, go, signs), stepKeys(frames, shown, go)),
      h(
        "div.told",
        { "aria-live": "polite" },
        step !== undefined && !chosen && whatHappened(frames[step], false),
      ),
      done === 1 && frames.length > 0 && summary(reviewing),
      h("ol.mistakes", items),
    ),
    done === 1 && progress(page),
  ];
}

/** @type {(page: Flow, session: Session, reviewing: Reviewing) => Child} */
function result(page, session, { ending }) {
  const [{ position, isOver }, { isGuest }] = [session.now, page.state];
  const again = () => page.open(() => rematch(page.site, session.game), "new", say("cannot-start"));
  const players = ending
    ?.of("result")
    .map((line, seat) => h("li", face(page, position, seat, session.seated[seat]), line));
  const toReview = () => one(`[aria-label="${say("review")}"]`).scrollIntoView({ block: "start" });
  return [
    isGuest && h("p.hint", say("shared-game")),
    h("h2", { tabindex: -1 }, outcomeOf(session) || say("game-so-far")),
    isOver &&
      h("div.keys", once(say("play-again"), again, MAIN), button(say("see-the-review"), toReview)),
    h("ul.rivals", players?.splice(position.winner ?? 0, 1), players),
    h("p", strong(ending?.joined("chance") ?? ""), ` ${ending?.joined("story", "moment") ?? ""}`),
  ];
}

/** @type {(who: string, reviewing: Reviewing, choose: (verdict: Verdict) => void) => Child} */
function nextTime(who, { review: { lessons, best } }, choose) {
  /** @param {Verdict} verdict */
  const moment = (verdict) =>
    button(say("round-and-cost", { round: verdict.round, chance: -verdict.loss }), () =>
      choose(verdict),
    );
  const items = lessons.slice(0, LESSONS).map(({ rule, loss, mistakes }) => {
    const practice = h("a.key", { href: `puzzles/?rule=${rule}` }, say("practise"));
    const moments = mistakes.toSorted((a, b) => a.first - b.first).map(moment);
    const words = h(
      "p",
      ruleLink(rule),
      `. ${say("rule-lost", { chance: loss, count: mistakes.length })}`,
    );
    return h("li", words, h("div.keys", moments, practice));
  });
  const choice = best && new Told(best.phrases, best.position).joined("played");
  return [
    h("p", strong(say(items.length ? "next-time" : "no-mistakes", { who }))),
    h("ol.plan", items),
    best &&
      setting(
        say("best-decision", { chance: -best.loss, round: best.round, choice }),
        button(say("show"), () => choose(best)),
      ),
  ];
}

/** @param {Flow} page Across the games that this browser has reviewed. */
function progress(page) {
  const games = pastGames();
  const losses = games.slice(-GAMES_SHOWN).map(({ loss }) => loss);
  const half = Math.floor(losses.length / 2);
  const [before, lately] = [losses.slice(-2 * half, -half), losses.slice(-half)].map(
    (own) => sum(own) / half,
  );
  const timesOf = (/** @type {string} */ rule) => sum(games.map(({ broken }) => broken[rule] ?? 0));
  const rules = [...new Set(games.flatMap(({ broken }) => Object.keys(broken)))].sort(
    (a, b) => timesOf(b) - timesOf(a),
  );
  const list = listing(
    rules.slice(0, LESSONS).map((rule) => say("rule-times", { rule, count: timesOf(rule) })),
  );
  const bars = losses.map((loss) =>
    h("li", { style: `--bar:${loss / Math.max(...losses) || 0}` }, number(100 * loss)),
  );
  return (
    games.length > 0 &&
    section(
      say("your-progress"),
      h("p", say("lost-by-game"), half > 0 && ` ${say("trend", { count: half, before, lately })}`),
      h("ol.trend", bars),
      rules.length > 0 && h("p", say("most-broken", { list })),
      setting(
        h("span.hint", say("stays-here")),
        button(say("clear"), () => forgetResults() ?? page.draw()),
      ),
    )
  );
}

/** @param {Reviewing} reviewing */
function summary({ seat, frames, review: { luck, mistakes, verdicts } }) {
  const [start, end] = [frames[0], frames[frames.length - 1]].map(({ chances }) => chances[seat]);
  const who = frames[0].position.players[seat].name;
  const lost = sum(mistakes.map(({ loss }) => loss));
  const lines = Object.entries({
    [say("by-luck")]: luck,
    [say("by-mistakes", { mistakes: mistakes.length, decisions: verdicts.length })]: -lost,
    [say("by-the-rest")]: end - start - luck + lost,
  }).map(([what, change]) => h("li", what, strong(points(change, 0))));
  return [h("p", say("journey", { who, start, end })), h("ul.steps", lines)];
}

/** @type {(page: Flow, verdict: Verdict) => Child} */
function decision(page, { seat, round, loss, margin, first, topic, is_fine, phrases, position }) {
  const told = new Told(phrases, position);
  const played = topic === "missed" ? "" : say("played", { choice: told.joined("played") });
  const cost = say(is_fine ? "that-raises" : "that-lowered", { chance: Math.abs(loss), margin });
  return section(
    say("mistake-in-round", { round, topic: is_fine ? "fine" : topic }),
    h("p", `${told.joined("situation")} ${played} ${cost}`),
    h("p", !is_fine && strong(say("better", { choice: told.joined("verdict") })), reasonIn(told)),
    h(
      "div.keys",
      page.state.session?.people.includes(seat) &&
        once(say("play-on-from-here"), () => page.goBackTo(first, "new")),
      button(say("close"), () => page.lookAt()),
    ),
  );
}
