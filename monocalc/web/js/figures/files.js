// A table's files: fetched, and put in the order that the reader has sorted.

/**
 * The lines of a file that are rows of its table, by the file's last ending. LaTeX goes through
 * the rows again for each page's width of columns.
 * @type {Record<string, RegExp>}
 */
const ROWS = {
  csv: /(?<=\n).+/g,
  json: /(?<=^ {2})\{.*\}/gm,
  txt: /(?<=^\|[-:| ]+\n(?:\|.*\n)*)\|.*/gm,
  tex: /(?<=\\\\\n\\hline\n(?:.*\\\\\n)*).*\\\\$/gm,
};
const LATEX_HEADINGS = /(?<=^\\begin\{tabular\}.*\n\\hline\n)[\s\S]*?(?=\\hline)/gm;

/** @param {string} address */
export async function fetched(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} could not be fetched.`);
  // A CSV must keep the mark that tells a spreadsheet its encoding.
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(await response.arrayBuffer());
}

/**
 * A file's text with its rows in this order. Null if a row takes several lines, as long text
 * does in LaTeX.
 * @param {string} text
 * @param {string} address
 * @param {number[]} order
 */
export function reordered(text, address, order) {
  const pattern = ROWS[address.split(".").at(-1) ?? ""];
  const rows = text.match(pattern) ?? [];
  const passes = new Set(text.match(LATEX_HEADINGS)).size || 1;
  if (rows.length !== passes * order.length) return null;
  const moved = rows.map((_, at) => rows[at - (at % order.length) + order[at % order.length]]);
  return text.replace(pattern, () => moved.shift() ?? "");
}
