// Is this trade fair? Pick deeds and cash on both sides, in your game or in a typical one.

import { one } from "../../dom.js";
import { faults } from "../game/position.js";
import { button, gameLink, MAIN, section, warning } from "../ui/controls.js";
import { lastGame } from "../ui/last-game.js";
import { showPosition } from "../ui/pieces.js";
import { centre, onTap } from "../ui/tiles.js";
import { Tool } from "../ui/tool.js";
import { fill, h } from "../ui/view.js";
import { why } from "../valuation/explaining.js";
import { afterTrade, tradeFaults } from "../valuation/trades.js";
import { Valuer } from "../valuation/valuer.js";
import { data, edition, model } from "./game-data.js";
import { rulesNotes } from "./own-rules.js";
import { sides, surroundings, terms } from "./trade/fields.js";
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

/** @param {State} state */
function show(state) {
  const [position, trade] = [gameOf(state), tradeOf(state)];
  const { interest } = model.odds;
  const problems = [
    ...faults(edition, position),
    ...tradeFaults(edition, interest, position, trade),
  ];
  const isEmpty = !trade.deeds.length && !trade.jailCards;
  const verdict = !problems.length && !isEmpty && new Valuer(edition, model, position).judge(trade);
  const after = afterTrade(interest, position, trade);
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
        : !problems.length && "Tap the deeds that change hands.",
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
