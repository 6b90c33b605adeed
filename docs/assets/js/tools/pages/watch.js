// Watch the bots: step through a game of four experts.

import { one } from "../../dom.js";
import { positionOf, turnOrder } from "../game/position.js";
import { whole } from "../game/values.js";
import { button, gameLink, section } from "../ui/controls.js";
import { playerName, showPosition } from "../ui/pieces.js";
import { centre, freeze } from "../ui/tiles.js";
import { Tool } from "../ui/tool.js";
import { fill, h } from "../ui/view.js";
import { chance } from "../ui/words.js";
import { cash, data } from "./game-data.js";
import { chart } from "./watch/chart.js";
import { filmOf, isDeal, opening } from "./watch/film.js";
import { haggling, outcome } from "./watch/haggling.js";
import { live } from "./watch/live.js";
import { recorded } from "./watch/recorded.js";

/**
 * @typedef {{ game: number, step: number }} State The game is a seed, or a recording's number.
 *
 * @typedef {object} Source Where games come from.
 * @property {(link: import("../game/link.js").LinkReader) => number} read Which game a link is of.
 * @property {(game: number, step: number) => import("../game/link.js").Fields} write
 * @property {(game: number, watch: (game: number, gesture?: string) => void) => Element[]} actions
 * @property {(game: number) => Promise<import("./watch/film.js").Step[]>} steps
 */

const PACE = 1200; // milliseconds a step
const source =
  data.isRecorded || new URLSearchParams(location.search).has("game") ? recorded : live;
let timer = 0;
/** @type {{ game: number, frames: Promise<import("./watch/film.js").Frame[]> } | undefined} */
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
 * @param {import("./watch/film.js").Frame[]} [frames]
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
  const { position, chances, round, lines, offers } = frames[step];
  const nextDeal = frames.findIndex((frame, at) => at > step && isDeal(frame));
  const standing = turnOrder(position).map((seat) => position.players[seat]);

  /** @type {(label: string, to: number, gesture?: string) => HTMLElement} */
  const jump = (label, to, gesture) =>
    button(label, () => to in frames && go({ step: to }, gesture), {
      "aria-disabled": !(to in frames),
    });
  const seats = position.players.map((player, seat) =>
    h(
      "div.seat",
      {},
      playerName(position, seat),
      h("b", {}, player.isOut ? "Out" : chance(chances[seat])),
      h("span", {}, cash(player.cash)),
    ),
  );
  const story = lines?.length ? lines : ["Four experts sit down to play."];

  showPosition(position, {
    chosen: offers?.[0].deeds,
    tokens: (seat) => !position.players[seat].isOut,
  });
  fill(
    one("#tool-controls"),
    h(
      "div.segments",
      { role: "group", "aria-label": "Steps" },
      jump("← Back", step - 1, "step"),
      jump("Next →", step + 1, "step"),
      button(timer ? "Pause" : "Play", play),
      jump("Next deal", nextDeal),
    ),
  );
  fill(
    centre,
    h("span.caption", {}, `Round ${round}: chance and cash`),
    h("div.seats", {}, seats),
    h("span.prompt", { "aria-hidden": true }, offers ? outcome(offers) : story.join(" ")),
  );
  fill(
    one("#tool-panel"),
    chart(frames, step, (to) => go({ step: to }, "slide")),
    h(
      "div",
      { "aria-live": timer ? "off" : "polite" },
      offers
        ? section(isDeal(frames[step]) ? "A deal" : "Haggling", haggling(frames[step]))
        : section(
            `Round ${round}`,
            story.map((line) => h("p", {}, line)),
          ),
    ),
    data.isOwnEdition &&
      standing.length > 1 &&
      gameLink("Open in Your game", "your-game", { ...positionOf(standing), pot: position.pot }),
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
