// Is this trade fair? Pick deeds and cash on both sides, in your game or in a typical one.

import { one } from "../../dom.js";
import { ask } from "../../engine/engine.js";
import { afterTrade } from "../game/edits.js";
import { faults } from "../game/position.js";
import { button, gameLink, MAIN, section, warning } from "../ui/controls.js";
import { why } from "../ui/explaining.js";
import { lastGame } from "../ui/last-game.js";
import { showPosition } from "../ui/pieces.js";
import { centre, onTap } from "../ui/tiles.js";
import { Tool } from "../ui/tool.js";
import { fill, h } from "../ui/view.js";
import { data, edition } from "./game-data.js";
import { rulesNotes } from "./own-rules.js";
import { sides, surroundings, terms } from "./trade/fields.js";
import { hurdles } from "./trade/hurdles.js";
import { EMPTY, gameOf, paying, read, tapped, tradeOf, write } from "./trade/state.js";
import { setsInTrade } from "./trade/typical.js";
import { everyone, headline, priceRange } from "./trade/verdict.js";

/** @typedef {import("./trade/state.js").State} State */

const earlier = lastGame(edition);

/** @type {Tool<State>} */
const tool = new Tool({
  example: { ...EMPTY, ...data.swap },
  read,
  write,
  async ask(state) {
    const [position, trade] = [gameOf(state), tradeOf(state)];
    if (problemsOf(position, trade).length) return undefined;
    const [{ verdicts }] = await ask(data.setup, "value", [{ position, trades: [trade] }]);
    return verdicts[0];
  },
  show,
  actions: ({ game, between, cash }) => [
    button(
      "Clear",
      () => tool.replace({ ...EMPTY, game, between, cash }),
      tool.isExample ? MAIN : {},
    ),
    game
      ? button("Typical game", () => tool.replace(EMPTY))
      : earlier
        ? button("Your game", () => tool.replace({ ...EMPTY, game: earlier }))
        : h("a.key", { href: "../your-game/" }, "Your game"),
  ],
});

/**
 * What keeps a trade from being put to the engine.
 * @param {import("../game/position.js").Position} position
 * @param {import("../../engine/host.js").Trade} trade
 */
function problemsOf(position, { deeds }) {
  const excess = `A deal takes up to ${data.mostDeeds} deeds, not ${deeds.length}.`;
  return [...faults(edition, position), ...(deeds.length > data.mostDeeds ? [excess] : [])];
}

/**
 * @param {State} state
 * @param {import("../../engine/host.js").Verdict} [found]
 */
function show(state, found) {
  const [position, trade] = [gameOf(state), tradeOf(state)];
  const after = found ? afterTrade(position, trade, found.cash) : position;
  const problems = found ? hurdles(after, trade, found) : problemsOf(position, trade);
  const isEmpty = !trade.deeds.length && !trade.jailCards;
  const verdict = !problems.length && !isEmpty && found;
  const complaint = tool.refusal || problems[0];

  showPosition(state.game ?? setsInTrade(edition, position, trade.deeds), {
    chosen: trade.deeds,
    tokens: () => Boolean(state.game),
  });
  fill(one("#tool-controls"), sides(tool));
  fill(
    centre,
    h(
      "div.verdict",
      { role: "status" },
      verdict
        ? headline(position, trade, verdict)
        : !problems.length && isEmpty && "Tap the deeds that change hands.",
      complaint
        ? h("span.prompt.prompt--refused", {}, complaint)
        : tool.isExample && h("span.prompt", {}, "This is an example. Press Clear to enter yours."),
    ),
  );
  fill(
    one("#tool-panel"),
    h("div", { role: "alert" }, warning("This cannot be done. It is kept as entered.", problems)),
    rulesNotes(position),
    terms(tool, position),
    verdict &&
      section(
        "Why",
        h("p", {}, why(edition, position, after, trade, verdict)),
        priceRange(position, trade, verdict, (pay) => tool.replace(paying(pay))),
      ),
    !state.game && surroundings(tool),
    verdict && everyone(position, trade, verdict),
    h(
      "div.keys",
      {},
      gameLink("Edit this game", "your-game", position),
      verdict &&
        after.players.every(({ cash }) => cash >= 0) &&
        gameLink("Make the trade", "your-game", after),
    ),
  );
}

tool.open();
onTap((place) => tool.attempt((state) => tapped(state, place)));
