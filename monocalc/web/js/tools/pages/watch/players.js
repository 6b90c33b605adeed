// The four experts who are watched.

import { openingOf } from "../../game/position.js";
import { data, edition } from "../game-data.js";

export const { names } = data;
const start = openingOf(edition, names.length);
export const opening = {
  ...start,
  players: start.players.map((p, s) => ({ ...p, name: names[s] })),
};
