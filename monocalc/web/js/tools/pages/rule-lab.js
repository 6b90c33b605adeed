// Rule lab: the long-run odds under other rules, beside the standard ones.

import { shade } from "../../base/board.js";
import { stay, withStay } from "../../base/choices.js";
import { one } from "../../base/dom.js";
import { inJail } from "../game/edition.js";
import { InputError } from "../game/values.js";
import { buildChain } from "../odds/chain.js";
import { solve } from "../odds/long-run.js";
import { button, MAIN, placeName, section, sheet, strong, warning } from "../ui/controls.js";
import { download, downloadToml } from "../ui/download.js";
import { board, centre, freeze, tiles } from "../ui/tiles.js";
import { Tool } from "../ui/tool.js";
import { fill, h } from "../ui/view.js";
import { percent, points } from "../ui/words.js";
import { controls } from "./rule-lab/controls.js";
import { editionFile, landingCsv } from "./rule-lab/files.js";
import { changed, data, read, standard, write } from "./rule-lab/state.js";

/** @typedef {import("./rule-lab/state.js").State} State */

const { edition } = data;
const places = [...edition.names.keys()];
const squares = places.filter((place) => place !== inJail(edition));
const VISIBLE = 0.00005; // the least change that two decimals of a percentage show

/** @type {Record<string, number[]>} */
const standards = {};

/** @type {Tool<State>} */
const tool = new Tool({
  example: { rules: { sides: edition.rules.sides === 4 ? 6 : 4 }, decks: {} },
  read,
  write,
  show,
  actions: () => [
    button(
      "Standard rules",
      () => tool.replace({ rules: {}, decks: {} }),
      tool.isExample ? MAIN : {},
    ),
  ],
});

/** @param {State} state */
function show(state) {
  standards[stay()] ??= solve(buildChain(standard())).perRoll;
  try {
    const played = changed(state);
    showOdds(played, solve(buildChain(played)), standards[stay()]);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    showControls(warning("The odds cannot be worked out for these rules.", [error.message]));
    shade(board, [], () => "");
    for (const part of [centre, one("#tool-below")]) fill(part);
  }
}

/** @param {import("../ui/view.js").Child | import("../ui/view.js").Child[]} summary */
function showControls(summary) {
  fill(
    one("#tool-panel"),
    tool.isExample &&
      h(
        "p.notice",
        {},
        `This is an example, with ${tool.state.rules.sides}-sided dice. Press Standard rules to start from the real game.`,
      ),
    h("div", {}, controls(tool)),
    h("div.summary", { role: "status" }, summary),
  );
}

/**
 * @param {import("../game/edition.js").Edition} played
 * @param {ReturnType<typeof solve>} odds
 * @param {number[]} before
 */
function showOdds(played, odds, before) {
  const after = odds.perRoll;
  const change = places.map((place) => after[place] - before[place]);
  const byChange = places.toSorted((a, b) => Math.abs(change[b]) - Math.abs(change[a]));
  const [top] = squares.toSorted((a, b) => after[b] - after[a]);
  const [moved] = byChange;
  const widest = Math.max(VISIBLE, ...squares.map((place) => Math.abs(change[place])));

  shade(board, after, (share) => percent(share, 2));
  for (const [place, tile] of tiles.entries()) {
    tile.style.setProperty("--heat", String(Math.min(1, Math.abs(change[place]) / widest)));
    tile.classList.toggle("tile--less", change[place] < 0);
  }
  fill(
    centre,
    h(
      "div.verdict",
      {},
      h(
        "span",
        {},
        `${edition.jail === null ? "The" : "Apart from jail, the"} most visited square is`,
      ),
      h("span.verdict__name", {}, placeName(edition, top)),
      h("span.verdict__figure", {}, percent(after[top], 2)),
      h("span", {}, `of rolls end there (${percent(before[top], 2)} with the standard rules)`),
    ),
    h("div.board__scale", {}, "Less often", h("span.board__ramp"), "More often"),
  );
  const summary =
    Math.abs(change[moved]) < VISIBLE
      ? ["These odds are the same as with the standard rules, to two decimal places."]
      : [
          "The biggest change is for ",
          strong(edition.labels[moved]),
          `: from ${percent(before[moved], 2)} to `,
          strong(percent(after[moved], 2)),
          " of rolls.",
        ];
  showControls(summary);

  const saveCsv = () => download("landing.csv", landingCsv(played, odds, before));
  const saveEdition = () => downloadToml("edition.toml", editionFile(data.file, edition, played));
  const rows = places.map((place) => [
    placeName(edition, place),
    percent(before[place], 2),
    strong(percent(after[place], 2)),
    h(
      "span.swing",
      { style: `--swing:${change[place] / (Math.abs(change[moved]) + VISIBLE)}` },
      points(change[place], 2),
    ),
  ]);
  fill(
    one("#tool-below"),
    section(
      "Every square",
      h(
        "p.hint",
        {},
        `The table gives the chance that a roll ends on each square. “Standard” is the ${edition.name}, for a player who ${stay() === "long" ? "stays in" : "pays to leave"} jail. The change is in percentage points.`,
      ),
      h(
        "div.keys",
        {},
        button("Download CSV", saveCsv),
        button("Download edition file", saveEdition),
      ),
      sheet(["Square", "Standard", "Yours", "Change"], rows),
    ),
  );
}

freeze();
tool.open();
withStay(() => tool.refresh());
