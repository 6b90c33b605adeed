// The trade tool's controls: who trades, on what terms, and in what sort of game.

import { whole } from "../../game/values.js";
import { interestDue } from "../../money/income.js";
import { section, segments, setting, stepper, strong, swatch } from "../../ui/controls.js";
import { givenBy } from "../../ui/explaining.js";
import { field } from "../../ui/field.js";
import { playerMenu } from "../../ui/pieces.js";
import { h } from "../../ui/view.js";
import { named, theSet } from "../../ui/words.js";
import { cash, edition } from "../game-data.js";
import { played } from "../own-rules.js";
import { tradeOf, withSide } from "./state.js";
import { splitSets } from "./typical.js";

/** @typedef {import("../../ui/tool.js").Tool<import("./state.js").State>} Tool */

/** @param {Tool} tool */
export function sides(tool) {
  const { game, between, side } = tool.state;
  if (!game) {
    /** @type {[string, string][]} */
    const options = [
      ["give", "Tap what you give"],
      ["get", "Tap what you get"],
    ];
    return segments("What a tap picks", options, side, (side) => tool.look({ side }));
  }
  const [first, second] = ["First side", "Second side"].map((label, at) =>
    playerMenu(label, game, between[at], (seat) => tool.change(withSide(tool.state, at, seat))),
  );
  return h("div.between", {}, first, "trades with", second);
}

/**
 * @param {Tool} tool
 * @param {import("../../game/position.js").Position} position
 */
export function terms(tool, position) {
  const { state } = tool;
  const [first, second] = state.between.map((seat) => position.players[seat]);
  const lines = state.between.map((seat) =>
    h(
      "p",
      {},
      strong(`From ${named(position.players[seat].name)}: `),
      givenBy(edition, position, tradeOf(state), seat),
    ),
  );
  const interest = state.between.map((seat) => {
    const due = interestDue(played(position), position, tradeOf(state), seat);
    const words = `${position.players[seat].name} would also pay the bank ${cash(due)} in mortgage interest.`;
    return due > 0 && h("p.hint", {}, words);
  });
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
    interest,
    h(
      "div.payment",
      {},
      field("Cash in the trade", state.amount, setAmount, edition),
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

/** @param {Tool} tool */
export function surroundings(tool) {
  const { state } = tool;
  /** @type {[string, string][]} */
  const holders = [
    ["you", "You"],
    ["rival", "Rival"],
    ["others", "Others"],
  ];
  const setCash = (/** @type {string} */ text) => tool.change({ cash: whole(text || 0) }, "cash");
  return section(
    "The rest of the game",
    splitSets(edition, state).map(({ group, holder }) =>
      setting(
        [swatch(group.colour), `Who owns the rest of ${theSet(group)}?`],
        segments(`Rest of ${group.name}`, holders, holder, (who) =>
          tool.change({ rest: { ...state.rest, [group.deeds[0]]: who } }),
        ),
      ),
    ),
    setting("Each player's cash", field("Each player's cash", state.cash, setCash, edition)),
  );
}
