// Your game: the figures for every player, and the advice for one.

import { cash, chance, say, Told, within } from "../../messages/words.js";
import { inJail } from "../../rules/edition.js";
import { withPlayer } from "../../rules/edits.js";
import { ownerOf } from "../../rules/position.js";
import { oneTo } from "../../rules/values.js";
import { linkToTrade } from "../../state/trade.js";
import { advised, plan as planOf } from "../../ui/advice.js";
import { colourOf, playerMenu, playerName } from "../../ui/board.js";
import { gameLink, menu, once, optionsOf, toolAt } from "../../ui/controls.js";
import { amountField } from "../../ui/field.js";
import { bar, margin, section, setting, sheet, strong } from "../../ui/parts.js";
import { h } from "../../ui/view.js";

/**
 * @import { Advice } from "../../engine/adviser.js"
 * @import { Position } from "../../rules/position.js"
 * @import { Child } from "../../ui/view.js"
 * @import { YourGame } from "../your-game.js"
 * @typedef {Awaited<ReturnType<typeof answersFor>>} Answers
 * @typedef {(tool: YourGame, answers: Answers) => Child} Part
 */

/** @param {YourGame} tool */
function deedsForSale(tool) {
  const [{ groups }, { position, seat }] = [tool.edition, tool.state];
  const mayBuy = tool.played(position).rules.buy_on_first_lap || !position.players[seat].firstLap;
  return groups
    .flatMap(({ deeds }) => deeds)
    .filter((deed) => mayBuy && ownerOf(position, deed) < 0);
}

/** @param {YourGame} tool */
export async function answersFor(tool) {
  const [{ edition, engine, adviser }, { seat, raise, bus, budget }] = [tool, tool.state];
  const sale = tool.openTurn?.found.wanted === "sale" ? tool.openTurn.found.ask?.square : undefined;
  const auction = sale ?? tool.state.auction;
  const entered = tool.state.position;
  const { rules } = tool.played(entered);
  const position = { ...entered, rules: { ...entered.rules, jail: rules.jail } };
  const { players } = position;
  // Whether a player would stay in jail decides their risks, so that is asked first.
  const jailed = [...players.keys()].filter((at) => players[at].at === inJail(edition));
  /** @type {import("../../engine/host.js").Question[]} */
  const jails = jailed.map((seat) => ({ position, seat, asked: "jail" }));
  const staying = (await adviser.answers(jails)).map(({ choices }) =>
    Number(choices[0].action === "try"),
  );
  const bits = staying.reduce((bits, stays, at) => bits | (stays << jailed[at]), 0);
  const stays = Boolean((bits >> seat) & 1);
  const [prospects, houses] = await Promise.all([
    engine.ask("outlook", { position, stays: bits }),
    engine.ask("houses", { position, seat, stays, budget: budget ?? -1 }),
  ]);
  const [debt, canThrow] = [players[seat].cash + raise, rules.speed_die && !players[seat].firstLap];
  const wanted = Object.entries({
    winning: { asked: "nothing" },
    bus: canThrow && { asked: "bus", dice: bus },
    triple: canThrow && { asked: "triple" },
    debt: raise > 0 && debt <= prospects[seat].means && { asked: "debt", detail: debt },
    bid: deedsForSale(tool).includes(auction ?? -1) && { asked: "bid", detail: auction },
    plan: { asked: "manage", stays },
  }).filter(([, question]) => question);
  const search = adviser.offers(position, seat);
  const questions = wanted.map(([, question]) => ({ position, seat, ...question }));
  const found = await adviser.answers([...questions, ...jails, ...(search?.questions ?? [])]);
  /** @type {Record<"winning" | "plan", Advice> & Partial<Record<"bus" | "triple" | "debt" | "bid", Advice>>} */
  const named = /** @type {any} */ (
    Object.fromEntries(wanted.map(([name], at) => [name, found[at]]))
  );
  const jail = jailed.includes(seat) && found[wanted.length + jailed.indexOf(seat)];
  const offers = found.slice(wanted.length + jails.length);
  return { ...named, jail, prospects, houses, search, offers };
}

/** @type {(position: Position, answers: Answers) => Child} */
export function standings(position, { winning: { before }, prospects }) {
  const rows = prospects.map(({ net, ruin }, seat) => {
    const share = [chance(before.chance[seat]), margin(within(before.margin[seat]))];
    return [
      playerName(position, seat),
      h("span", { style: colourOf(seat) }, bar(share, before.chance[seat])),
      (net >= 0.5 ? "+" : "") + cash(Math.round(net)),
      h(ruin ? "strong.danger" : "span", chance(ruin)),
    ];
  });
  const headings = [
    say("player"),
    say("chance-of-winning"),
    say("income-a-round"),
    say("ruin-next-turn"),
  ];
  return section(say("who-is-winning"), sheet(headings, rows), h("p.hint", say("about-standings")));
}

/** @type {Part} The plan that the reader came for, which goes next to the board. */
export function taskFirst(tool, answers) {
  const [{ position, seat }, isBuild] = [tool.state, tool.fragment === "#build"];
  const steps = [
    say(tool.isExample ? "task-from-example" : "task"),
    say(isBuild ? "then-budget" : "then-sum"),
  ];
  const title = h("h2", say("plan-for", { who: position.players[seat].name }));
  const parts = [
    h("div", title, h("p", steps.join(" "))),
    (isBuild ? building : raising)(tool, answers),
  ];
  return (
    tool.fragment &&
    h("section.part.advice", { "aria-label": say("plan"), style: colourOf(seat) }, parts)
  );
}

/** @type {Part} */
export function advice(tool, answers) {
  const [{ edition, fragment }, { position, seat }, { plan, jail }] = [tool, tool.state, answers];
  const [player, [best]] = [position.players[seat], plan.choices];
  const isIdle = Object.entries(best.deeds).every(
    ([deed, level]) => player.deeds[Number(deed)] === level,
  );
  const keyFor = (/** @type {Advice} */ step) => {
    if (step === jail) return false;
    if (step === plan) return !isIdle && doing(tool, say("do-this"), best);
    const href = toolAt("../trade/") + linkToTrade(edition, position, step.trade);
    return h("a.key", { href }, say("judge-it"));
  };
  return h(
    "section.part.advice",
    { "aria-label": say("advice"), style: colourOf(seat) },
    setting(h("h2", say("advice-for")), playerMenu(say("advice-for"), position, seat, tool.choose)),
    h("div", h("h3", say("this-turn")), planOf({ ...answers, building: plan }, keyFor)),
    whereToMove(tool, answers),
    atAuction(tool, answers),
    nextTurn(tool, answers),
    fragment !== "#build" && building(tool, answers),
    fragment !== "#raise-cash" && raising(tool, answers),
  );
}

/** @type {(tool: YourGame, label: string, left: { deeds: Record<number, number>, cash: number }) => Child} */
function doing(tool, label, { deeds, cash }) {
  const position = withPlayer(tool.state.position, tool.state.seat, { deeds, cash });
  return cash >= 0 && once(label, () => tool.replace({ position, budget: null }));
}

/** @type {(title: string, control: Child) => Child} Of one piece of advice. */
const heading = (title, control) => setting(h("h3", title), control);

/** @type {Part} */
function whereToMove(tool, answers) {
  const { position, seat, bus } = tool.state;
  const faces = optionsOf(oneTo(tool.played(position).rules.sides), String);
  const dice = bus.map((die, at) =>
    menu(say("white-die", { count: at + 1 }), faces, die, (face) =>
      tool.look({ bus: bus.with(at, face) }),
    ),
  );
  const onward = gameLink(say("odds-of-each-square"), "../from-here/", { ...position, next: seat });
  return (
    answers.bus &&
    answers.triple &&
    h(
      "div",
      [heading(say("if-bus"), h("span.keys", dice)), advised(answers.bus)],
      [heading(say("if-triple"), onward), advised(answers.triple)],
    )
  );
}

/** @type {Part} */
function atAuction(tool, { bid }) {
  const deeds = optionsOf(deedsForSale(tool), (deed) => tool.edition.labels[deed]);
  const choose = (/** @type {number | ""} */ deed) =>
    tool.change({ auction: deed === "" ? null : deed });
  const choices = menu(
    say("at-auction"),
    [["", say("pick-a-property")], ...deeds],
    bid ? (tool.state.auction ?? "") : "",
    choose,
  );
  return (
    deeds.length > 0 &&
    h("div", heading(say("most-to-bid"), choices), bid && !tool.openTurn && advised(bid))
  );
}

/** @type {Part} */
function nextTurn({ edition, state: { position, seat } }, { prospects }) {
  const { name, at, cash: amount } = position.players[seat];
  const { risk, ruin, means, ...round } = prospects[seat];
  const risks = [
    h("li", say("more-than-cash", { amount }), strong(chance(risk, 1))),
    means > amount && h("li", say("more-than-means", { amount: means }), strong(chance(ruin, 1))),
  ];
  const average = {
    ...round,
    who: name,
    amount: Math.abs(round.from_bank),
    way: round.from_bank < 0 ? "pay" : "receive",
  };
  const title = h("h3", say("risk-next-turn", { square: edition.labels[at] }));
  return h("div", title, h("ul.steps", risks), h("p.hint", say("average-round", average)));
}

/** @type {Part} */
function building(tool, { houses, plan }) {
  const told = new Told(houses.phrases, tool.state.position);
  const isBeyondAdvice =
    plan.isFinal &&
    Object.entries(houses.deeds).some(
      ([deed, level]) => level > Math.max(plan.choices[0].deeds[deed], 0),
    );
  const set = (/** @type {number} */ budget) => tool.change({ budget }, "budget");
  const words = h("p", strong(told.joined("verdict")), ` ${told.joined("reason")}`);
  return h(
    "div",
    heading(say("best-houses"), amountField(say("budget"), houses.budget, set, tool.edition)),
    told.joined("reason") && h("div.setting", words, doing(tool, say("build-these"), houses)),
    told.joined("reason") && isBeyondAdvice && h("p", say("beyond-advice")),
    h("p.hint", told.joined("note")),
  );
}

/** @type {Part} */
function raising(tool, { debt, prospects }) {
  const { position, seat, raise } = tool.state;
  const [{ cash }, way] = [position.players[seat], debt?.choices[0]];
  const set = (/** @type {number} */ raise) => tool.change({ raise }, "raise");
  const key =
    way && doing(tool, say("raise-it"), { deeds: way.deeds, cash: cash + raise + way.cash });
  return h(
    "div",
    heading(say("cheapest-way"), amountField(say("sum-to-raise"), raise, set, tool.edition)),
    debt
      ? advised(debt, key)
      : h("p.hint", say("most-to-raise", { amount: prospects[seat].means - cash })),
  );
}
