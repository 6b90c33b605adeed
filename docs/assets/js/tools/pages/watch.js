// Watch the bots: step through recorded games of four experts.

import { one } from "../../dom.js";
import { positionOf, turnOrder } from "../game/position.js";
import { whole } from "../game/values.js";
import { button, gameLink, menu, section } from "../ui/controls.js";
import { playerName, showPosition } from "../ui/pieces.js";
import { centre, freeze } from "../ui/tiles.js";
import { Tool } from "../ui/tool.js";
import { fill, h } from "../ui/view.js";
import { chance } from "../ui/words.js";
import { cash } from "./game-data.js";
import { chart } from "./watch/chart.js";
import { haggling, outcome } from "./watch/haggling.js";
import { framesOf, games, isDeal, isOwnEdition } from "./watch/recording.js";

/** @typedef {{ game: number, step: number }} State Games count from 1. */

const PACE = 1200; // milliseconds a step
const RECORDED_AGAIN =
  "It is of a game that this release does not have: the bots' games have been recorded again.";
let timer = 0;

/** @type {Tool<State>} */
const tool = new Tool({
  example: { game: 1, step: Math.max(games[0].steps.findIndex(isDeal), 0) },
  read(link) {
    const game = link.field("game", (text) => whole(text, 1, games.length), 1);
    const { steps, mark } = games[game - 1];
    if (link.field("of", String, mark) !== mark) {
      link.all("step");
      link.problems.push(RECORDED_AGAIN);
      return { game, step: 0 };
    }
    return { game, step: link.field("step", (text) => whole(text, 0, steps.length - 1), 0) };
  },
  write: (state) => [...Object.entries(state), ["of", games[state.game - 1].mark]],
  show,
  actions: ({ game }) => [
    menu(
      "Game",
      games.map((_, at) => [at + 1, `Game ${at + 1}`]),
      game,
      (game) => tool.change({ game: Number(game), step: 0 }),
    ),
  ],
});

/** @param {State} state */
function show({ game, step }) {
  const frames = framesOf(game - 1);
  const { position, chances, round, lines, offers } = frames[step];
  const nextDeal = frames.findIndex((frame, at) => at > step && isDeal(frame));
  const standing = turnOrder(position).map((seat) => position.players[seat]);

  /** @type {(label: string, to: number, gesture?: string) => HTMLElement} */
  const jump = (label, to, gesture) =>
    button(label, () => to in frames && go(to, gesture), { "aria-disabled": !(to in frames) });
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
    chart(frames, step, (to) => go(to, "slide")),
    h(
      "div",
      { "aria-live": timer ? "off" : "polite" },
      offers
        ? section(isDeal(frames[step]) ? "A deal" : "Haggling", haggling(position, offers))
        : section(
            `Round ${round}`,
            story.map((line) => h("p", {}, line)),
          ),
    ),
    isOwnEdition &&
      standing.length > 1 &&
      gameLink("Open in Your game", "your-game", positionOf(standing)),
  );
}

/**
 * @param {number} step
 * @param {string} [gesture]
 */
function go(step, gesture) {
  timer = stop();
  tool.change({ step }, gesture);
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

function advance() {
  const { steps } = games[tool.state.game - 1];
  const step = Math.min(tool.state.step + 1, steps.length - 1);
  if (isDeal(steps[step]) || step === steps.length - 1) timer = stop();
  tool.change({ step }, "play");
}

freeze();
tool.open();
