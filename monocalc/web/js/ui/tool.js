// What the tools share: their page, and for most a state that is in the link and can be undone.

import { stay } from "../base/choices.js";
import { copyText } from "../base/clipboard.js";
import { one, pageData } from "../base/dom.js";
import { Engine } from "../engine/engine.js";
import { say, speak } from "../messages/words.js";
import { boxed } from "../rules/box.js";
import { under } from "../rules/edition.js";
import { LinkReader, queryOf, readLink } from "../rules/link.js";
import { causeOf } from "../rules/values.js";
import { ourBox, ourRules } from "../state/ours.js";
import { Board } from "./board.js";
import { button } from "./controls.js";
import { dropDrafts } from "./field.js";
import { areAlike, inWords } from "./house-rules.js";
import { warning } from "./parts.js";
import { fill, h } from "./view.js";

/**
 * @import { Fields } from "../rules/link.js"
 * @import { Position } from "../rules/position.js"
 * @import { Child } from "./view.js"
 */

const MOST_UNDOS = 100;
const SETTLED = 4000; // milliseconds, after which the page has had the network to itself

/** @template Own What `monocalc.site.macros.tools` gives this page alone. */
export class Page {
  constructor() {
    /** @type {Own & Parameters<typeof speak>[0] & { setup: Engine["setup"] }} */
    this.site = pageData("tool-data");
    speak(this.site);
    /** As the reader's box has it. Files are written with the site's own. */
    this.edition = boxed(this.site.edition, ourBox(this.site.edition));
    speak({ ...this.site, edition: this.edition });
    this.engine = new Engine(this.site.setup);
    this.board = new Board(one("#tool-board"), this.site.edition);
    this.board.rename(this.edition);
    const { root } = one("#tool").dataset;
    // It fails in some private windows, where the page still works online.
    setTimeout(
      () => navigator.serviceWorker?.register(`${root}offline.js`).catch(() => {}),
      SETTLED,
    );
  }

  /** @param {Pick<Position, "rules">} position Gives the edition under its rules, and the site's jail switch. */
  played({ rules }) {
    const own = under(this.edition, { jail: stay(), ...rules });
    return own.rules.doubles_survive_jail ? under(own, { jail: "short" }) : own;
  }

  /** @param {Pick<Position, "rules">} position The model needs no training for the Speed Die or the clock. */
  rulesNote({ rules: { polite: _, doubles_survive_jail, ...others } }, hasChances = true) {
    const rules = { ...others, ...(doubles_survive_jail && { doubles_survive_jail }) };
    const [{ edition }, names] = [this, Object.keys(rules)];
    // A game's own clock runs down.
    const isOurs = areAlike(edition, { ...rules, rounds: 0 }, { ...ourRules(edition), rounds: 0 });
    const words = [
      say(isOurs ? "our-rules-are" : "own-rules", { list: inWords(edition, rules) }),
      hasChances &&
        names.some((name) => !/^(speed_die|rounds)$/.test(name)) &&
        say("less-accurate"),
      hasChances && rules.free_parking_pot && say("pot-left-out"),
    ];
    return names.length > 0 && h("p.notice", words.filter(Boolean).join(" "));
  }
}

/**
 * A tool fills in `example`, `read`, `write` and `show`, and any of the other hooks.
 * @template Own, State
 * @extends {Page<Own>}
 */
export class Tool extends Page {
  /** @type {{ query: string, unlinked: Partial<State> }[]} In the history, to outlast a reload. */
  #past = history.state?.undos ?? [];
  #gesture = "";
  #isCopied = false;
  #refreshes = 0;
  /** Why the last attempt was refused, until the next change. */
  refusal = "";
  /** Stays at the end of the link. */
  fragment = "";
  example = /** @type {State} */ ({});
  state = this.example;

  /** @type {(link: LinkReader) => State} */
  read = () => this.example;
  /** @type {(state: State) => Fields} */
  write = () => [];
  /** @type {(state: State) => Partial<State>} What Undo restores, though no link holds it. */
  unlinked = () => ({});
  /** @returns {Promise<unknown>} What `show` needs from the engine. */
  async ask() {
    return undefined;
  }
  /** @param {any} _answer There is none if the engine failed. */
  show(_answer) {}
  /** @returns {Child} More buttons for the bar. */
  actions() {
    return [];
  }
  /** Called after each change by the reader. */
  keep() {}

  get canUndo() {
    return this.#past.length > 0;
  }

  get isExample() {
    return this.state === this.example;
  }

  /** @param {State} [usual] Opens if there is no link. A damaged link stays until the first change. */
  open(usual) {
    const { state, problems } = readLink(location.search, this.read);
    this.state = state ?? ((!problems.length && usual) || this.example);
    this.refresh();
    this.report(say(state ? "link-partly-read" : "link-not-read"), problems);
    document.addEventListener("keydown", (event) => {
      const typing = event.target instanceof HTMLInputElement && event.target.type === "text";
      if ((event.ctrlKey || event.metaKey) && event.key === "z" && !typing) this.undo();
    });
  }

  /** @param {Partial<State>} changes Those in a row with the same gesture are undone together. */
  change(changes, gesture = "") {
    const before = this.#recorded(this.state);
    this.state = { ...this.state, ...changes };
    if (
      this.#recorded(this.state).query !== before.query &&
      !(gesture && gesture === this.#gesture)
    ) {
      this.#past = [...this.#past, before].slice(-MOST_UNDOS);
    }
    this.#changed(gesture);
  }

  /** @param {(state: State) => Partial<State>} changes Throws an `InputError` to refuse. */
  attempt(changes) {
    try {
      this.change(changes(this.state));
    } catch (error) {
      this.refuse(causeOf(error));
    }
  }

  /** @param {string} cause */
  refuse(cause) {
    this.refusal = cause;
    this.refresh();
  }

  /** @param {Partial<State>} changes To what is in view, which is not worth an undo. */
  look(changes) {
    this.state = { ...this.state, ...changes };
    this.#changed();
  }

  /** @param {Partial<State>} state Another one altogether: whatever is half typed is dropped. */
  replace(state) {
    dropDrafts();
    this.change(state);
  }

  undo() {
    const before = this.#past.pop();
    if (!before) return;
    dropDrafts();
    this.state = { ...this.read(new LinkReader(before.query)), ...before.unlinked };
    this.#changed();
  }

  /** @param {State} state From before this page was opened. Undo leads to it, if to nothing else. */
  comeFrom(state) {
    if (history.state?.undos) return;
    this.#past = [this.#recorded(state)];
    this.#writeLink();
  }

  /** @type {(heading: string, problems: string[]) => void} Of a link or a file, until the next change. */
  report(heading, problems) {
    fill(one("#tool-report"), warning(heading, problems));
  }

  /** Show the latest state. The page fades if the answer is slow to come. */
  refresh() {
    one("#tool").setAttribute("aria-busy", "true");
    return this.redraw();
  }

  /** The page changes all at once, when the answer to the latest state has come. It does not fade. */
  async redraw() {
    const [turn, failures] = [++this.#refreshes, /** @type {string[]} */ ([])];
    const answer = await this.ask().catch((error) => void failures.push(causeOf(error)));
    if (turn !== this.#refreshes) return;
    one("#tool").removeAttribute("aria-busy");
    fill(one("#tool-failure"), warning(say("no-answer-here"), failures));
    this.show(answer);
    const copy = say(this.#isCopied ? "link-copied" : "copy-link");
    fill(
      one("#tool-bar"),
      button(say("undo"), () => this.undo(), { "aria-disabled": !this.canUndo }),
      button(copy, () => this.#copyLink(), { "aria-live": "polite" }),
      this.actions(),
    );
  }

  /** @param {State} state */
  #recorded(state) {
    return { query: queryOf(this.write(state)), unlinked: this.unlinked(state) };
  }

  #changed(gesture = "") {
    [this.#gesture, this.#isCopied, this.refusal] = [gesture, false, ""];
    this.report("", []);
    this.refresh();
    this.#writeLink();
    this.keep();
  }

  #writeLink() {
    try {
      history.replaceState(
        { undos: this.#past },
        "",
        queryOf(this.write(this.state)) + this.fragment,
      );
    } catch {
      setTimeout(() => this.#writeLink(), 1000); // Safari limits how often, as a slider finds
    }
  }

  async #copyLink() {
    this.#changed();
    try {
      await copyText(location.href);
      this.#isCopied = true;
      this.refresh();
    } catch {
      this.report(say("would-not-copy"), [location.href]);
    }
  }
}
