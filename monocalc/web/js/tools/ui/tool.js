// What every tool shares: its whole state is in its link, and each change can be undone.

import { copyText } from "../../base/clipboard.js";
import { one } from "../../base/dom.js";
import { LinkReader, queryOf, readLink } from "../game/link.js";
import { InputError } from "../game/values.js";
import { button, warning } from "./controls.js";
import { dropDrafts } from "./field.js";
import { fill } from "./view.js";

const MOST_UNDOS = 100;

/**
 * @template State
 * @typedef {object} Design
 * @property {State} example
 * @property {State} [usual] What opens in its place when there is no link.
 * @property {(link: LinkReader) => State} read
 * @property {(state: State) => import("../game/link.js").Fields} write
 * @property {(state: State) => Partial<State>} [unlinked] What Undo restores, though no link holds it.
 * @property {(state: State) => Promise<any>} [ask] What `show` needs from the engine.
 * @property {(state: State, answer?: any) => void} show It has no answer if the engine failed.
 * @property {(state: State) => import("./view.js").Child[]} [actions] More buttons for the bar.
 * @property {(state: State) => void} [keep] Called after each change by the reader.
 * @property {string} [fragment] Stays at the end of the link.
 */

/** @template State */
export class Tool {
  /** @type {{ query: string, unlinked: Partial<State> }[]} Earlier states. They are kept with the page's history, to outlast a reload. */
  #past = history.state?.undos ?? [];
  #gesture = "";
  #status = "";
  #refreshes = 0;
  /** Why the last attempt was refused, until the next change. */
  refusal = "";

  /** @param {Design<State>} design */
  constructor(design) {
    this.design = design;
    this.state = design.example;
  }

  get isExample() {
    return this.state === this.design.example;
  }

  /** Show what the link holds, if anything. A damaged link stays until the first change. */
  open() {
    const { state, problems } = readLink(location.search, this.design.read);
    this.state = state ?? ((!problems.length && this.design.usual) || this.design.example);
    this.refresh();
    const shown = state ? "The rest is shown." : "An example is shown.";
    this.report(`Part of this link could not be read. ${shown}`, problems);
    document.addEventListener("keydown", (event) => {
      const typing = event.target instanceof HTMLInputElement && event.target.type === "text";
      if ((event.ctrlKey || event.metaKey) && event.key === "z" && !typing) this.undo();
    });
  }

  /**
   * @param {Partial<State>} changes
   * @param {string} [gesture] Changes in a row with the same one are undone together.
   */
  change(changes, gesture = "") {
    const before = this.#recorded(this.state);
    this.state = { ...this.state, ...changes };
    if (this.#query() !== before.query && !(gesture && gesture === this.#gesture)) {
      this.#past = [...this.#past, before].slice(-MOST_UNDOS);
    }
    this.#gesture = gesture;
    this.#changed();
  }

  /** @param {(state: State) => Partial<State>} changes Throws an `InputError` to refuse. */
  attempt(changes) {
    try {
      this.change(changes(this.state));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.refusal = error.message;
      this.refresh();
    }
  }

  /**
   * Change what is in view, which is not worth an undo.
   * @param {Partial<State>} changes
   */
  look(changes) {
    this.state = { ...this.state, ...changes };
    this.#gesture = "";
    this.#changed();
  }

  /**
   * Change to another state altogether, dropping whatever is half typed.
   * @param {Partial<State>} state
   */
  replace(state) {
    dropDrafts();
    this.change(state);
  }

  undo() {
    const before = this.#past.pop();
    if (!before) return;
    dropDrafts();
    this.state = { ...this.design.read(new LinkReader(before.query)), ...before.unlinked };
    this.#gesture = "";
    this.#changed();
  }

  /**
   * Let Undo lead to a state from before this page was opened, unless it has a past of its own.
   * @param {State} state
   */
  comeFrom(state) {
    if (history.state?.undos) return;
    this.#past = [this.#recorded(state)];
    this.#writeLink();
  }

  /**
   * Say what was wrong with a link or a file, until the next change.
   * @param {string} heading
   * @param {string[]} problems
   */
  report(heading, problems) {
    fill(one("#tool-report"), warning(heading, problems));
  }

  /** Show the latest state. The page fades if the answer is slow to come. */
  refresh() {
    one("#tool").setAttribute("aria-busy", "true");
    return this.redraw();
  }

  /**
   * The page changes all at once, when the answer to the latest state has come. Called alone, it
   * brings in a better answer without fading a page that somebody is reading.
   */
  async redraw() {
    const [turn, frame] = [++this.#refreshes, one("#tool")];
    let answer;
    const failures = [];
    try {
      if (this.design.ask) answer = await this.design.ask(this.state);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      failures.push(error.message);
    }
    if (turn !== this.#refreshes) return;
    frame.removeAttribute("aria-busy");
    fill(one("#tool-failure"), warning("This page cannot work out its answer.", failures));
    this.design.show(this.state, answer);
    fill(
      one("#tool-bar"),
      button("Undo", () => this.undo(), { "aria-disabled": !this.#past.length }),
      button(this.#status || "Copy link", () => this.#copyLink(), { "aria-live": "polite" }),
      this.design.actions?.(this.state),
    );
  }

  #query() {
    return queryOf(this.design.write(this.state));
  }

  /** @param {State} state */
  #recorded(state) {
    return {
      query: queryOf(this.design.write(state)),
      unlinked: this.design.unlinked?.(state) ?? {},
    };
  }

  #changed() {
    this.#status = this.refusal = "";
    this.report("", []);
    this.refresh();
    this.#writeLink();
    this.design.keep?.(this.state);
  }

  #writeLink() {
    try {
      history.replaceState({ undos: this.#past }, "", this.#query() + (this.design.fragment ?? ""));
    } catch {
      setTimeout(() => this.#writeLink(), 1000); // Safari limits how often, as a slider finds
    }
  }

  async #copyLink() {
    this.#changed();
    try {
      await copyText(location.href);
      this.#status = "Link copied";
      this.refresh();
    } catch {
      this.report("This browser would not copy the link. Here it is:", [location.href]);
    }
  }
}
