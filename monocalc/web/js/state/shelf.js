// The games that this browser keeps: the one in hand, and a few that were set aside for it.

import { ifAllowed } from "../base/memory.js";

export const MOST_SET_ASIDE = 5;

/** @param {string} text A game in which nobody has yet done anything is not worth keeping. */
const isBegun = (text) => !/"moves":\[(\{"action":"pass"[^}]*\},?)*\]/.test(text);

export class Shelf {
  /** @type {string | null} The game in hand, when this tab last read or wrote it. */
  #seen = null;

  /**
   * @param {() => Pick<Storage, "getItem" | "setItem">} storage Some private windows refuse it.
   * @param {string} edition
   */
  constructor(storage, edition) {
    this.storage = storage;
    this.key = `monocalc.play.${edition}`;
  }

  get inHand() {
    return this.#get(this.key);
  }

  /** The game in hand, which this tab then takes up. */
  read() {
    this.#seen = this.inHand;
    return this.#seen;
  }

  /** Whether another tab has written since. */
  get isBehind() {
    return this.inHand !== this.#seen;
  }

  /**
   * Keep the game in hand as it now stands. Gives whether there was room.
   * @param {string} text
   */
  keep(text) {
    if (text !== this.#seen && !this.#set(this.key, text)) return false;
    this.#seen = text;
    return true;
  }

  /**
   * Keep another game, unless there is no room to set aside the one that was in hand.
   * @param {string} text
   */
  replace(text) {
    const games = new Set([this.read() ?? text, ...this.setAside]);
    games.delete(text);
    const kept = JSON.stringify([...games].filter(isBegun).slice(0, MOST_SET_ASIDE));
    return this.#set(`${this.key}.aside`, kept) && this.keep(text);
  }

  /** @returns {string[]} The latest first. */
  get setAside() {
    return ifAllowed(() => JSON.parse(this.#get(`${this.key}.aside`) ?? "[]").map(String)) ?? [];
  }

  /** @returns {object} The reader's own, which hold for every game. */
  get settings() {
    return Object.fromEntries(new URLSearchParams(this.#get("monocalc.play") ?? ""));
  }

  set settings(settings) {
    this.#set("monocalc.play", String(new URLSearchParams(Object.entries(settings))));
  }

  /** @param {string} key */
  #get = (key) => ifAllowed(() => this.storage().getItem(key)) ?? null;

  /** @type {(key: string, text: string) => boolean} */
  #set = (key, text) => ifAllowed(() => this.storage().setItem(key, text) ?? true) ?? false;
}
