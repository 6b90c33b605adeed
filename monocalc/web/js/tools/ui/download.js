// Files for the reader to keep.

import { element } from "../../base/dom.js";

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {string} name
 * @param {Record<string, unknown>} table
 */
export async function downloadToml(name, table) {
  const { stringify } = await import("../../../vendor/smol-toml/index.js");
  download(name, stringify(table));
}
