// The bots as characters: a face, a manner and an aim. And what a person can say about a deed.

import { NOT_FOR_SALE, taggedPrice } from "../../engine/moves.js";
import { say } from "../../messages/words.js";
import { ownerOf } from "../../rules/position.js";
import { causeOf } from "../../rules/values.js";
import { PERSON } from "../../state/saved.js";
import { badge, colourOf } from "../../ui/board.js";
import { button } from "../../ui/controls.js";
import { amountField } from "../../ui/field.js";
import { strong } from "../../ui/parts.js";
import { h } from "../../ui/view.js";
import { draft, goodsOf, turned } from "./dealing.js";

/**
 * @import { Position } from "../../rules/position.js"
 * @import { Session } from "../../state/session.js"
 * @import { Child } from "../../ui/view.js"
 * @import { Flow } from "./flow.js"
 */

/** @type {Record<string, string>} Brows and a mouth, by manner. */
const FEATURES = {
  plain: "M7 13q3 2.5 6 0",
  hard: "M5 6l3.5 1.5M15 6l-3.5 1.5M7 14h6",
  easy: "M5.5 12q4.5 6 9 0z",
  touchy: "M5 7l3-1M15 7l-3-1M7 14.5q3-2.5 6 0",
  patient: "M5 6.5h3M12 6.5h3M7.5 13q2.5 2 5 0",
  careful: "M9.5 9a2.5 2.5 0 1 0 0 .1h1a2.5 2.5 0 1 0 0-.1M8 14.5h4",
  bold: "M12 6.5l3-1M6.5 13.5q4.5 2.5 7.5-1.5",
  keen: "M5 6q1.5-1.5 3 0M12 6q1.5-1.5 3 0M8 13a2 2 0 0 0 4 0z",
  thrifty: "M6 13.5q2-2 4-.5q2-1.5 4 .5",
};

/** @type {(page: Flow, bot: string) => Flow["site"]["personalities"][string] | undefined} */
const personalityOf = ({ site }, bot) => site.personalities[bot.split(":")[1]];

/** @type {(page: Flow, position: Position, seat: number, bot: string) => Child} */
export function face(page, position, seat, bot) {
  if (bot === PERSON) return badge(position, seat);
  const features = FEATURES[personalityOf(page, bot)?.manner ?? "plain"];
  const parts = [
    h("circle", { cx: 10, cy: 10, r: 10 }),
    h("path", { d: `M7 9v.5M13 9v.5${features}` }),
  ];
  return h("svg.face", { viewBox: "0 0 20 20", style: colourOf(seat), "aria-hidden": true }, parts);
}

/** @type {(page: Flow, position: Position, bots: string[], aims?: string[]) => Child} */
export function rivals(page, position, bots, aims = []) {
  const rows = bots.map((bot, seat) => {
    const [{ name, isOut }, personality] = [position.players[seat], personalityOf(page, bot)];
    const level = ` (${say("bot-level", { level: bot.split(/[:@]/)[0] })}) `;
    const words = [
      strong(name),
      level,
      personality && say("manner", personality),
      h("i", aims[seat]),
    ];
    return bot !== PERSON && !isOut && h("li", face(page, position, seat, bot), h("span", words));
  });
  return h("ul.rivals", { "aria-label": say("your-rivals") }, rows);
}

/** @type {(page: Flow, session: Session) => Child} For the deed that was tapped: tag it, or ask its price. */
export function deedKeys(page, session) {
  const [{ square = -1, ask, draft: drafted, isGuest }, { position }] = [page.state, session.now];
  const [owner, label] = [ownerOf(position, square), page.edition.labels[square]];
  if (owner < 0 || drafted || isGuest) return undefined;
  if (!session.people.includes(owner)) {
    const asking = () => askPrice(page, session, square, owner);
    return (
      ask?.asked === "manage" &&
      ask.mayOffer &&
      h("div.keys.tags", strong(label), button(say("what-do-you-want"), asking))
    );
  }
  const price = taggedPrice(session.game.tags, square, owner);
  const tag = (/** @type {number} */ price) => page.tag([square], owner, price);
  return h(
    "div.keys.tags",
    { key: square },
    strong(label),
    button(say("not-for-sale"), () => tag(price < 0 ? 0 : NOT_FOR_SALE), {
      "aria-pressed": price < 0,
    }),
    h("span", say("or-price")),
    amountField(say("your-price"), Math.max(price, 0), tag, page.edition),
  );
}

/** @type {(page: Flow, session: Session, square: number, owner: number) => Promise<void>} */
export async function askPrice(page, session, square, owner) {
  const [{ ask }, { position }] = [page.state, session.now];
  try {
    const [trade, who] = [await session.askingPrice(square, owner), position.players[owner].name];
    if (page.state.ask !== ask) return;
    if (trade) draft(page, turned(trade));
    page.update({
      quote: trade
        ? say("my-price", { who, ...goodsOf(page, position, trade) })
        : say("no-price", { who }),
    });
  } catch (error) {
    page.update({ refusal: causeOf(error) });
  }
}
