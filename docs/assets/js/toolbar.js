// The tools under a table or chart.

import { linkTo } from "./choices.js";
import { all, on, one } from "./dom.js";

/** @param {HTMLElement} button */
const figureOf = (button) => /** @type {HTMLElement} */ (button.closest(".figure"));

/**
 * Run a tool, and say beside it how that went.
 * @param {HTMLElement} button
 * @param {string} done
 * @param {() => Promise<unknown>} work
 */
async function report(button, done, work) {
  const status = one(".tools__status", figureOf(button));
  try {
    await work();
    status.textContent = done;
  } catch (error) {
    status.textContent = `That failed: ${error instanceof Error ? error.message : error}`;
  }
}

/**
 * Safari lets a page copy only during the press, so the clipboard is handed a promise.
 * @param {string | Promise<string>} text
 */
async function copy(text) {
  if (!navigator.clipboard) throw new Error("this browser copies only on an https address.");
  const blob = Promise.resolve(text).then((ready) => new Blob([ready], { type: "text/plain" }));
  await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
}

/** @param {string} address */
async function download(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} could not be fetched.`);
  return response.text();
}

on("click", "[data-copy-file]", (button) =>
  report(button, `Copied as ${button.textContent}`, () =>
    copy(download(button.dataset.copyFile ?? "")),
  ),
);
on("click", "[data-copy-link]", (button) =>
  report(button, "Link copied", () => copy(linkTo(figureOf(button).parentElement?.id ?? ""))),
);
on("click", "[data-copy-text]", (button) =>
  report(button, "Copied", () => copy(button.previousElementSibling?.textContent ?? "")),
);
on("click", "[data-export]", (button) =>
  report(button, "Saved", async () => {
    const { saveChart } = await import("./export.js");
    await saveChart(figureOf(button), button.dataset.export ?? "svg");
  }),
);

// A citation names a figure and the jail stay. Set any other switch that hides that figure.
const cited = document.getElementById(location.hash.slice(1));
if (cited?.matches(".figures")) {
  const hiding = all("[data-when][hidden]").filter((part) => part.contains(cited));
  for (const { dataset } of hiding) all(`[data-choose="${dataset.when}"]`)[0]?.click();
  for (const fold of all(".figure__fold", cited)) fold.toggleAttribute("open", true);
  if (hiding.length) cited.scrollIntoView();
}
