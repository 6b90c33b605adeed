// Your game: saving and opening the position file.

import { one } from "../../../dom.js";
import { positionFrom, positionTable } from "../../game/position-file.js";
import { InputError } from "../../game/values.js";
import { button, fileButton } from "../../ui/controls.js";
import { downloadToml } from "../../ui/download.js";
import { lastGame } from "../../ui/last-game.js";
import { edition } from "../game-data.js";
import { played } from "../own-rules.js";

/** @typedef {import("../../ui/tool.js").Tool<import("../your-game.js").State>} Tool */

/** @param {Tool} tool */
export function fileKeys(tool) {
  return [
    button("Save file", () => save(tool.state.position)),
    ...fileButton("Open file", "position-file", (file) => open(tool, file)),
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
 */
async function open(tool, file) {
  const { readToml } = await import("../../game/toml.js");
  try {
    const { position, problems } = positionFrom(edition, await readToml(file));
    const { jail = edition.rules.jail, ...others } = position.rules;
    const isSwitch = jail === "short" || jail === "long";
    if (isSwitch) one(`[data-choose="jail=${jail}"]`).click();
    const rules = isSwitch ? others : { ...others, jail };
    tool.replace({
      position: { ...position, rules },
      seat: 0,
      budget: null,
      isOwn: !lastGame(edition),
    });
    tool.report(`Part of ${file.name} could not be read. The rest is shown.`, problems);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    tool.report(`${file.name} was not opened. Your game has not changed.`, [
      `${file.name}: ${error.message}`,
    ]);
  }
  one("#tool").scrollIntoView();
}
