// Is this trade fair? Pick deeds and cash on both sides, in your game or in a typical one.

import { one } from "../../base/dom.js";
import { Adviser } from "../../engine/adviser.js";
import { ask } from "../../engine/engine.js";
import { afterTrade } from "../game/edits.js";
import { faults, turnOrder } from "../game/position.js";
import { button, gameLink, MAIN, once, section, setting, warning } from "../ui/controls.js";
import { why } from "../ui/explaining.js";
import { isBeforeTrade, lastGame, rememberGame, rememberTrade } from "../ui/last-game.js";
import { showPosition } from "../ui/pieces.js";
import { centre, onTap } from "../ui/tiles.js";
import { Tool } from "../ui/tool.js";
import { fill, h } from "../ui/view.js";
import { data, edition } from "./game-data.js";
import { rulesNotes } from "./own-rules.js";
import { sides, surroundings, terms } from "./trade/fields.js";
import { hurdles } from "./trade/hurdles.js";
import { EMPTY, gameOf, paying, read, tapped, tradeOf, write } from "./trade/state.js";
import { setsInTrade, typicalOrder, unseenDeeds } from "./trade/typical.js";
import { everyone, headline, priceRange } from "./trade/verdict.js";

/**
 * @typedef {import("./trade/state.js").State} State
 * @typedef {import("../../engine/adviser.js").Answer} Answer
 */

/** @type {Tool<State>} */
const tool = new Tool({
  example: { ...EMPTY, ...data.swap },
  read,
  write,
  async ask(state) {
    const [position, trade] = [gameOf(state), tradeOf(state)];
    const { found, after, problems } = await check(position, trade);
    const isEmpty = !trade.deeds.length && !trade.jailCards;
    const [answer] = await adviser.answers(problems.length || isEmpty ? [] : [questionOf(state)]);
    return { found, after, problems, answer };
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
      : lastGame(edition)
        ? button("Your game", () => tool.replace({ ...EMPTY, game: lastGame(edition) }))
        : h("a.key", { href: "../your-game/" }, "Your game"),
  ],
});

const adviser = new Adviser(data.setup, () => tool.redraw());

/**
 * The position that a trade would leave, and whatever keeps it from being made.
 * @param {import("../game/position.js").Position} position
 * @param {import("../../engine/host.js").Trade} trade
 */
async function check(position, trade) {
  const { length } = trade.deeds;
  const problems = faults(edition, position);
  if (length > data.mostDeeds) {
    problems.push(
      `A trade can have up to ${data.mostDeeds} properties, and this one has ${length}.`,
    );
  }
  if (problems.length) return { after: position, problems };
  const [{ verdicts }] = await ask(data.setup, "value", [{ position, trades: [trade] }]);
  const after = afterTrade(position, trade, verdicts[0].cash);
  return { found: verdicts[0], after, problems: hurdles(after, trade, verdicts[0]) };
}

/**
 * @param {State} state
 * @returns {import("../../engine/studies.js").Question}
 */
function questionOf(state) {
  const [position, trade] = [gameOf(state), tradeOf(state)];
  trade.deeds.sort((a, b) => a - b);
  if (state.game) return { position, trade, order: turnOrder(position) };
  return { position, trade, order: typicalOrder(state), unseen: unseenDeeds(edition, trade.deeds) };
}

/**
 * @param {State} state
 * @param {Partial<Awaited<ReturnType<typeof check>>> & { answer?: Answer }} result
 */
function show(state, result = {}) {
  const [position, trade] = [gameOf(state), tradeOf(state)];
  const { found, after = position, problems = [], answer } = result;
  const isEmpty = !trade.deeds.length && !trade.jailCards;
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
      answer
        ? headline(position, trade, answer)
        : !problems.length && isEmpty && "Tap the properties that change hands.",
      complaint
        ? h("span.prompt.prompt--refused", {}, complaint)
        : tool.isExample && h("span.prompt", {}, "This is an example. Press Clear to enter yours."),
    ),
  );
  fill(
    one("#tool-panel"),
    h("div", { role: "alert" }, warning("This trade cannot be made.", problems)),
    isBeforeTrade(edition, position) &&
      setting(
        h("p.hint", {}, "You have made a trade in your game. Making another here replaces it."),
        once("Take it back", () => takeBack(position)),
      ),
    rulesNotes(position),
    terms(tool, position),
    found && answer && section("Why", h("p", {}, why(edition, position, after, trade, found))),
    answer &&
      section(
        "What price is fair?",
        priceRange(position, trade, answer, (pay) => tool.replace(paying(pay))),
      ),
    !state.game && surroundings(tool),
    answer && everyone(position, trade, answer),
    h(
      "div.keys",
      {},
      gameLink("Edit this game", "../your-game/", position),
      answer &&
        after.players.every(({ cash }) => cash >= 0) &&
        gameLink("Make the trade", "../your-game/", after, {
          onclick: () => rememberTrade(edition, position, after),
        }),
    ),
  );
}

/** @param {import("../game/position.js").Position} position As it was before the trade. */
function takeBack(position) {
  if (isBeforeTrade(edition, position)) rememberGame(edition, position);
  tool.redraw();
}

tool.open();
addEventListener("pageshow", ({ persisted }) => persisted && tool.redraw());
onTap((place) => tool.attempt((state) => tapped(state, place)));
