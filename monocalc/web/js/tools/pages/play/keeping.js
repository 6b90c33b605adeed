// Around a game: the reader's settings, its file and its link, and the games that were set aside.

import { copyText } from "../../../base/clipboard.js";
import { InputError } from "../../game/values.js";
import { fragmentOf } from "../../play/game-link.js";
import { readGame, writeGame } from "../../play/saved.js";
import { MOST_SET_ASIDE } from "../../play/shelf.js";
import { button, fileButton, fold, once, segments, setting, toggle } from "../../ui/controls.js";
import { download } from "../../ui/download.js";
import { h } from "../../ui/view.js";
import { counted, listing } from "../../ui/words.js";
import { data } from "../game-data.js";
import { open } from "./flow.js";
import { changeSettings, page, SPEEDS, settings, shelf, update } from "./state.js";

const FILE = "monocalc-game.json";
const LARGEST_FILE = 50_000_000; // bytes; a game of the most rounds takes a tenth of that

export function settingsFold() {
  const speeds = Object.keys(SPEEDS).map(
    (name) => /** @type {[keyof typeof SPEEDS, string]} */ ([name, name]),
  );
  return fold(
    "Speed and coach",
    segments("Speed", speeds, settings.speed, (speed) => changeSettings({ speed })),
    toggle("Warn me before a blunder", settings.warns, (warns) => changeSettings({ warns })),
    toggle("Mute: refuse all the bots' offers", settings.mutes, (mutes) =>
      changeSettings({ mutes }),
    ),
    toggle("Stop whenever I could build", settings.stopsToBuild, (stopsToBuild) =>
      changeSettings({ stopsToBuild }),
    ),
  );
}

/** @param {import("../../play/saved.js").Game | undefined} game */
export const fileKeys = (game) => [
  game && button("Save file", () => download(FILE, writeGame(data, game))),
  ...fileButton("Open file", "game-file", openFile),
  game && button("Copy link", () => copyLink(game)),
];

/** @param {File} file */
function openFile(file) {
  const read = async () => {
    if (file.size > LARGEST_FILE) throw new InputError("it is too large to be a saved game.");
    return readGame(data, await new Response(file).text());
  };
  return open(read, "new", `${file.name} was not opened. Your game has not changed.`);
}

/** @param {import("../../play/saved.js").Game} game */
async function copyLink(game) {
  const address = location.origin + location.pathname;
  const link = fragmentOf(writeGame(data, game)).then((fragment) => address + fragment);
  try {
    await copyText(link);
    update({ notice: ["The link is copied.", "It replays this game, as far as it has gone."] });
  } catch {
    update({ notice: ["This browser would not copy the link. Here it is:", await link] });
  }
}

/** The games that this browser keeps, but for one that is on the table. */
export function earlierGames() {
  const texts = [
    ...((page.session && !page.isGuest) || !shelf.inHand ? [] : [shelf.inHand]),
    ...shelf.setAside,
  ];
  const rows = texts.map((text) => {
    const reopen = () => open(() => readGame(data, text), "new", "That game could not be opened.");
    return setting(
      described(text),
      h(
        "div.keys",
        {},
        once("Open", reopen),
        button("Save file", () => download(FILE, text)),
      ),
    );
  });
  const limit = h("p.hint", {}, `This browser keeps your last ${MOST_SET_ASIDE} earlier games.`);
  return rows.length > 0 && fold("Earlier games", rows, limit);
}

/** @type {Map<string, string>} Reading a long game takes a while. */
const descriptions = new Map();

/** @param {string} text */
function described(text) {
  try {
    if (!descriptions.has(text)) {
      const { position, seed, moves } = readGame(data, text);
      const names = listing(position.players.map(({ name }) => name));
      descriptions.set(text, `${names}: seed ${seed}, ${counted(moves.length, "move")}`);
    }
  } catch {
    descriptions.set(text, "A game that this page cannot read");
  }
  return String(descriptions.get(text));
}
