// Why a trade cannot be made, in words.

import { cash, edition } from "../game-data.js";

/**
 * @param {import("../../game/position.js").Position} after The position that it would leave.
 * @param {import("../../../engine/host.js").Trade} trade
 * @param {import("../../../engine/host.js").Verdict} verdict
 */
export function hurdles({ players }, { proposer, partner, deeds }, { faults, short }) {
  const found = deeds.flatMap((deed, at) => {
    const [label, sides] = [edition.labels[deed], [proposer, partner].map((s) => players[s].name)];
    const words = {
      not_theirs: `Neither ${sides.join(" nor ")} owns ${label}. Tap it to take it out.`,
      built_on: `${label} cannot be traded while its set has buildings. They must be sold first.`,
    };
    return Reflect.get(words, faults[at]) ?? [];
  });
  for (const seat of [proposer, partner]) {
    const { name, jailCards } = players[seat];
    if (jailCards < 0) found.push(`${name} would need more jail cards to give away.`);
    if (short[seat]) {
      const lack = `${name} would be ${cash(short[seat])} short`;
      found.push(`${lack}, even after selling and mortgaging everything.`);
    }
  }
  return found;
}
