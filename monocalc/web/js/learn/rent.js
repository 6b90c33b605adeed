// Expected rent as the area of a rectangle, with its probability exact and rounded.

import { stay, withStay } from "../base/choices.js";
import { one, pageData } from "../base/dom.js";
import { control, number, say } from "./widget.js";

export function start() {
  /** @typedef {{ colour: string, rents: number[], chance: Record<string, number> }} Street */
  /** @type {{ around: string[], levels: string[], streets: Street[] }} */
  const { around, levels, streets } = pageData("streets");
  const widget = one("#rent");
  const highest = Math.max(...streets.flatMap(({ rents }) => rents));
  const widest = 1.2 * Math.max(...streets.flatMap(({ chance }) => Object.values(chance)));

  /** @param {string} name */
  const chosen = (name) => Number(control(widget, name).value);

  /**
   * The decimals that show two significant figures of a difference, so that it never looks like none.
   * @param {number} difference
   * @param {number} least
   */
  const digitsFor = (difference, least) =>
    Math.max(least, 1 - Math.floor(Math.log10(Math.abs(difference) || 1)));

  function show() {
    const street = streets[chosen("street")];
    const [level, decimals] = [chosen("level"), chosen("decimals")];
    const [rent, chance] = [street.rents[level], street.chance[stay()]];
    const rough = Number(chance.toFixed(decimals));
    const error = 100 * (rough / chance - 1);
    const moneyDigits = digitsFor((rough - chance) * rent, 2);

    /** @type {(share: number, digits: number) => string} */
    const product = (share, digits) =>
      `${number(share, digits)} × ${around.join(number(rent))} ≈ ${around.join(number(share * rent, moneyDigits))}`;

    widget.style.setProperty("--set", street.colour);
    widget.style.setProperty("--rent", `${rent / highest}`);
    widget.style.setProperty("--chance", `${chance / widest}`);
    widget.style.setProperty("--rough", `${rough / widest}`);
    control(widget, "level").setAttribute("aria-valuetext", levels[level]);
    say(widget, {
      level: levels[level],
      decimals: `${decimals}`,
      exact: product(chance, digitsFor(rough - chance, 7)),
      rough: product(rough, decimals),
      error: `${number(Math.abs(error), digitsFor(error, 2))}% too ${error > 0 ? "high" : "low"}`,
    });
  }

  widget.addEventListener("input", show);
  withStay(show);
}
