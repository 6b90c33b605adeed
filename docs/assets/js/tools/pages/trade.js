// Is this trade fair? Pick deeds and cash on both sides, in your game or in a typical one.

import { one } from "../../dom.js";
import { faults } from "../game/position.js";
import { writePosition } from "../game/position-link.js";
import { InputError, whole } from "../game/values.js";
import {
  button,
  field,
  menu,
  section,
  segments,
  setting,
  stepper,
  strong,
  swatch,
  warning,
} from "../ui/controls.js";
import { lastGame } from "../ui/last-game.js";
import { showPosition } from "../ui/pieces.js";
import { centre, onTap } from "../ui/tiles.js";
import { queryOf, Tool } from "../ui/tool.js";
import { fill, h } from "../ui/view.js";
import { named } from "../ui/words.js";
import { givenBy, why } from "../valuation/explaining.js";
import { afterTrade, tradeFaults } from "../valuation/trades.js";
import { Valuer } from "../valuation/valuer.js";
import { data, edition, model } from "./game-data.js";
import { EMPTY, gameOf, paying, read, tapped, tradeOf, write } from "./trade/state.js";
import { setsInTrade, splitSets } from "./trade/typical.js";
import { everyone, headline, priceRange } from "./trade/verdict.js";

/**
 * @typedef {import("./trade/state.js").State} State
 * @typedef {import("../game/position.js").Position} Position
 */

const earlier = lastGame(edition);
let refusal = "";

/** @type {Tool<State>} */
const tool = new Tool({
  example: { ...EMPTY, ...data.swap },
  read,
  write,
  show,
  actions: ({ game, between, cash }) => [
    button("Clear", () => tool.replace({ ...EMPTY, game, between, cash })),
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
  const waiting = problems.length
    ? "This trade cannot be made. See why below."
    : "Tap the deeds that change hands.";
  /** @type {(game: Position, label: string) => HTMLElement} */
  const toGame = (game, label) =>
    h("a.key", { href: `../your-game/${queryOf(writePosition(game))}` }, label);

  showPosition(state.game ?? setsInTrade(edition, position, trade.deeds), {
    chosen: trade.deeds,
    tokens: () => Boolean(state.game),
  });
  fill(one("#tool-controls"), sides(state));
  fill(
    centre,
    h(
      "div.verdict",
      { role: "status" },
      verdict ? headline(position, trade, verdict) : h("span", {}, waiting),
      refusal && h("span.prompt.prompt--refused", {}, refusal),
    ),
  );
  fill(
    one("#tool-panel"),
    h("div", { role: "alert" }, warning("This cannot be done. It is kept as entered.", problems)),
    terms(state, position),
    verdict &&
      section(
        "Why",
        h("p", {}, why(edition, position, after, trade, verdict)),
        priceRange(position, trade, verdict, (pay) => tool.replace(paying(pay))),
      ),
    !state.game && surroundings(state),
    verdict && everyone(position, trade, verdict),
    h(
      "div.keys",
      {},
      toGame(position, "Edit this game"),
      verdict && after.players.every(({ cash }) => cash >= 0) && toGame(after, "Make the trade"),
    ),
  );
  refusal = "";
}

/** @param {State} state */
function sides({ game, between, side, give, get }) {
  if (!game) {
    /** @type {[string, string][]} */
    const options = [
      ["give", "Tap what you give"],
      ["get", "Tap what you get"],
    ];
    return segments("What a tap picks", options, side, (side) => tool.look({ side }));
  }
  /** @type {[number, string][]} */
  const names = game.players.map(({ name }, seat) => [seat, name]);
  const [first, second] = ["First side", "Second side"].map((label, at) =>
    menu(label, names, between[at], (text) => {
      const [seat, cleared] = [Number(text), at ? { get: [] } : { give: [] }];
      if (seat === between[1 - at]) {
        tool.change({
          between: [between[1], between[0]],
          give: get,
          get: give,
          payer: 1 - tool.state.payer,
          cards: -tool.state.cards,
        });
      } else
        tool.change({
          between: at ? [between[0], seat] : [seat, between[1]],
          cards: 0,
          ...cleared,
        });
    }),
  );
  return h("div.between", {}, first, "trades with", second);
}

/**
 * @param {State} state
 * @param {Position} position
 */
function terms(state, position) {
  const [first, second] = state.between.map((seat) => position.players[seat]);
  const lines = state.between.map((seat) =>
    h(
      "p",
      {},
      strong(`From ${named(position.players[seat].name)}: `),
      givenBy(edition, position, tradeOf(state), seat),
    ),
  );
  /** @type {[number, string][]} */
  const payers = [
    [0, first.name],
    [1, second.name],
  ];
  const setAmount = (/** @type {string} */ text) =>
    tool.change({ amount: whole(text || 0) }, "pay");
  const cards = `Jail cards from ${first.name}`;
  /** @type {[number, number]} */
  const held = [Math.min(-second.jailCards, state.cards), Math.max(first.jailCards, state.cards)];
  return h(
    "section.part.terms",
    { "aria-label": "The trade" },
    lines,
    h(
      "div.payment",
      {},
      field("Cash in the trade", state.amount, setAmount, edition.currency),
      "from",
      segments("Who pays", payers, state.payer, (payer) => tool.change({ payer })),
    ),
    held.some(Boolean) &&
      setting(
        cards,
        stepper(cards, state.cards, held, (cards) => tool.change({ cards })),
      ),
  );
}

/** @param {State} state */
function surroundings(state) {
  /** @type {[string, string][]} */
  const holders = [
    ["you", "You"],
    ["rival", "Rival"],
    ["others", "Others"],
  ];
  const setCash = (/** @type {string} */ text) => tool.change({ cash: whole(text || 0) }, "cash");
  return section(
    "In a typical game",
    splitSets(edition, state).map(({ group, holder }) =>
      setting(
        [swatch(group.colour), `Rest of ${group.name}`],
        segments(`Rest of ${group.name}`, holders, holder, (who) =>
          tool.change({ rest: { ...state.rest, [group.deeds[0]]: who } }),
        ),
      ),
    ),
    setting(
      "Each player's cash",
      field("Each player's cash", state.cash, setCash, edition.currency),
    ),
  );
}

tool.open();
onTap((place) => {
  try {
    tool.change(tapped(tool.state, place));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    refusal = error.message;
    tool.refresh();
  }
});
