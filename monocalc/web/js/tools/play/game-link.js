// A saved game in a link, after the `#`, which a browser sends to no server.
//
// It holds every move, the bots' too, so it replays the same game after they have changed.

import { InputError } from "../game/values.js";

export const LEAD = "#game=";

/**
 * @param {BlobPart} given
 * @param {CompressionStream} stream
 */
const through = (given, stream) => new Response(new Blob([given]).stream().pipeThrough(stream));

/** @param {string} text Of a saved game. */
export async function fragmentOf(text) {
  const bytes = new Uint8Array(await through(text, new CompressionStream("deflate")).arrayBuffer());
  const digits = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return LEAD + digits.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} fragment A message may have added a full stop or a bracket. */
export async function textIn(fragment) {
  try {
    const [digits = ""] = /^[\w-]*/.exec(fragment.slice(LEAD.length)) ?? [];
    const letters = atob(digits.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(letters, (letter) => letter.charCodeAt(0));
    return await through(bytes, new DecompressionStream("deflate")).text();
  } catch {
    throw new InputError("it was cut short, or it is damaged.");
  }
}
