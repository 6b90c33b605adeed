// Show a game's moments one after another: the dice roll, a token hops, and cash changes hands.

import { inJail } from "../../game/edition.js";
import { withPlayer } from "../../game/edits.js";
import { edition } from "../game-data.js";
import { tell } from "../timeline/story.js";
import { page, SPEEDS, settings, update } from "./state.js";

/**
 * @typedef {import("../../../engine/host.js").Moment} Moment
 * @typedef {import("../../game/position.js").Position} Position
 * @typedef {import("./state.js").Scene} Scene
 */

const TURNS_TOLD = 16;
const WORTH_A_PAUSE = [
  "card",
  "rent",
  "tax",
  "purchase",
  "accept",
  "jailed",
  "give_up",
  "pot",
  "mr_monopoly",
];
const WORTH_A_GLANCE = [
  "move",
  "building",
  "refund",
  "loan",
  "repayment",
  "jail_fine",
  "card_cash",
];
const [GLANCE, HOP] = [0.25, 0.14]; // of a pause

/** @type {import("../../../engine/host.js").Event[]} Of the turn that is being told. */
let turnSoFar = [];

/**
 * The scene and the news after a game's moments so far, all at once.
 * @param {import("../../play/session.js").Session} session
 */
export function sceneAt({ game: { position: opening }, moments }) {
  const lastTurn = moments.at(-1)?.events[0].turn ?? 0;
  const recent = moments.findIndex(({ events }) => events[0].turn > lastTurn - TURNS_TOLD);
  const position = moments[recent - 1]?.position ?? opening;
  const lastRound = opening.rules.rounds ?? edition.rules.rounds;
  /** @type {{ scene: Scene, news: typeof page.news }} */
  const start = {
    scene: { position, round: 1, lastRound, dice: [], rolls: 0, changes: [] },
    news: [],
  };
  turnSoFar = [];
  return moments.slice(recent).reduce(after, start);
}

/**
 * The scene at a question. The dice may have passed on, and a round begun, with no event to tell it.
 * @param {import("../../play/session.js").Session} session
 */
export const caughtUp = ({ now: { position, round } }) =>
  page.scene && { ...page.scene, position, round };

/**
 * @param {{ scene: Scene, news: typeof page.news }} shown
 * @param {Moment} moment
 */
function after({ scene, news }, { events, position }) {
  const [{ turn, round }, roll] = [events[0], events.find(({ action }) => action === "roll")];
  const changes = position.players.map(
    ({ cash }, seat) =>
      cash - scene.position.players[seat].cash + ((!roll && scene.changes[seat]) || 0),
  );
  turnSoFar = [...turnSoFar.filter((event) => event.turn === turn), ...events];
  const paragraphs = tell(
    turnSoFar,
    position.players.map(({ name }) => name),
  );
  return {
    scene: { ...scene, ...(roll && thrown(scene, roll)), position, round, changes },
    news: [...news.filter((told) => told.turn !== turn), { turn, paragraphs }].slice(-TURNS_TOLD),
  };
}

/**
 * @param {Scene} scene
 * @param {import("../../../engine/host.js").Event} roll
 */
const thrown = ({ rolls }, { amount, detail, other }) => ({
  dice: [detail, amount - detail, other],
  rolls: rolls + 1,
});

/**
 * @param {Moment[]} moments
 * @param {boolean} isWatched Otherwise there is no pause.
 * @param {() => boolean} isOn Whether the game is still on the screen.
 */
export async function act(moments, isWatched, isOn) {
  const { session } = page;
  /** @type {(share: number) => Promise<void>} */
  const pause = async (share) => {
    const wait = isWatched && isOn() ? share * SPEEDS[settings.speed] : 0;
    if (!wait) return;
    update();
    await new Promise((resolve) => setTimeout(resolve, wait));
  };
  for (const moment of moments) {
    const { scene, news } = page;
    if (!scene || page.session !== session) return;
    const actions = moment.events.map(({ action }) => action);
    const roll = moment.events[actions.indexOf("roll")];
    for (const [at, place] of (roll ? pathOf(scene.position, roll) : []).entries()) {
      const position = withPlayer(scene.position, roll.seat, { at: place });
      page.scene = { ...scene, ...thrown(scene, roll), position, changes: [] };
      await pause(at ? HOP : 1);
      if (page.session !== session) return;
    }
    Object.assign(page, after({ scene, news }, moment));
    if (actions.some((action) => WORTH_A_PAUSE.includes(action))) await pause(1);
    else if (roll || actions.some((action) => WORTH_A_GLANCE.includes(action))) await pause(GLANCE);
  }
  update();
}

/**
 * Where a token stands while the dice tumble, and then each square that it passes.
 * @param {Position} position
 * @param {import("../../../engine/host.js").Event} roll
 */
function pathOf({ players }, { seat, square }) {
  const { at } = players[seat];
  if (square === inJail(edition) || matchMedia("(prefers-reduced-motion)").matches) return [at];
  const start = at === inJail(edition) ? Number(edition.jail) : at;
  const size = edition.squares.length;
  const length = (square - start + size) % size;
  return [at, ...Array.from({ length }, (_, step) => (start + step + 1) % size)];
}
