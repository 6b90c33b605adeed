// Around a game: its Start key and options, the reader's settings, its file and link, and earlier games.

import { copyText } from "../../base/clipboard.js";
import { ifAllowed } from "../../base/memory.js";
import { listing, say } from "../../messages/words.js";
import { FEWEST_PLAYERS, MOST_PLAYERS, namesOf } from "../../rules/position.js";
import { line, refusal } from "../../rules/values.js";
import { fragmentOf } from "../../state/game-link.js";
import { lastGame } from "../../state/last-game.js";
import { LARGEST_SEED, PERSON, readGame, writeGame } from "../../state/saved.js";
import { newGame, planFrom, seatsAt, TABLES, usualPlan, withAnother } from "../../state/seating.js";
import { MOST_SET_ASIDE } from "../../state/shelf.js";
import {
  button,
  download,
  fileButton,
  MAIN,
  menu,
  once,
  optionsOf,
  picker,
  segments,
  toggle,
} from "../../ui/controls.js";
import { field } from "../../ui/field.js";
import { keepKey, rulesForm } from "../../ui/house-rules.js";
import { fold, setting } from "../../ui/parts.js";
import { h } from "../../ui/view.js";
import { SPEEDS } from "./scenes.js";

/**
 * @import { Plan } from "../../state/seating.js"
 * @import { Child } from "../../ui/view.js"
 * @import { Flow } from "./flow.js"
 */

const FILE = "monocalc-game.json";
const LARGEST_FILE = 50_000_000; // bytes; a game of the most rounds takes a tenth of that

/** @type {(page: Flow, changes: Partial<Plan>) => void} */
const replan = (page, changes) =>
  page.update({ plan: { ...page.state.plan, ...changes }, notice: undefined });

/** @param {Flow} page For the middle of the board. */
export function startKey(page) {
  const start = () =>
    page.open(() => newGame(page.site, page.state.plan), "new", say("cannot-start"));
  const { seats } = page.state.plan;
  const players = seats.map(({ name }) => say("who", { who: name }));
  /** @param {string} table It sets the bots' levels, and leaves all else. */
  const seated = (table) => {
    const usual = seatsAt(page.site, table, namesOf(seats));
    return seats.map((seat, at) =>
      seat.level === PERSON ? seat : { ...seat, level: usual[at || 1].level },
    );
  };
  const choose = (/** @type {string} */ table) =>
    replan(page, { seats: seated(table) }) ?? page.changeSettings({ table });
  const tables = optionsOf(Object.keys(TABLES), (table) => say("table", { table }));
  const current = Object.keys(TABLES).find(
    (table) =>
      JSON.stringify(seated(table)) === JSON.stringify(seats) && table === page.settings.table,
  );
  return [
    segments(say("how-hard"), tables, current ?? "", choose),
    once(say("start"), start, { class: `${MAIN.class} key--start` }),
    h("span.prompt", say("players-are", { list: listing(players) })),
  ];
}

/** @param {Flow} page */
export function options(page) {
  const { edition, site } = page;
  const { table } = page.settings;
  const { seats, seed, position, rules } = page.state.plan;
  const entered = position ?? lastGame(edition);
  const begin = (/** @type {boolean} */ isEntered) =>
    page.update({
      plan: isEntered && entered ? planFrom(site, table, entered) : usualPlan(site, table),
    });
  const starts = optionsOf([false, true], (isEntered) =>
    say(isEntered ? "your-game" : "the-beginning"),
  );
  return fold(
    say("options"),
    entered && picker(say("start-from"), starts, Boolean(position), begin),
    h(
      "div",
      seats.map((_, at) => seatFields(page, at)),
    ),
    !position &&
      seats.length < MOST_PLAYERS &&
      button(say("add-a-player"), () => replan(page, { seats: withAnother(site, seats) })),
    rulesForm(
      edition,
      () => page.state.plan.rules,
      (rules) => replan(page, { rules }),
    ),
    keepKey(edition, rules, () => page.draw()),
    setting(
      say("about-seed"),
      field(say("seed"), seed, (text) => replan(page, { seed: readSeed(text) })),
    ),
  );
}

/** @param {string} text */
function readSeed(text) {
  const digits = text.replace(/[\s,_]/g, "");
  if (/^\d*$/.test(digits) && BigInt(digits) <= LARGEST_SEED)
    return digits && String(BigInt(digits));
  throw refusal("expected-seed", { most: String(LARGEST_SEED) });
}

/** @type {(page: Flow, at: number) => Child} */
function seatFields(page, at) {
  const [{ seats, position }, { levels, personalities }] = [page.state.plan, page.site];
  const { name, level, personality } = seats[at];
  const set = (/** @type {object} */ changes) =>
    replan(page, {
      seats: page.state.plan.seats.with(at, { ...page.state.plan.seats[at], ...changes }),
    });
  const players = optionsOf([PERSON, ...levels], (level) => say("bot-level", { level }));
  const kinds = optionsOf(["", ...Object.keys(personalities)], (seed) =>
    seed ? say("likes", personalities[seed]) : say("plain"),
  );
  const remove = once("×", () => replan(page, { seats: seats.toSpliced(at, 1) }), {
    "aria-label": say("remove", { name }),
  });
  return h(
    "div.entrant",
    field(say("name-of-player", { count: at + 1 }), name, (text) =>
      set({ name: line(text.trim() || say("unnamed", { count: at + 1 })) }),
    ),
    menu(say("who-plays", { name }), players, level, (level) => set({ level })),
    level === PERSON
      ? h("span")
      : menu(say("personality-of", { name }), kinds, personality, (personality) =>
          set({ personality }),
        ),
    !position && seats.length > FEWEST_PLAYERS && remove,
  );
}

/** @param {Flow} page */
export function settingsFold(page) {
  const speeds = optionsOf(Object.keys(SPEEDS), (speed) => say("speed-key", { speed }));
  const switches = /** @type {const} */ (["warns", "stopsToBuild"]).map((name) =>
    toggle(say("setting", { name }), page.settings[name], (isOn) =>
      page.changeSettings({ [name]: isOn }),
    ),
  );
  return fold(
    say("speed-and-coach"),
    segments(say("speed"), speeds, page.settings.speed, (speed) => page.changeSettings({ speed })),
    switches,
  );
}

/** @type {(page: Flow, game?: import("../../state/saved.js").Game) => Child} */
export function fileKeys(page, game) {
  /** @param {File} file */
  const read = async (file) => {
    if (file.size > LARGEST_FILE) throw refusal("game-too-large");
    return readGame(page.site, await new Response(file).text());
  };
  return [
    game && button(say("save-file"), () => download(FILE, writeGame(page.site, game))),
    fileButton(say("open-file"), "game-file", (file) =>
      page.open(() => read(file), "new", say("file-not-opened", { name: file.name })),
    ),
    game && button(say("copy-link"), () => copyLink(page, game)),
  ];
}

/** @type {(page: Flow, game: import("../../state/saved.js").Game) => Promise<void>} */
async function copyLink(page, game) {
  const link = fragmentOf(page.site, game).then(
    (fragment) => location.origin + location.pathname + fragment,
  );
  await copyText(link).then(
    () => page.update({ notice: [say("link-is-copied"), say("link-replays"), true] }),
    async () => page.update({ notice: [say("would-not-copy"), await link] }),
  );
}

/** @type {Map<string, string>} Reading a long game takes a while. */
const descriptions = new Map();

/** @param {Flow} page Gives the games that this browser keeps, but for one that is on the table. */
export function earlierGames(page) {
  const { site, shelf, state } = page;
  const inHand = (state.session && !state.isGuest) || !shelf.inHand ? [] : [shelf.inHand];
  const rows = [...inHand, ...shelf.setAside].map((text) => {
    const describe = () => {
      const { position, seed, moves } = readGame(site, text);
      const list = listing(namesOf(position.players));
      return say("kept-game", { list, seed, count: moves.length });
    };
    if (!descriptions.has(text))
      descriptions.set(text, ifAllowed(describe) ?? say("unreadable-game"));
    const reopen = () => page.open(() => readGame(site, text), "new", say("game-not-opened"));
    const keys = [once(say("open"), reopen), button(say("save-file"), () => download(FILE, text))];
    return setting(descriptions.get(text), h("div.keys", keys));
  });
  const limit = h("p.hint", say("keeps-earlier-games", { count: MOST_SET_ASIDE }));
  return rows.length > 0 && fold(say("earlier-games"), rows, limit);
}
