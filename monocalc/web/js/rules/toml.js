// TOML as editors really save it: any common encoding and line end, and word-processor quotes.

import { parse, TomlError } from "../../vendor/smol-toml/index.js";
import { quoted, refusal } from "./values.js";

const LARGEST_FILE = 1024 * 1024;

// Strings and comments are matched first so that they are kept as they are.
const REPAIRABLE =
  /("(?:[^"\\\n]|\\.)*"|'[^'\n]*'|#.*)|[“„]([^“”"\n]*)[”“"]|‘([^‘"\n]*)’|\b(true|false)\b|\b(\d+\.\d{3})\b|[^\S\n]|\u200b/gi;

const STRING_OR_COMMENT = /"(?:[^"\\]|\\.)*"|(?<!\w)'[^']*'|#.*/g;
const BARE_KEY = /(?:^|[{,])\s*([^\s"=,{}[][^"=,{}]*?)\s*=/g;
const BARE_VALUE = /=\s*([^\s"={[][^"={}]*?)\s*(?=,[^,=]+=|,?\s*(?:}|$))/g;

/** @param {File} file */
export async function readToml(file) {
  if (file.size > LARGEST_FILE) throw refusal("file-too-large");
  const text = decode(new Uint8Array(await file.arrayBuffer()))
    .replace(/\r+\n|\r/g, "\n")
    .replaceAll("\x1a", "");
  try {
    return parse(text.replace(REPAIRABLE, repair));
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    if (/^\s*{/.test(text) || !text.includes("=") || /\.(csv|json)$/i.test(file.name)) {
      throw refusal("not-toml");
    }
    const line = text.split("\n")[error.line - 1]?.trim() ?? "";
    const bare = unquoted(line);
    if (bare) {
      throw refusal("needs-quotes", { line: String(error.line), given: bare });
    }
    const cause = error.message.split("\n")[0].replace(/^.*?: /, "");
    throw refusal("bad-toml", { cause, line: String(error.line), given: quoted(line) });
  }
}

/**
 * The first key or value of a line that TOML takes only in quotes.
 * @param {string} written
 */
function unquoted(written) {
  const line = written
    .slice(0, 300)
    .replace(REPAIRABLE, (...found) => (found[5] ? found[0] : repair(...found)))
    .replace(STRING_OR_COMMENT, (found) => (found[0] === "#" ? "" : '""'));
  const trials = [
    ...[...line.matchAll(BARE_KEY)].map(([, key]) => [key, `${key} = 0`]),
    ...[...line.matchAll(BARE_VALUE)].map(([, value]) => [value, `key = ${value}`]),
  ];
  for (const [bare, trial] of trials) {
    try {
      parse(trial);
    } catch {
      return bare;
    }
  }
  return undefined;
}

/** @param {string[]} found */
function repair(...[, kept, curly, single, truth, decimal]) {
  const text = curly ?? single ?? decimal; // as text, `1.500` can be told from `1.5`
  return kept ?? truth?.toLowerCase() ?? (text === undefined ? " " : `"${text}"`);
}

/** @param {Uint8Array} bytes */
function decode(bytes) {
  const [first, second] = bytes;
  let encoding = "utf-8";
  if (second === 0 || (first === 0xff && second === 0xfe)) encoding = "utf-16le";
  if (first === 0 || (first === 0xfe && second === 0xff)) encoding = "utf-16be";
  let text;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    text = new TextDecoder("windows-1252").decode(bytes);
  }
  if (!text.includes("\0")) return text;
  throw refusal("not-a-text-file");
}
