// The board as a control, with a position on it. A player is told by a letter as well as a colour.

import { all, element, one } from "../base/dom.js";
import { taggedPrice } from "../engine/moves.js";
import { cash, listing, say, sumOf } from "../messages/words.js";
import { groupAt } from "../rules/edition.js";
import { HOTEL, housesAt, MORTGAGED, namesOf, ownerOf } from "../rules/position.js";
import { menu } from "./controls.js";
import { strong, swatch } from "./parts.js";
import { fill, h } from "./view.js";

/**
 * @import { Position } from "../rules/position.js"
 * @import { Child } from "./view.js"
 */

/** @type {Record<string, number>} */
const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

export class Board {
  /** @type {import("../engine/match.js").Tag[]} */
  tags = [];

  /**
   * @param {HTMLElement} frame
   * @param {import("../rules/edition.js").Edition} edition
   */
  constructor(frame, edition) {
    this.frame = frame;
    this.edition = edition;
    this.centre = one(".board__centre", frame);
    /** By place. */
    this.tiles = all(".tile", frame).sort(
      (a, b) => Number(a.dataset.place) - Number(b.dataset.place),
    );
  }

  /** @param {(place: number) => void} tap It is one stop for the Tab key, and arrows move round it. */
  onTap(tap) {
    const inOrder = all(".tile", this.frame);
    for (const [at, tile] of inOrder.entries()) {
      tile.tabIndex = at ? -1 : 0;
      tile.addEventListener("click", () => tap(Number(tile.dataset.place)));
      tile.addEventListener("focus", () => {
        for (const other of inOrder) other.tabIndex = other === tile ? 0 : -1;
      });
      tile.addEventListener("keydown", (event) => {
        if (!(event.key in STEPS) || event.altKey || event.metaKey) return;
        event.preventDefault();
        inOrder.at((at + STEPS[event.key]) % inOrder.length)?.focus();
      });
    }
  }

  /** @param {Board["edition"]} edition */
  rename(edition) {
    for (const [place, tile] of this.tiles.entries()) {
      if (edition.names[place] === this.edition.names[place]) continue;
      one(".tile__name", tile).textContent = edition.names[place];
      tile.dataset.label = edition.labels[place];
    }
    this.edition = edition;
  }

  /** Leave it as a picture. */
  freeze() {
    for (const tile of this.tiles) tile.setAttribute("disabled", "");
  }

  /** Whether the panel is under it, as on a phone. */
  get isStacked() {
    return (
      one("#tool-panel").getBoundingClientRect().left < this.frame.getBoundingClientRect().right
    );
  }

  /** Scroll it to the top of a phone's screen, so that what is under it is on the screen too. */
  bringIntoView() {
    if (this.isStacked) one(".tool__table").scrollIntoView({ block: "start" });
    else one("#tool").scrollIntoView({ block: "nearest" });
  }

  /** @type {(position: Position, picked?: number[], hasTokens?: boolean) => void} */
  show(position, picked = [], hasTokens = true) {
    const { players } = position;
    const seats = [...players.keys()].filter((seat) => hasTokens && !players[seat].isOut);
    for (const [place, tile] of this.tiles.entries()) {
      const owner = ownerOf(position, place);
      const here = seats.filter((seat) => players[seat].at === place);
      const level = players[owner]?.deeds[place] ?? 0;
      const price = taggedPrice(this.tags, place, owner);
      const mark = price ? say("tag-mark", { amount: price }) : "";
      tile.style.setProperty("--player", owner < 0 ? "" : `var(--seat${owner})`);
      tile.classList.toggle("tile--owned", owner >= 0);
      tile.classList.toggle("tile--mortgaged", level === MORTGAGED);
      tile.classList.toggle("tile--picked", picked.includes(place));
      const facts = [
        this.edition.labels[place],
        owner >= 0 && say("owned-by", { name: players[owner].name }),
        level && say("level", { count: level }),
        price && say("tag", { amount: price }),
        picked.includes(place) && say("picked"),
        ...here.map((seat) => say("token-of", { name: players[seat].name })),
      ];
      tile.setAttribute("aria-label", facts.filter(Boolean).join(", "));
      const houses = Array.from({ length: housesAt(level) }, () => h("i"));
      const tokens = here.map((seat) => badge(position, seat));
      fill(
        tile.querySelector(".pieces") ??
          tile.appendChild(element("span", { class: "pieces", "aria-hidden": "true" })),
        owner >= 0 && h("span.pieces__owner", { "data-letter": letter(position, owner) + mark }),
        h("span.pieces__houses", level === HOTEL ? h("i.hotel") : houses),
        h("span.pieces__tokens", tokens),
      );
    }
  }

  /** @param {number} place Its name comes after a patch of its set's colour. */
  nameOf = (place) => [swatch(groupAt(this.edition, place)?.colour), this.edition.labels[place]];

  /** @type {(position: Position, place: number) => Child} */
  titleDeed(position, place) {
    const name = strong(`${this.edition.names[place]}.`);
    if (!groupAt(this.edition, place)) return name;
    const { price, rents, house, kind } = this.edition.squares[place];
    const owner = position.players[ownerOf(position, place)];
    const holder = owner
      ? say("held-by", { who: owner.name, count: owner.deeds[place] })
      : say("for-sale-at", { amount: price });
    const sums = rents.map(kind === "utility" ? sumOf : cash);
    const count = position.rules.houses_before_hotel ?? this.edition.rules.houses_before_hotel;
    const ends = { amount: rents[0], more: rents.at(-1), house, count, set_kind: kind };
    const list = listing(kind === "street" ? sums.slice(1, count + 1) : sums);
    return [name, ` ${holder} ${say("rent-ladder", { ...ends, list })}`];
  }
}

/** @param {number} seat */
export const colourOf = (seat) => `--player:var(--seat${seat})`;

/** @type {(position: Position, seat: number) => string} An initial, or if any are alike the number in the name, or the seat's. */
function letter({ players }, seat) {
  const marks = [/^./u, /\d$/].map((part) =>
    players.map(({ name }) => part.exec(name.toUpperCase())?.[0]),
  );
  return marks.find((all) => new Set(all).size === players.length)?.[seat] ?? String(seat + 1);
}

/** @type {(position: Position, seat: number) => Child} */
export const badge = (position, seat) =>
  h("span.badge", {
    style: colourOf(seat),
    "data-letter": letter(position, seat),
    "aria-hidden": true,
  });

/** @type {(position: Position, seat: number) => Child} */
export const playerName = (position, seat) =>
  h("span.who", badge(position, seat), h("span", position.players[seat].name));

/** @type {(label: string, position: Position, seat: number, choose: (seat: number) => void) => Child} */
export function playerMenu(label, { players }, seat, choose) {
  return menu(label, [...namesOf(players).entries()], seat, choose);
}

/** @type {(position: Position, changes?: number[]) => Child} Everyone's cash, and how it just moved. */
export function purses(position, changes = []) {
  const seats = position.players.map(({ isOut, jailCards: count, ...player }, seat) => {
    const [change, sign] = [changes[seat], changes[seat] > 0 ? "+" : ""];
    const worth =
      !isOut && position.worths && say("worth", { amount: position.worths[seat], count });
    const moved =
      change &&
      h(sign ? "span.change" : "span.change.danger", { key: change }, sign + cash(change));
    return h(
      seat === position.next ? "div.seat.seat--purse.seat--rolling" : "div.seat.seat--purse",
      { style: colourOf(seat) },
      playerName(position, seat),
      h("b", isOut ? say("out") : cash(player.cash)),
      h("small", worth || moved || (count > 0 && say("jail-cards", { count }))),
    );
  });
  return h("div.seats", seats);
}
