// Your game: its position file, and the games that were set aside.

import { one } from "../../../base/dom.js";
import { positionFrom, positionTable } from "../../game/position-file.js";
import { InputError } from "../../game/values.js";
import { button, fileButton, fold, once, setting } from "../../ui/controls.js";
import { downloadToml } from "../../ui/download.js";
import { gamesSetAside, lastGame, MOST_SET_ASIDE } from "../../ui/last-game.js";
import { h } from "../../ui/view.js";
import { listing } from "../../ui/words.js";
import { cash, edition } from "../game-data.js";
import { played } from "../own-rules.js";

/** @typedef {import("../../ui/tool.js").Tool<import("../your-game.js").State>} Tool */

/** @typedef {(position: import("../../game/position.js").Position) => void} Adopt */

/** @param {Adopt} adopt */
export function earlierGames(adopt) {
  const rows = gamesSetAside(edition).map((game) => {
    const players = game.players.map(({ name, cash: sum }) => `${name} (${cash(sum)})`);
    return setting(
      listing(players),
      once("Open", () => adopt(game)),
    );
  });
  const limit = h("p.hint", {}, `This browser keeps your last ${MOST_SET_ASIDE} earlier games.`);
  return rows.length > 0 && fold("Earlier games", rows, limit);
}

/**
 * @param {Tool} tool
 * @param {Adopt} adopt
 */
export function fileKeys(tool, adopt) {
  return [
    button("Save file", () => save(tool.state.position)),
    ...fileButton("Open file", "position-file", (file) => open(tool, file, adopt)),
  ];
}

/** @param {import("../../game/position.js").Position} position */
function save(position) {
  const { rules } = played(position);
  return downloadToml("position.toml", positionTable(edition, { ...position, rules }));
}

/**
 * @param {Tool} tool
 * @param {File} file
 * @param {Adopt} adopt
 */
async function open(tool, file, adopt) {
  const { readToml } = await import("../../game/toml.js");
  try {
    const { position, problems } = positionFrom(edition, await readToml(file));
    const { jail = edition.rules.jail, ...others } = position.rules;
    const isSwitch = jail === "short" || jail === "long";
    if (isSwitch) one(`[data-choose="jail=${jail}"]`).click();
    const rules = isSwitch ? others : { ...others, jail };
    const game = { ...position, rules };
    if (lastGame(edition)) tool.replace({ position: game, seat: 0, budget: null, isOwn: false });
    else adopt(game);
    tool.report(`Part of ${file.name} could not be read. The rest is shown.`, problems);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    tool.report(`${file.name} was not opened. Your game has not changed.`, [
      `${file.name}: ${error.message}`,
    ]);
  }
  one("#tool").scrollIntoView();
}
