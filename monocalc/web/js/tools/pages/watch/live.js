// The game of a seed, played in this browser and cut into steps.

import { ask } from "../../../engine/engine.js";
import { whole } from "../../game/values.js";
import { button, MAIN, setting } from "../../ui/controls.js";
import { field } from "../../ui/field.js";
import { data } from "../game-data.js";
import { stepsIn } from "../timeline/steps.js";
import { names, opening } from "./players.js";

const NEW_SEEDS = 99_999;

/** @type {import("../watch.js").Source} */
export const live = {
  read(link) {
    const game = link.field("seed", whole, 1);
    if (link.field("engine", String, data.fingerprint) === data.fingerprint) return game;
    link.all("step");
    link.problems.push(
      `The bots or the rules have changed since the link was made, so seed ${game} may now give a different game.`,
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
    const bots = names.map(() => data.setup.expert);
    const question = { position: opening, bots, seed, logging: true };
    const [{ moments }] = await ask(data.setup, "play", [question]);
    return stepsIn(opening, moments);
  },
};
