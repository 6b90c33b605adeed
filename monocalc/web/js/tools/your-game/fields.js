// Your game: the fields for what is not on the board.

import { say } from "../../messages/words.js";
import { inJail } from "../../rules/edition.js";
import { addPlayer, removePlayer, withPlayer, withRules } from "../../rules/edits.js";
import {
  FEWEST_PLAYERS,
  hasPot,
  jailCardsIn,
  MOST_PLAYERS,
  newPlayer,
} from "../../rules/position.js";
import { line } from "../../rules/values.js";
import { badge, playerMenu } from "../../ui/board.js";
import { button, counter, once, toggle } from "../../ui/controls.js";
import { amountField, field } from "../../ui/field.js";
import { keepKey, rulesForm } from "../../ui/house-rules.js";
import { fold, section, setting } from "../../ui/parts.js";
import { h } from "../../ui/view.js";

/**
 * @import { Child } from "../../ui/view.js"
 * @import { YourGame } from "../your-game.js"
 */

/** @type {(tool: YourGame, onward: Child) => Child} With the link to follow once the game is in. */
export function playerFields(tool, onward) {
  const [{ edition }, { position }, { players }] = [tool, tool.state, tool.state.position];
  /** @type {(seat: number, changes: object, gesture?: string) => void} */
  const set = (seat, changes, gesture) =>
    tool.change({ position: withPlayer(tool.state.position, seat, changes) }, gesture);
  const rows = players.map(({ name, cash }, seat) => {
    const rename = (/** @type {string} */ text) =>
      set(seat, { name: line(text.trim() || newPlayer(edition, seat).name) }, `name${seat}`);
    const remove = () => tool.replace({ position: removePlayer(position, seat), seat: 0 });
    return h(
      "div.player",
      badge(position, seat),
      field(say("name-of-player", { count: seat + 1 }), name, rename),
      amountField(
        say("cash-of", { name }),
        cash,
        (cash) => set(seat, { cash }, `cash${seat}`),
        edition,
      ),
      players.length > FEWEST_PLAYERS &&
        once("×", remove, { "aria-label": say("remove", { name }) }),
    );
  });
  const mostTries = tool.played(position).rules.most_jail_turns - 1;
  const jailFields = players.map(({ name, at, jailTries, jailCards }, seat) => {
    /** @type {(label: string, key: string, count: number, allowed: number) => Child} */
    const upTo = (label, key, count, allowed) => {
      const most = Math.max(allowed, count);
      return most > 0 && counter(label, count, [0, most], (to) => set(seat, { [key]: to }));
    };
    return [
      upTo(say("jail-cards-of", { name }), "jailCards", jailCards, jailCardsIn(edition)),
      at === inJail(edition) && upTo(say("tries-of", { name }), "jailTries", jailTries, mostTries),
    ];
  });
  const add = () => tool.change({ position: addPlayer(edition, position), seat: players.length });
  const roller = playerMenu(say("who-rolls"), position, position.next, (next) =>
    tool.change({ position: { ...tool.state.position, next }, doubles: 0 }),
  );
  return section(
    say("players-and-cash"),
    h("div", rows),
    toggle(say("moves-cash"), tool.state.isLive, (isLive) => tool.look({ isLive })),
    h("div.keys", players.length < MOST_PLAYERS && button(say("add-a-player"), add), onward),
    fold(
      say(edition.jail === null ? "whose-turn" : "whose-turn-and-cards"),
      setting(say("who-rolls"), roller),
      jailFields,
    ),
  );
}

/** @param {YourGame} tool */
export function waysToPlay(tool) {
  const [{ edition }, { position }, played] = [tool, tool.state, tool.played(tool.state.position)];
  const { speed_die, buy_on_first_lap, rounds } = played.rules;
  /** @param {typeof position.rules} rules */
  const set = (rules) =>
    tool.change({
      position: withRules(edition, tool.state.position, { ...edition.rules, ...rules }),
    });
  /** @type {(changes: object, gesture?: string) => void} */
  const amend = (changes, gesture) =>
    tool.change({ position: { ...tool.state.position, ...changes } }, gesture);
  const pot = (/** @type {number} */ pot) => amend({ pot }, "pot");
  const laps = position.players.map(({ name, firstLap = false }, seat) =>
    toggle(say("yet-to-pass-go", { name }), firstLap, (firstLap) =>
      tool.change({ position: withPlayer(tool.state.position, seat, { firstLap }) }),
    ),
  );
  const starter = playerMenu(say("starter"), position, position.starter ?? 0, (starter) =>
    amend({ starter }),
  );
  return fold(
    say("ways-to-play"),
    rulesForm(edition, () => tool.state.position.rules, set),
    (speed_die || !buy_on_first_lap) && laps,
    hasPot(played) &&
      setting(say("the-pot"), amountField(say("the-pot"), position.pot, pot, edition)),
    rounds > 0 && setting(say("starter"), starter),
    keepKey(edition, position.rules, () => tool.catchUp() ?? tool.redraw()),
  );
}
