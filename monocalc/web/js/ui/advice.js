// The engine's advice on the screen. No verdict is shown until its trials are over.

import { one } from "../base/dom.js";
import { say } from "../messages/words.js";
import { fold, strong } from "./parts.js";
import { h } from "./view.js";

/**
 * @import { Advice, Adviser } from "../engine/adviser.js"
 * @import { Told } from "../messages/words.js"
 * @import { Child } from "./view.js"
 */

export const thinking = () => h("p", h("span.guess", say("coach-thinking")));

/** @param {boolean} isFinal Over everyone's chance of winning. */
export const chancesCaption = (isFinal) =>
  h("span.caption", isFinal ? say("chance-of-winning") : h("span.guess", say("rough-answer")));

/** @type {(rule: string, words?: string) => Child} To its place in the guide. */
export const ruleLink = (rule, words = say("rule-name", { rule })) =>
  h(
    "a.rule",
    { href: `${one("#tool").dataset.root}trading/guide/#rule-${rule}`, hreflang: "en" },
    words,
  );

/** @param {Told} told */
export const reasonIn = (told) => [
  ` ${told.joined("reason")} `,
  told.rule && ruleLink(told.rule, told.joined("rule")),
];

/** @type {(advice: Advice, key?: Child, more?: string, lead?: string) => Child} With the key that carries it out. */
export function advised({ told, isFinal }, key, more = "", lead = "") {
  if (!isFinal) return thinking();
  const words = h("p", strong(lead + told.joined("verdict")), reasonIn(told), ` ${more}`);
  const figures = told.of("risk", "other", "chance").map((line) => h("p", line));
  return [
    h("div.setting", words, key || h("span")),
    figures.length > 0 && fold(say("other-choices"), figures),
  ];
}

/**
 * A turn's steps in order: the offers that are worth making, the building, and jail.
 * @param {{ search?: ReturnType<Adviser["offers"]>, offers: Advice[], building: Advice, jail?: Advice | false }} parts
 * @param {(step: Advice) => Child} keyFor
 */
export function plan({ search, offers, building, jail }, keyFor) {
  const all = [...offers, building, ...(jail ? [jail] : [])];
  if (search?.questions.length !== offers.length || all.some(({ isFinal }) => !isFinal))
    return thinking();
  const gain = (/** @type {Advice} */ { after, trade }) => after.gain[trade.proposer];
  const deals = offers
    .filter((a) => a.is_worth_offering && !a.is_slight)
    .sort((a, b) => gain(b) - gain(a));
  const steps = [...deals, building.choices.length > 1 && building, jail]
    .filter((step) => !!step)
    .map((step, at) => {
      const lead =
        at > 0 && at <= deals.length && step !== jail ? `${say("if-refused-then")} ` : "";
      return h("li", advised(step, keyFor(step), "", lead));
    });
  return [
    steps.length ? h("ol.plan", steps) : h("p", strong(say("nothing-to-do-now"))),
    h("p.hint", !deals.length && `${search.none} `, building.told.joined("note")),
  ];
}
