// What a player looks up before deciding: everyone's cash, and a title deed.

import { groupAt } from "../../game/edition.js";
import { ownerOf, stateName } from "../../game/position.js";
import { strong } from "../../ui/controls.js";
import { colourOf, playerName } from "../../ui/pieces.js";
import { h } from "../../ui/view.js";
import { counted, named } from "../../ui/words.js";
import { cash, edition } from "../game-data.js";

/**
 * @param {import("../../game/position.js").Position} position
 * @param {number[]} [changes]
 */
export function purses(position, changes = []) {
  const seats = position.players.map(({ isOut, jailCards, ...player }, seat) => {
    const change = changes[seat];
    const sign = h(
      change > 0 ? "span.change" : "span.change.danger",
      { key: change },
      `${change > 0 ? "+" : ""}${cash(change)}`,
    );
    return h(
      seat === position.next ? "div.seat.seat--purse.seat--rolling" : "div.seat.seat--purse",
      { style: colourOf(seat) },
      playerName(position, seat),
      h("b", {}, isOut ? "Out" : cash(player.cash)),
      h("small", {}, change ? sign : jailCards > 0 && counted(jailCards, "jail card")),
    );
  });
  return h("div.seats", {}, seats);
}

/**
 * @param {import("../../game/position.js").Position} position
 * @param {number} place
 */
export function titleDeed(position, place) {
  const [group, name] = [groupAt(edition, place), strong(`${edition.names[place]}.`)];
  if (!group) return [name];
  const [{ price, rents, house }, owner] = [
    edition.squares[place],
    position.players[ownerOf(position, place)],
  ];
  const state = owner && stateName(owner.deeds[place]);
  const holder = owner
    ? `Owned by ${named(owner.name)}${state ? `, ${state}` : ""}.`
    : `For sale at ${cash(price)}.`;
  const sums = rents.map((rent) => cash(rent));
  const ladders = {
    street: `Rent ${sums[0]}; with houses ${sums.slice(1, -1).join(", ")}; hotel ${sums.at(-1)}.`,
    railroad: `Rent ${sums.join(", ")}, by how many are owned.`,
    utility: `Rent ${rents.join(" or ")} times the dice, by how many are owned.`,
  };
  return [
    name,
    ` ${holder} ${Reflect.get(ladders, group.kind)}`,
    house > 0 && ` A house costs ${cash(house)}.`,
  ];
}
