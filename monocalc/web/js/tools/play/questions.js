// The pending decision, with the keys that answer it, the coach's hint and its warning.

import { moveOf, NOT_FOR_SALE } from "../../engine/moves.js";
import { cash, say, Told } from "../../messages/words.js";
import { groupAt } from "../../rules/edition.js";
import { deedsOf } from "../../rules/position.js";
import { whole } from "../../rules/values.js";
import { advised, plan, reasonIn, thinking } from "../../ui/advice.js";
import { colourOf, playerName } from "../../ui/board.js";
import { button, MAIN, menu, once, optionsOf, stepper } from "../../ui/controls.js";
import { field } from "../../ui/field.js";
import { h } from "../../ui/view.js";
import { draft, drafting, isMistyped, offerKey, terms, turned } from "./dealing.js";
import { askPrice, deedKeys, face } from "./rivals.js";

/**
 * @import { Ask } from "../../engine/match.js"
 * @import { Position } from "../../rules/position.js"
 * @import { Session } from "../../state/session.js"
 * @import { Child } from "../../ui/view.js"
 * @import { Flow } from "./flow.js"
 * @typedef {{ asked: string, note?: Child, keys: Child }} Question
 */

/** @type {(page: Flow, session: Session, said?: string) => Child} With what a bot last said. */
export function question(page, session, said) {
  const { ask, draft, hint, warning, refusal, showsDeeds, asks, quote } = page.state;
  const { position } = session.now;
  const { asked, note, keys } = !ask
    ? whileBotsPlay(page, session)
    : warning
      ? warningOf(page, session)
      : draft
        ? drafting(page, position, ask)
        : asking(page, session, ask);
  const toggleHint = () => (hint ? (page.dropHint() ?? page.draw()) : page.giveHint());
  const open = !warning && ask;
  const speaker = open && !draft && open.asked === "reply" ? open.trade.proposer : -1;
  const wanted = draft?.deeds.filter((deed) => deed in position.players[draft.partner].deeds) ?? [];
  const mayAsk =
    draft &&
    ask?.asked === "manage" &&
    wanted.length === 1 &&
    !session.people.includes(draft.partner);
  return h(
    "section.question",
    {
      "aria-label": say("your-decision"),
      "data-asked": warning ? warning.verdict && "warning" : ask?.asked,
      style: ask && colourOf(ask.seat),
    },
    h("p.said", { role: "status" }, quote ?? (!draft && said)),
    h(
      "h2",
      { id: "asked", tabindex: -1 },
      ask && session.people.length > 1 && playerName(position, ask.seat),
      speaker >= 0 && face(page, position, speaker, session.seated[speaker]),
      h("span", asked),
    ),
    note && h("p", note),
    h(
      "div.keys",
      { role: "group", "aria-labelledby": "asked", key: `${ask?.asked}${asks}` },
      keys,
      open && button(say("hint"), toggleHint, { "aria-expanded": Boolean(hint) }),
    ),
    h("p.danger", { role: "alert" }, refusal),
    deedKeys(page, session),
    open && hint && hintFor(page, open, hint),
    open &&
      (draft
        ? terms(page, position, open)
        : (showsDeeds || open.asked === "debt") && deedList(page, position, open)),
    mayAsk &&
      button(say("what-do-you-want"), () => askPrice(page, session, wanted[0], draft.partner)),
  );
}

/** @type {(page: Flow, session: Session) => Question} */
function whileBotsPlay(page, session) {
  const { players, next } = page.state.scene?.position ?? session.now.position;
  if (page.state.refusal)
    return { asked: say("game-stopped"), keys: button(say("try-again"), () => page.play()) };
  const skip = button(
    say(page.state.isGuest || !session.hasPeopleIn ? "skip-to-the-end" : "skip"),
    () => page.skip(),
  );
  if (page.state.isGuest) return { asked: say("shared-game"), keys: skip };
  if (page.state.watches !== undefined) return { asked: say("bots-finishing"), keys: skip };
  if (session.people.every((seat) => players[seat].isOut)) {
    const goOn = (/** @type {boolean} */ watches) =>
      page.turnTo({ watches, isSkipping: !watches }) ?? page.play();
    const keys = [
      once(say("see-the-result"), () => goOn(false), MAIN),
      once(say("watch-the-rest"), () => goOn(true)),
    ];
    return { asked: say("you-are-out"), keys };
  }
  const pause = button(say("pause-to-build"), () => session.pause() ?? page.draw(), {
    "aria-pressed": session.isPausing,
  });
  return { asked: say("now-playing", { who: players[next].name }), keys: [skip, pause] };
}

/** @type {(page: Flow, session: Session) => Question} */
function warningOf(page, { game }) {
  const { move, verdict } = page.state.warning ?? {};
  if (!verdict) return { asked: say("coach-checking"), keys: [] };
  const { loss, margin, first, topic, phrases, position } = verdict;
  const takeBack = () =>
    first < game.moves.length
      ? page.goBackTo(first, "rewound")
      : page.turnTo({ warning: undefined });
  const told = new Told(phrases, position);
  return {
    asked: say("are-you-sure", { topic, chance: loss, margin }),
    note: [say("better", { choice: told.joined("verdict") }), reasonIn(told)],
    keys: [
      once(say("take-it-back"), takeBack, MAIN),
      once(say("play-it-anyway"), () => page.play(move)),
    ],
  };
}

/** @type {(page: Flow, session: Session, ask: Ask) => Question} */
function asking(page, session, ask) {
  const told = new Told(ask.phrases, session.now.position);
  const squares = told.of("other");
  const chosen = ask.legal.findIndex(({ square }) => square === page.state.square);
  const notes =
    ask.asked === "triple" ? [say("tap-a-square"), squares[Math.max(chosen, 0)]] : squares;
  return {
    asked: told.joined("question"),
    note: [...told.of("note"), ...notes].join(" "),
    keys: keysFor(page, session, ask),
  };
}

/** @type {(page: Flow, session: Session, ask: Ask) => Child} */
function keysFor(page, { now: { position }, people }, ask) {
  const [{ state, edition }, { legal, amount, seat }] = [page, ask];
  const can = (/** @type {string} */ action) => legal.some((move) => move.action === action);
  /** @type {(action: string, label: string, attributes?: object) => Child} */
  const key = (action, label, attributes) =>
    can(action) && once(label, () => page.answer(moveOf(action)), attributes);
  const places = legal.map(({ square }) => square).filter((square) => square >= 0);
  const squares = optionsOf(places, (square) => edition.labels[square]);
  const moveTo = (/** @type {number} */ square) => page.answer(moveOf("move", { square }));
  switch (ask.asked) {
    case "manage": {
      const rolls = position.next === seat && ask.debtor < 0;
      const toggle = () => page.update({ showsDeeds: !state.showsDeeds });
      const deeds = button(say(can("build") ? "build" : "properties"), toggle, {
        "aria-expanded": Boolean(state.showsDeeds),
      });
      const go = page.isJailTurn
        ? jailKeys(page, position, seat)
        : key("pass", say(rolls ? "roll" : "continue"), MAIN);
      return [
        go,
        deedsOf(position.players[seat]).length > 0 && deeds,
        offerKey(page, position, ask),
      ];
    }
    case "buy":
      return [
        key("buy", say("buy"), MAIN),
        key("pass", say(page.played(position).rules.auctions ? "auction-it" : "leave-it")),
      ];
    case "bid":
      return [bidKeys(page, ask, position), key("pass", say("pass"))];
    case "bid_building": {
      const sites = menu(say("where-to-build"), squares, state.bid.site ?? places[0], (site) =>
        page.update({ bid: { site } }),
      );
      return [sites, bidKeys(page, ask, position), key("pass", say("pass"))];
    }
    case "want": {
      const wanted = state.bid.amount ?? 0;
      const count = stepper(say("buildings-wanted"), wanted, [0, amount], (amount) =>
        page.update({ bid: { amount } }),
      );
      const move = moveOf(wanted ? "want" : "pass", { amount: wanted });
      return [count, once(say("answer-key"), () => page.answer(move), MAIN)];
    }
    case "debt":
      return [
        !can("give_up") && once(say("raise-for-me"), () => page.raiseAsAdvised(), MAIN),
        offerKey(page, position, ask),
        key("give_up", say("go-bankrupt")),
      ];
    case "bus":
      return squares.map(([square, label]) => once(label, () => moveTo(square)));
    case "triple": {
      const square = places.find((square) => square === state.square) ?? places[0];
      const choices = menu(say("square-to-move-to"), squares, square, (square) =>
        page.update({ square }),
      );
      return [choices, once(say("move"), () => moveTo(square), MAIN)];
    }
    case "reply": {
      const own = ask.trade.deeds.filter((deed) => deed in position.players[seat].deeds);
      const keep = () => page.tag(own, seat, NOT_FOR_SALE) ?? page.answer(moveOf("refuse"));
      return [
        key("accept", say("accept")),
        key("refuse", say("refuse"), { "data-obvious": "" }),
        ask.mayOffer && button(say("counter"), () => draft(page, turned(ask.trade))),
        own.length > 0 && !people.includes(ask.trade.proposer) && once(say("not-for-sale"), keep),
      ];
    }
    default:
      return [
        key("try", say("try-for-doubles")),
        key("pay", say("pay", { amount })),
        key("use_card", say("use-jail-card")),
        key("draw", say("draw")),
      ];
  }
}

/** @type {(page: Flow, position: Position, seat: number) => Child} */
function jailKeys(page, { players }, seat) {
  const [{ jailCards, cash }, amount] = [players[seat], page.edition.jail_fine];
  return [
    once(say("try-for-doubles"), () => page.leaveJail("try"), MAIN),
    cash >= amount && once(say("pay", { amount }), () => page.leaveJail("pay")),
    jailCards > 0 && once(say("use-jail-card"), () => page.leaveJail("use_card")),
  ];
}

/** @type {(page: Flow, ask: Ask, position: Position) => Child} */
function bidKeys(page, { asked, amount: most, legal, square, seat }, { players }) {
  const { bid } = page.state;
  const site =
    asked === "bid_building"
      ? legal.find((move) => move.action === "bid" && move.square === (bid.site ?? move.square))
      : undefined;
  const [least, { price }] = [site?.amount ?? 0, page.edition.squares[square]];
  const amount = bid.amount ?? Math.min(site ? least : price, most);
  const set = (/** @type {string} */ text) =>
    page.update({ bid: { ...page.state.bid, amount: whole(text || least, least, most) } });
  const move = moveOf("bid", { amount, square: site?.square });
  const beyond = amount - players[seat].cash;
  return [
    field(say("your-top-bid"), amount, set, page.edition),
    once(say("bid"), () => isMistyped() || page.answer(move), MAIN),
    h("small.beyond", { role: "status" }, beyond > 0 && say("bid-beyond-cash", { amount: beyond })),
  ];
}

/** @type {(page: Flow, position: Position, ask: Ask) => Child} Each with what can be done to it now. */
function deedList(page, { players, rules }, { legal, seat }) {
  const full = page.played({ rules }).rules.houses_before_hotel;
  const [{ edition, board }, { deeds }] = [page, players[seat]];
  const isInASet = (/** @type {number} */ deed) =>
    Number(
      edition.squares[deed].house > 0 &&
        groupAt(edition, deed)?.deeds.every((other) => other in deeds),
    );
  const rows = deedsOf(players[seat])
    .sort((a, b) => isInASet(b) - isInASet(a))
    .map((deed) => {
      // The key that undoes a tap keeps a place of its own, so that none slides under a finger.
      const keys = [true, false].map((raises) => {
        const move = legal.find(
          ({ square, action }) => square === deed && /^(sell|mortgage)$/.test(action) === raises,
        );
        if (!move) return h("span");
        const action = move.action === "build" && deeds[deed] === full ? "hotel" : move.action;
        const label = say("deed-key", { action, sum: (raises ? "+" : "") + cash(move.cash) });
        const name = { "aria-label": `${label}: ${edition.labels[deed]}` };
        const key = move.action === "build" ? button : once;
        return key(label, () => page.answer(moveOf(move.action, move)), name);
      });
      const level = h("small", deeds[deed] !== 0 && say("level", { count: deeds[deed] }));
      return h("li", { key: deed }, h("span", board.nameOf(deed), level), keys);
    });
  return h("ul.deeds", { "aria-label": say("your-properties") }, rows);
}

/** @type {(page: Flow, ask: Ask, hint: NonNullable<Flow["state"]["hint"]>) => Child} */
function hintFor(page, ask, { answers: [advice, jail, ...offers], search }) {
  const { session, draft: drafted } = page.state;
  const keyFor = (/** @type {import("../../engine/adviser.js").Advice} */ step) => {
    const [best] = step.choices;
    if (offers.includes(step)) return button(say("set-it-up"), () => draft(page, step.trade));
    if (!best) return undefined;
    if (step === jail) return once(say("do-this"), () => page.leaveJail(best.action));
    if (ask.asked !== "manage" && ask.asked !== "debt")
      return once(say("do-this"), () => page.play(moveOf(best.action, best)));
    return session?.stepTowards(best.deeds) && once(say("do-this"), () => page.follow(best.deeds));
  };
  const limit = advice?.told.of("limit")[Number(ask.seat !== advice.trade.proposer)];
  const fresh = offers.map((offer) =>
    session?.wasOffered(offer.trade) ? { ...offer, is_worth_offering: false } : offer,
  );
  const words = !advice
    ? thinking()
    : ask.asked === "manage" && !drafted
      ? plan({ search, offers: fresh, building: advice, jail: page.isJailTurn && jail }, keyFor)
      : advised(
          advice,
          keyFor(advice),
          [limit, ...advice.told.of("goods").slice(2), advice.told.joined("hurdle")].join(" "),
        );
  return h("section.advice", { "aria-label": say("hint"), role: "status" }, words);
}
