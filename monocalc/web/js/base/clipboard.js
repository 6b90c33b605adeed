// Copying text, in a way that every browser allows.

/**
 * Safari lets a page copy only during the press, so call this at once, with a promise if need be.
 * @param {string | Promise<string>} text
 */
export async function copyText(text) {
  if (!navigator.clipboard) throw new Error("this browser copies only on an https address.");
  if (!window.ClipboardItem) return navigator.clipboard.writeText(await text); // Firefox before 127
  const blob = Promise.resolve(text).then((ready) => new Blob([ready], { type: "text/plain" }));
  return navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
}
