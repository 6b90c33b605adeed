// A tool's state as the query of a link.
//
// A link ends with its format, `v=1`, so one that was cut short can be told from a whole one.
// People keep links: a later format must still read this one.

import { quoted, Reader } from "./values.js";

const FORMAT = 1;
const NOT_OURS = /^(jail|q|h|ref|utm_\w+|\w+clid)$/; // the site's switch, its search, and trackers

/** @typedef {[string, string | number][]} Fields */

/** @param {Fields} fields */
export function queryOf(fields) {
  const pairs = [...fields, ["v", FORMAT]].map((pair) => pair.map(String));
  return `?${new URLSearchParams(pairs)}`;
}

/**
 * All that can be read of a link, with a problem for each part that cannot.
 * The state is undefined if the link holds none of it.
 * @template State
 * @param {string} query
 * @param {(link: LinkReader) => State} read
 */
export function readLink(query, read) {
  const link = new LinkReader(query);
  const given = link.unread.size;
  const [format] = link.all("v");
  const state = read(link);
  const strange = [...link.unread].map((name) => `The link has an unknown part, ${quoted(name)}.`);
  if (link.unread.size === given) return { state: undefined, problems: strange };
  return { state, problems: [...formatProblems(format), ...link.problems, ...strange] };
}

/** @param {string | undefined} written A message may have added a full stop or a bracket. */
function formatProblems(written) {
  if (!written) return [`The link was cut short: a whole one ends with v=${FORMAT}.`];
  const format = Number.parseInt(written, 10);
  const cause = `Its format is ${quoted(written)}, and this site reads ${FORMAT}.`;
  if (format > FORMAT) return [`${cause} A later release made it, so it may be misread here.`];
  return format === FORMAT ? [] : [cause];
}

export class LinkReader extends Reader {
  #fields;

  /** @param {string} query */
  constructor(query) {
    super();
    this.#fields = new URLSearchParams(query);
    this.unread = new Set([...this.#fields.keys()].filter((name) => !NOT_OURS.test(name)));
  }

  /** @param {string} name */
  all(name) {
    this.unread.delete(name);
    return this.#fields.getAll(name);
  }

  /**
   * The key and the text of each field that is named `family.key`.
   * @param {string} family
   */
  family(family) {
    return [...this.unread]
      .filter((name) => name.startsWith(`${family}.`))
      .map((name) => [name.slice(family.length + 1), this.all(name)[0]]);
  }

  /**
   * @template T
   * @param {string} name
   * @param {(text: string) => T} read
   * @param {T} fallback For a field that is absent or damaged.
   */
  field(name, read, fallback) {
    const [text] = this.all(name);
    return text === undefined ? fallback : this.part(name, () => read(text), fallback);
  }
}
