// What every tool shares: its whole state is in its link, and each change can be undone.
//
// A link ends with its format, `v=1`, so one that was cut short can be told from a whole one.
// People keep links: a later format must still read this one.

import { all, one } from "../../dom.js";
import { quoted, Reader } from "../game/values.js";
import { button, warning } from "./controls.js";
import { fill, h } from "./view.js";

const FORMAT = "1";
const NOT_OURS = /^(jail|q|h|ref|utm_\w+|\w+clid)$/; // the site's switch, its search, and trackers
const MOST_UNDOS = 100;

/** @typedef {[string, string | number][]} Fields */

/**
 * @template State
 * @typedef {object} Design
 * @property {State} example
 * @property {(link: LinkReader) => State} read
 * @property {(state: State) => Fields} write
 * @property {(state: State) => void} show
 * @property {(state: State) => import("./view.js").Child[]} [actions] More buttons for the bar.
 * @property {(state: State) => void} [keep] Called after each change by the reader.
 */

export class LinkReader extends Reader {
  /** @param {string} query */
  constructor(query) {
    super();
    this.fields = new URLSearchParams(query);
  }

  /**
   * @template T
   * @param {string} name
   * @param {(text: string) => T} read
   * @param {T} fallback For a field that is absent or damaged.
   */
  field(name, read, fallback) {
    const text = this.fields.get(name);
    return text === null ? fallback : this.part(name, () => read(text), fallback);
  }
}

/** @param {Fields} fields */
export function queryOf(fields) {
  const pairs = [...fields, ["v", FORMAT]].map((pair) => pair.map(String));
  return `?${new URLSearchParams(pairs)}`;
}

/** @template State */
export class Tool {
  /** @type {string[]} Earlier links. They are kept with the page's history, to outlast a reload. */
  #past = history.state?.past ?? [];
  #gesture = "";
  #status = "";

  /** @param {Design<State>} design */
  constructor(design) {
    this.design = design;
    this.state = design.example;
  }

  /** Show what the link holds, or else the example. A damaged link stays until the first change. */
  open() {
    const link = new LinkReader(location.search);
    const format = link.fields.get("v");
    if ([...link.fields.keys()].some((name) => !NOT_OURS.test(name))) {
      if (!format) link.problems.push("It was cut short: a whole link ends with v=1.");
      else if (format !== FORMAT) {
        link.problems.push(`Its format is ${quoted(format)}, and this site reads ${FORMAT}.`);
      }
      this.state = this.design.read(link);
    }
    this.refresh();
    this.report("Part of this link could not be read. The rest is shown.", link.problems);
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
    const before = this.#query();
    this.state = { ...this.state, ...changes };
    if (this.#query() !== before && !(gesture && gesture === this.#gesture)) {
      this.#past = [...this.#past, before].slice(-MOST_UNDOS);
    }
    this.#gesture = gesture;
    this.#changed();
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
    const query = this.#past.pop();
    if (query === undefined) return;
    dropDrafts();
    this.state = this.design.read(new LinkReader(query));
    this.#gesture = "";
    this.#changed();
  }

  /**
   * Say what was wrong with a link or a file, until the next change.
   * @param {string} heading
   * @param {string[]} problems
   */
  report(heading, problems) {
    fill(one("#tool-report"), warning(heading, problems));
  }

  refresh() {
    this.design.show(this.state);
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

  #changed() {
    this.#status = "";
    this.report("", []);
    this.refresh();
    this.#writeLink();
    this.design.keep?.(this.state);
  }

  #writeLink() {
    try {
      history.replaceState({ past: this.#past }, "", this.#query());
    } catch {
      setTimeout(() => this.#writeLink(), 1000); // Safari limits how often, as a slider finds
    }
  }

  async #copyLink() {
    this.#changed();
    try {
      await navigator.clipboard.writeText(location.href);
      this.#status = "Link copied";
      this.refresh();
    } catch {
      this.report("This browser would not copy the link. Here it is:", [location.href]);
    }
  }
}

function dropDrafts() {
  for (const field of all("[data-draft]")) field.removeAttribute("data-draft");
}

/**
 * Hand the reader a file.
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
