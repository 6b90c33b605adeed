// Your game at the table: a tap says where the token landed, and the engine does the rest.

import { caption, cash, say, Told } from "../../messages/words.js";
import { inJail } from "../../rules/edition.js";
import { removePlayer } from "../../rules/edits.js";
import { FEWEST_PLAYERS, faults, MORTGAGED, ownerOf } from "../../rules/position.js";
import { causeOf, refusal } from "../../rules/values.js";
import { advised } from "../../ui/advice.js";
import { colourOf, playerName } from "../../ui/board.js";
import { button, MAIN, once } from "../../ui/controls.js";
import { amountField } from "../../ui/field.js";
import { setting } from "../../ui/parts.js";
import { h } from "../../ui/view.js";

/**
 * @import { Visit } from "../../engine/match.js"
 * @import { Host } from "../../engine/host.js"
 * @import { Position } from "../../rules/position.js"
 * @import { Child } from "../../ui/view.js"
 * @import { YourGame } from "../your-game.js"
 * @typedef {Visit & { position: Position }} Asked From the position before it.
 * @typedef {{ asked: Asked, found: ReturnType<Host["visit"]>, price?: number }} Turn
 *   The game takes it in once nothing more is `wanted`.
 */

/** @type {(tool: YourGame, asked: Asked) => Promise<void>} */
async function follow(tool, asked) {
  try {
    const [problem] = faults(tool.edition, asked.position);
    if (problem) return tool.refuse(problem);
    const [found, { players, next }] = [await tool.engine.ask("visit", asked), asked.position];
    const about = { who: players[next].name, square: tool.edition.labels[asked.square] };
    if (found.fault === "out_of_reach") {
      if (tool.openTurn) tool.undo();
      throw refusal(asked.square === inJail(tool.edition) ? "last-try" : "cannot-reach", about);
    }
    if (found.fault) throw refusal("against-the-rules", { problem: say("fault", found) });
    const turn = { asked, found };
    if (tool.board.isStacked) tool.board.bringIntoView();
    if (found.wanted === "nothing") tool.change(stateAfter(turn));
    else tool.look({ turn });
  } catch (error) {
    tool.refuse(causeOf(error));
  }
}

/** @type {(turn: Turn) => Partial<YourGame["state"]>} */
function stateAfter(turn) {
  const [{ square, doubles = 0, position: before }, { position: after }] = [turn.asked, turn.found];
  const position = standing(after);
  return {
    ...{ position, turn, isLive: true, seat: position.next, budget: null, auction: null },
    doubles: after.next === before.next ? doubles + Number(square >= 0) : 0,
    winner:
      after.winner === undefined ? null : position.players.indexOf(after.players[after.winner]),
  };
}

/** @type {(position: Position) => Position} The last loser stays, since a game takes two. */
function standing({ winner: _, worths: __, ...position }) {
  const out = position.players.findIndex(({ isOut }) => isOut);
  if (out < 0 || position.players.length === FEWEST_PLAYERS) return position;
  const left = position.rules.ends_at_bankruptcy;
  const rules = { ...position.rules, ...(left > 1 && { ends_at_bankruptcy: left - 1 }) };
  return standing({ ...removePlayer(position, out), rules });
}

/** @type {(tool: YourGame, square: number) => unknown} */
export function land(tool, square) {
  if (tool.openTurn) return tool.refuse(say("answer-first"));
  const { position, doubles, winner } = tool.state;
  if (winner === null) return follow(tool, { position, square, doubles, told: [] });
}

/** @type {(tool: YourGame, mode: string, square: number) => unknown} Its owner pays the bank, or is paid. */
export function dealWithBank(tool, mode, square) {
  const { position, doubles } = tool.state;
  const seat = ownerOf(position, square);
  if (seat < 0) return tool.refuse(say("needs-an-owner", { square: tool.edition.labels[square] }));
  const isLift = mode === "mortgage" && position.players[seat].deeds[square] === MORTGAGED;
  const told = [{ action: isLift ? "lift" : mode, seat, square }];
  return follow(tool, { position, square: -1, doubles, told });
}

/** @param {Turn} turn */
export const newsIn = ({ found }) =>
  new Told(found.story, found.position).paragraphs.flatMap(({ sentences }) => sentences).join(" ");

/** @type {(tool: YourGame, turn: Turn, answers?: import("./answers.js").Answers) => Child} What is still to be told. */
export function turnQuestion(tool, turn, answers) {
  const [{ edition }, { asked, found }] = [tool, turn];
  const { ask, position } = found;
  const { sides, dice, speed_die, auctions } = tool.played(asked.position).rules;
  /** @param {Visit["told"][0]} event */
  const tell = (event) => follow(tool, { ...asked, told: [...asked.told, event] });
  /** @type {(label: Child, event: Visit["told"][0], attributes?: object) => Child} */
  const key = (label, event, attributes) => once(label, () => tell(event), attributes);
  /** @type {(heading: string, ...keys: Child[]) => Child} */
  const question = (heading, ...keys) => {
    const seat = ask && found.wanted !== "sale" ? ask.seat : position.next;
    const title = h("h2", found.wanted !== "sale" && playerName(position, seat), ` ${heading}`);
    const attributes = { "aria-label": say("this-turn"), style: colourOf(seat) };
    return h("section.part.turn", attributes, title, h("div.keys", keys));
  };
  if (found.wanted === "card") {
    const cards = edition.decks[edition.squares[position.players[position.next].at].deck];
    const captions = edition.cards.map(caption);
    const keys = [...new Set(cards.map(caption))]
      .sort(new Intl.Collator(undefined, { numeric: true }).compare)
      .map((words) => key(words, { action: "card", detail: captions.indexOf(words) }));
    return question(say("which-card"), keys);
  }
  if (found.wanted === "fresh_roll") {
    const totals = Array.from({ length: dice * (sides - 1) + 1 }, (_, at) => dice + at);
    const keys = totals.map((amount) => key(String(amount), { action: "roll", amount }));
    return question(say("which-roll"), keys);
  }
  if (ask && found.wanted === "sale") {
    const amount = turn.price ?? edition.squares[ask.square].price;
    const set = (/** @type {number} */ price) => tool.look({ turn: { ...turn, price } });
    /** @param {number} seat The price may have been typed since this was drawn. */
    const sell = (seat) =>
      tell({ action: "purchase", seat, amount: tool.state.turn?.price ?? amount });
    const buyers = position.players.map(
      ({ name, isOut }, seat) => !isOut && once(name, () => sell(seat)),
    );
    const lead = say("for-the-seat", { who: position.players[tool.state.seat].name });
    return [
      question(
        say("who-won", { square: edition.labels[ask.square] }),
        setting(say("price-paid"), amountField(say("price-paid"), amount, set, edition)),
        buyers,
        key(say("nobody"), { action: "pass" }),
      ),
      answers?.bid && h("div.advice", advised(answers.bid, false, "", lead)),
    ];
  }
  const from = asked.position.players[asked.position.next].at;
  const isEven =
    (asked.square - (from === inJail(edition) ? Number(edition.jail) : from)) % 2 === 0;
  if (ask) {
    const keys = ask.legal
      .filter(({ action }) => action !== "try" || isEven)
      .map(({ action, square, cash: raised }) => {
        const about = {
          action,
          amount: ask.amount,
          square: edition.labels[square],
          sum: cash(raised),
        };
        const label = action === "pass" && auctions ? say("auction-key") : say("told-key", about);
        return key(label, { action, square }, action === "buy" ? MAIN : {});
      });
    const words = new Told(ask.phrases, position).joined("question");
    return question(ask.asked === "jail" ? say("how-out-of-jail") : words, keys);
  }
  const [{ next, players }, roller] = [position, asked.position.next];
  const mayRollAgain =
    asked.square >= 0 &&
    (speed_die || (isEven && dice === 2)) &&
    next !== roller &&
    players[roller].at !== inJail(edition) &&
    !players[roller].isOut &&
    !found.isOver &&
    (from !== inJail(edition) || asked.told[0]?.action !== "try");
  const again = () => follow(tool, { ...asked, rolls_again: true });
  const label = say("rolls-again", { who: players[roller].name });
  return mayRollAgain && h("div.keys.turn", button(label, again));
}
