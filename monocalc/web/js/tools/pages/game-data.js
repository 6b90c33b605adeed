// What the build gives the tools that work on a position. Each page has only its own parts.

import { pageData } from "../../base/dom.js";
import { money } from "../ui/words.js";

/**
 * @type {{
 *   edition: import("../game/edition.js").Edition,
 *   setup: import("../../engine/host.js").Setup,
 *   rents: import("../money/earnings.js").Rents,
 *   example: object,
 *   swap: { give: number[], get: number[] },
 *   mostDeeds: number,
 *   names: string[],
 *   captions: string[],
 *   fingerprint: string,
 *   isRecorded: boolean,
 *   isStandard: boolean,
 *   isOwnEdition: boolean,
 *   levels: string[],
 *   personalities: Record<string, string>,
 *   puzzles: import("../../engine/reviews.js").Verdict[],
 * } & import("../play/saved.js").Site}
 */
export const data = pageData("tool-data");
export const { edition } = data;

/** @param {number} amount */
export const cash = (amount, digits = 0) => money(edition, amount, digits);
