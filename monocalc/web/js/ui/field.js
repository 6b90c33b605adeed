// A box to type in. If what is typed is refused, it stays there with the reason under it.

import { Component, h as create } from "../../vendor/preact/preact.js";
import { cash, labelled, say, sumOf } from "../messages/words.js";
import { bareAmount, causeOf, LARGEST_AMOUNT, whole } from "../rules/values.js";
import { h } from "./view.js";

/**
 * @import { Child } from "./view.js"
 * @typedef {{ label: string, value: string | number, use: (text: string) => void, unit?: Unit }} Props
 * @typedef {import("../rules/values.js").Priced} Unit
 * @typedef {{ typed: string, problem: string, era: number }} Draft It is shown while its era lasts.
 */

let era = 1;

/** @param {Unit} [unit] Its sums may need an M or a K. */
const isScaled = (unit) => Number(unit?.times) > 1;

/** Drop whatever is half typed, when the fields are next drawn. */
export function dropDrafts() {
  era += 1;
}

/** @extends {Component<Props, Draft>} */
class Field extends Component {
  /** The value from before the reader began to type. */
  before = this.props.value;

  /** @param {{ target: HTMLInputElement }} event */
  onfocus = ({ target }) => {
    [this.before, this.hasChanged] = [this.props.value, false];
    target.select();
  };

  /** @param {{ target: HTMLInputElement }} event */
  oninput = ({ target: { value: typed } }) => {
    const { use, unit } = this.props;
    let problem = "";
    try {
      use(unit ? bareAmount(typed, unit) : typed);
    } catch (error) {
      problem = causeOf(error);
      const { least = 0, most = LARGEST_AMOUNT } = /** @type {any} */ (error).about;
      if (isScaled(unit)) problem = say("expected-amount", { least, most, amount: 1 });
      // What was typed on the way, such as the 1 of 1.5, was never meant.
      if (this.hasChanged) use(String(this.before));
    }
    this.hasChanged = !problem;
    this.setState({ typed, problem, era });
  };

  render() {
    const { label, value, unit } = this.props;
    const { typed = isScaled(unit) ? sumOf(Number(value)) : value, problem = "" } =
      this.state.era === era ? this.state : {};
    const input = h("input", {
      type: "text",
      value: typed,
      maxlength: 60,
      autocomplete: "off",
      inputmode: typeof value === "number" ? (isScaled(unit) ? "text" : "numeric") : undefined,
      "aria-label": label,
      "aria-invalid": problem ? true : undefined,
      oninput: this.oninput,
      onfocus: this.onfocus,
      onblur: () => problem || this.setState({ era: 0 }),
    });
    const kept =
      value === ""
        ? ""
        : ` ${say("still-using", { given: unit ? cash(Number(value)) : String(value) })}`;
    return h(
      "div.field",
      { "data-draft": problem ? "" : undefined },
      h(
        "label",
        !unit?.currency_after && unit?.currency,
        input,
        unit?.currency_after && unit.currency,
      ),
      h("small", { role: "alert" }, problem && labelled(label, problem + kept)),
    );
  }
}

/**
 * @param {string} label
 * @param {string | number} value
 * @param {(text: string) => void} use Throws an `InputError` to refuse.
 * @param {Unit} [unit] An edition, whose currency may be typed too.
 */
export const field = (label, value, use, unit) => create(Field, { label, value, use, unit });

/** @type {(label: string, amount: number, use: (amount: number) => void, unit?: Unit) => Child} Empty is 0. */
export const amountField = (label, amount, use, unit) =>
  field(label, amount, (text) => use(whole(text || 0)), unit);
