// The four experts who are watched.

import { newPlayer, positionOf } from "../../game/position.js";
import { data, edition } from "../game-data.js";

export const { names } = data;
export const opening = positionOf(names.map((name, s) => ({ ...newPlayer(edition, s), name })));
