// The game of a seed, played in this browser and cut into steps.

import { ask } from "../../../engine/engine.js";
import { whole } from "../../game/values.js";
import { button, field, MAIN, setting } from "../../ui/controls.js";
import { data } from "../game-data.js";
import { names, opening } from "./film.js";
import { runsOf, tell } from "./story.js";

const NEW_SEEDS = 99_999;
const OFFERS = ["offer", "counter"];
const HAGGLING = [...OFFERS, "accept", "refuse"];

/** @type {import("../watch.js").Source} */
export const live = {
  read(link) {
    const game = link.field("seed", whole, 1);
    if (link.field("engine", String, data.fingerprint) === data.fingerprint) return game;
    link.all("step");
    link.problems.push(
      `The bots or the rules have changed since it was made, so seed ${game} may now give another game.`,
    );
    return game;
  },
  write: (seed, step) => Object.entries({ seed, step, engine: data.fingerprint }),
  actions: (seed, watch) => [
    button("New game", () => watch(1 + Math.floor(Math.random() * NEW_SEEDS)), MAIN),
    setting(
      "Seed",
      field("Seed", seed, (text) => watch(whole(text || 0), "seed")),
    ),
  ],
  async steps(seed) {
    const bots = names.map(() => data.expert);
    const question = { position: opening, bots, seed, logging: true };
    const [{ moments }] = await ask(data.setup, "play", [question]);
    return [{ round: 1, position: opening }, ...cut(moments)];
  },
};

/**
 * A step is all the haggling over one set of deeds, or else the rest of one turn.
 * @param {import("../../../engine/host.js").Moment[]} moments
 */
function cut(moments) {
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
  return parts.flatMap((part, at) => {
    const [{ action, round, moment }] = part;
    if (HAGGLING.includes(action)) {
      const offers = part.flatMap(({ action, seat, other, deeds, amount, detail }, index) => {
        const trade = { proposer: seat, partner: other, deeds, pay: amount, jailCards: detail };
        return OFFERS.includes(action) ? [{ ...trade, answer: part[index + 1]?.action }] : [];
      });
      return /** @type {import("./film.js").Step[]} */ ([
        { round, offers, position: moments[moment].position },
      ]);
    }
    // Just before the next step begins, so that the dice have passed on.
    const { position } = moments[(parts[at + 1]?.[0].moment ?? moments.length) - 1];
    const lines = tell(part, names);
    return lines.length ? [{ round, lines, position }] : [];
  });
}
