// What the build gives the tools that work on a position. Each page has only its own parts.

import { pageData } from "../../dom.js";
import { money } from "../ui/words.js";

/**
 * @type {{
 *   edition: import("../game/edition.js").Edition,
 *   model: import("../valuation/valuer.js").Model,
 *   rents: import("../money/earnings.js").Rents,
 *   example: object,
 *   swap: { give: number[], get: number[] },
 * }}
 */
export const data = pageData("tool-data");
export const { edition, model } = data;

/** @param {number} amount */
export const cash = (amount, digits = 0) => money(edition, amount, digits);
