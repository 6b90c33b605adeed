// Watch the bots: step through a game of four experts.

import { one } from "../../base/dom.js";
import { positionOf, turnOrder } from "../game/position.js";
import { whole } from "../game/values.js";
import { button, gameLink } from "../ui/controls.js";
import { showPosition } from "../ui/pieces.js";
import { bringIntoView, centre, freeze } from "../ui/tiles.js";
import { Tool } from "../ui/tool.js";
import { fill, h } from "../ui/view.js";
import { data } from "./game-data.js";
import { chart } from "./timeline/chart.js";
import { filmOf, isDeal } from "./timeline/film.js";
import { scoreboard, stepKeys, whatHappened } from "./timeline/viewer.js";
import { live } from "./watch/live.js";
import { opening } from "./watch/players.js";
import { recorded } from "./watch/recorded.js";

/**
 * @typedef {{ game: number, step: number }} State The game is a seed, or a recording's number.
 *
 * @typedef {object} Source Where games come from.
 * @property {(link: import("../game/link.js").LinkReader) => number} read Which game a link is of.
 * @property {(game: number, step: number) => import("../game/link.js").Fields} write
 * @property {(game: number, watch: (game: number, gesture?: string) => void) => import("../ui/view.js").View[]} actions
 * @property {(game: number) => Promise<import("./timeline/film.js").Step[]>} steps
 */

const PACE = 1200; // milliseconds a step
const source =
  data.isRecorded || new URLSearchParams(location.search).has("game") ? recorded : live;
let timer = 0;
/** @type {{ game: number, frames: Promise<import("./timeline/film.js").Frame[]> } | undefined} */
let film;

/** @type {Tool<State>} */
const tool = new Tool({
  example: { game: 1, step: 0 },
  read(link) {
    const game = source.read(link);
    // A source that doubts the game has taken its step.
    return { game, step: link.unread.has("step") ? link.field("step", whole, 0) : 0 };
  },
  write: ({ game, step }) => source.write(game, step),
  async ask(state) {
    const frames = await framesOf(state.game);
    if (state === tool.design.example) state.step = Math.max(frames.findIndex(isDeal), 0);
    return frames;
  },
  show,
  actions: ({ game }) => source.actions(game, (game, gesture) => go({ game, step: 0 }, gesture)),
});

/** @param {number} game */
function framesOf(game) {
  if (film?.game !== game) film = { game, frames: source.steps(game).then(filmOf) };
  return film.frames;
}

/**
 * @param {State} state
 * @param {import("./timeline/film.js").Frame[]} [frames]
 */
function show(state, frames) {
  if (!frames) {
    showPosition(opening);
    for (const part of [one("#tool-controls"), centre, one("#tool-panel")]) fill(part);
    return;
  }
  const step = Math.min(state.step, frames.length - 1);
  if (step < state.step) {
    tool.report("The last step is shown.", [`This game has no step ${state.step}.`]);
  }
  const { position, offers } = frames[step];
  const standing = turnOrder(position).map((seat) => position.players[seat]);
  /** @type {(step: number, isNeighbour: boolean) => void} */
  const jump = (step, isNeighbour) => {
    go({ step }, isNeighbour ? "step" : undefined);
    bringIntoView();
  };

  showPosition(position, { chosen: offers?.[0].deeds });
  fill(one("#tool-controls"), stepKeys(frames, step, jump, button(timer ? "Pause" : "Play", play)));
  fill(centre, scoreboard(frames[step]));
  fill(
    one("#tool-panel"),
    chart(frames, step, (to) => go({ step: to }, "slide")),
    h("div.told", { "aria-live": timer ? "off" : "polite" }, whatHappened(frames[step])),
    data.isOwnEdition &&
      standing.length > 1 &&
      gameLink("Open in Your game", "../your-game/", {
        ...positionOf(standing),
        pot: position.pot,
      }),
  );
}

/**
 * @param {Partial<State>} changes
 * @param {string} [gesture]
 */
function go(changes, gesture) {
  timer = stop();
  if (gesture) tool.change(changes, gesture);
  else tool.replace(changes);
}

function stop() {
  clearInterval(timer);
  return 0;
}

/** Play until the next deal or the end, or pause. */
function play() {
  timer = timer ? stop() : setInterval(advance, PACE);
  tool.refresh();
  bringIntoView();
}

async function advance() {
  const steps = await framesOf(tool.state.game);
  const step = Math.min(tool.state.step + 1, steps.length - 1);
  if (isDeal(steps[step]) || step === steps.length - 1) timer = stop();
  tool.change({ step }, "play");
}

freeze();
// The recordings need the standard board, which another edition's site has on a page of its own.
if (source === recorded && !data.isStandard)
  location.replace(`../recorded-games/${location.search}`);
else tool.open();
