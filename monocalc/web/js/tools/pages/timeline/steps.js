// A game's moments, cut into steps to watch.

import { OFFERS } from "../../../engine/moves.js";
import { runsOf, tell } from "./story.js";

const HAGGLING = [...OFFERS, "accept", "refuse"];

/**
 * After the opening, a step is all the haggling over one set of deeds, or else the rest of one turn.
 * @param {import("../../game/position.js").Position} opening
 * @param {import("../../../engine/host.js").Moment[]} moments
 * @returns {import("./film.js").Step[]}
 */
export function stepsIn(opening, moments) {
  const names = opening.players.map(({ name }) => name);
  const acts = moments.flatMap(({ events }, moment) => {
    const isDeed = (/** @type {{ action: string }} */ { action }) => /^(gives|gets)$/.test(action);
    const deeds = events.filter(isDeed).map(({ square }) => square);
    const own = events.filter((event) => event.action !== "pass" && !isDeed(event));
    return own.map((event) => ({ ...event, deeds, moment }));
  });
  let subject = "";
  const parts = runsOf(acts, ({ action, seat, other, deeds, detail, turn }) => {
    if (OFFERS.includes(action)) {
      subject = [[seat, other].sort(), deeds.toSorted(), Math.abs(detail)].join(" ");
    }
    return HAGGLING.includes(action) ? subject : turn;
  });
  const steps = parts.flatMap((part, at) => {
    const [{ action, round, turn, moment }] = part;
    if (HAGGLING.includes(action)) {
      const offers = part.flatMap(({ action, seat, other, deeds, amount, detail }, index) => {
        const trade = { proposer: seat, partner: other, deeds, pay: amount, jailCards: detail };
        return OFFERS.includes(action) ? [{ ...trade, answer: part[index + 1]?.action }] : [];
      });
      return /** @type {import("./film.js").Step[]} */ ([
        { round, turn, offers, position: moments[moment].position },
      ]);
    }
    // Just before the next step begins, so that the dice have passed on.
    const { position } = moments[(parts[at + 1]?.[0].moment ?? moments.length) - 1];
    const lines = tell(part, names).map((sentences) => sentences.join(" "));
    return lines.length ? [{ round, turn, lines, position }] : [];
  });
  return [{ round: 1, position: opening }, ...steps];
}
