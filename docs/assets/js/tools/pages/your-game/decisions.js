// Your game: the adviser's answers on building and on jail, with what the other choices cost.

import { inJail } from "../../game/edition.js";
import { withPlayer } from "../../game/edits.js";
import { deedsOf } from "../../game/position.js";
import { sum } from "../../game/values.js";
import { gainFromStaying, perRound } from "../../money/outlook.js";
import { button, firstGuess, setting, strong } from "../../ui/controls.js";
import { h } from "../../ui/view.js";
import { counted, listing, points, pointsWithin } from "../../ui/words.js";
import { cash, edition } from "../game-data.js";
import { played } from "../own-rules.js";
import { oddsOf, staysOf } from "./odds.js";
import { rentInWords, stepInWords, steps } from "./plans.js";

/**
 * @typedef {import("../../game/position.js").Position} Position
 * @typedef {import("../../../engine/adviser.js").Answer} Answer
 * @typedef {import("../../../engine/studies.js").Option} Option
 */

/** @type {Record<string, [string, string]>} */
const JAIL_ANSWERS = {
  try: ["Stay, and try for doubles.", "Staying"],
  pay: ["Pay to leave.", "Paying"],
  use_card: ["Use the card.", "Using the card"],
};

/**
 * Who is asked about jail: the chosen player, and all who are in it.
 * @param {Position} position
 * @param {number} chosen
 */
export const jailSeats = ({ players }, chosen) =>
  [...players.keys()].filter(
    (seat) => edition.jail !== null && (seat === chosen || players[seat].at === inJail(edition)),
  );

/** @param {Answer} [answer] About jail. */
export const stays = (answer) => answer?.options[answer.base].action === "try";

/**
 * @param {Answer} answer
 * @param {number} seat
 * @param {(option: Option) => string} name
 */
function otherChoices(answer, seat, name) {
  const others = answer.options.toSpliced(answer.base, 1).map((option) => {
    const [gain, margin] = [option.gain[seat], option.gain_margin[seat]];
    const isClose = Math.abs(gain) <= margin;
    const size = isClose ? `is a close call: ${points(gain)}` : `costs ${(-100 * gain).toFixed(1)}`;
    return `${name(option)} ${size} ${pointsWithin(margin)} points.`;
  });
  return others.length > 0 && h("p.hint", {}, firstGuess(answer) || others.join(" "));
}

/**
 * @param {import("../../ui/tool.js").Tool<import("../your-game.js").State>} tool
 * @param {Answer} answer
 */
export function whatToDo(tool, answer) {
  const { position, seat } = tool.state;
  const changes = (/** @type {Option} */ { deeds }) =>
    Object.entries(position.players[seat].deeds)
      .map(([deed, before]) => ({ deed: Number(deed), before, after: deeds[Number(deed)] }))
      .filter(({ before, after }) => before !== after);
  const name = (/** @type {Option} */ option) => {
    const plan = changes(option).map((made) => `${edition.labels[made.deed]} ${stepInWords(made)}`);
    return plan.length ? `Another plan (${listing(plan)})` : "Doing nothing";
  };
  const best = answer.options[answer.base];
  const done = withPlayer(position, seat, { deeds: best.deeds, cash: best.cash });
  const [was, now] = [position, done].map(
    (game) => perRound(played(game), oddsOf(game).earnings, game, seat).rentIn,
  );
  const outcome = [
    now < was ? "Gives up " : "Adds ",
    rentInWords(now - was),
    ` of rent a round, and leaves ${cash(best.cash)}.`,
  ];
  const apply = () => tool.replace({ position: done, budget: null });
  return h(
    "div",
    {},
    h("h3", {}, "What to build or lift"),
    changes(best).length
      ? h("div", {}, steps(changes(best)), setting(outcome, button("Do this", apply)))
      : h("p", {}, "Nothing before the next roll."),
    otherChoices(answer, seat, name),
  );
}

/**
 * @param {Position} position
 * @param {number} seat
 * @param {Answer} answer
 */
export function aboutJail(position, seat, answer) {
  const { short, long } = staysOf(position);
  const own = oddsOf(position, { doubles_survive_jail: false }).earnings;
  const earnings = { short: short.earnings, long: long.earnings, own };
  const gain = gainFromStaying(played(position), earnings, position, seat);
  const unsold =
    sum(edition.groups.map((g) => g.deeds.length)) - position.players.flatMap(deedsOf).length;
  return h(
    "div",
    {},
    h("h3", {}, position.players[seat].at === inJail(edition) ? "In jail" : "If jailed"),
    h(
      "p",
      {},
      strong(JAIL_ANSWERS[answer.options[answer.base].action][0]),
      ` On average, staying ${gain > 0 ? "saves" : "costs"} ${cash(Math.abs(gain), 2)} a turn.`,
      unsold > 0 &&
        ` ${gain > 0 ? "But" : "And"} the bank still has ${counted(unsold, "deed")} for sale.`,
    ),
    otherChoices(answer, seat, ({ action }) => JAIL_ANSWERS[action][1]),
  );
}
