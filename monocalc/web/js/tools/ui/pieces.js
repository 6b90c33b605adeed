// A position on the board: owners, buildings, mortgages and tokens. A player is told by a letter
// as well as a colour.

import { element } from "../../base/dom.js";
import { HOTEL, housesAt, MORTGAGED, ownerOf, stateName } from "../game/position.js";
import { menu } from "./controls.js";
import { tiles } from "./tiles.js";
import { fill, h } from "./view.js";

/** @typedef {import("../game/position.js").Position} Position */

const holders = tiles.map((tile) =>
  tile.appendChild(element("span", { class: "pieces", "aria-hidden": "true" })),
);

/** @param {number} seat */
export const colourOf = (seat) => `--player:var(--seat${seat})`;

/**
 * A player's initial, which is 3 for Player 3, or their seat's number if any two share one.
 * @param {Position} position
 * @param {number} seat
 */
function letter({ players }, seat) {
  const initials = players.map(({ name }) => [...name.replace(/^Player /, "").toUpperCase()][0]);
  return new Set(initials).size === players.length ? initials[seat] : String(seat + 1);
}

/**
 * @param {Position} position
 * @param {number} seat
 */
export const badge = (position, seat) =>
  h("span.badge", {
    style: colourOf(seat),
    "data-letter": letter(position, seat),
    "aria-hidden": true,
  });

/**
 * @param {Position} position
 * @param {number} seat
 */
export const playerName = (position, seat) =>
  h("span.who", {}, badge(position, seat), h("span", {}, position.players[seat].name));

/**
 * @param {string} label
 * @param {Position} position
 * @param {number} seat
 * @param {(seat: number) => void} choose
 */
export const playerMenu = (label, { players }, seat, choose) =>
  menu(
    label,
    players.map(({ name }, other) => [other, name]),
    seat,
    (text) => choose(Number(text)),
  );

/**
 * @param {Position} position
 * @param {{ chosen?: number[], tokens?: (seat: number) => boolean }} [options]
 */
export function showPosition(
  position,
  { chosen = [], tokens = (seat) => !position.players[seat].isOut } = {},
) {
  const { players } = position;
  for (const [place, tile] of tiles.entries()) {
    const owner = ownerOf(position, place);
    const state = players[owner]?.deeds[place] ?? 0;
    const here = [...players.keys()].filter((seat) => players[seat].at === place && tokens(seat));
    const houses = Array.from({ length: housesAt(state) }, () => h("i"));
    tile.style.setProperty("--player", owner < 0 ? "" : `var(--seat${owner})`);
    tile.classList.toggle("tile--owned", owner >= 0);
    tile.classList.toggle("tile--mortgaged", state === MORTGAGED);
    tile.classList.toggle("tile--picked", chosen.includes(place));
    const facts = [
      tile.dataset.label,
      owner >= 0 && `owned by ${players[owner].name}`,
      stateName(state),
      chosen.includes(place) && "picked",
      ...here.map((seat) => `token of ${players[seat].name}`),
    ];
    tile.setAttribute("aria-label", facts.filter(Boolean).join(", "));
    fill(
      holders[place],
      owner >= 0 && h("span.pieces__owner", { "data-letter": letter(position, owner) }),
      h("span.pieces__houses", {}, state === HOTEL ? h("i.hotel") : houses),
      h(
        "span.pieces__tokens",
        {},
        here.map((seat) => badge(position, seat)),
      ),
    );
  }
}
