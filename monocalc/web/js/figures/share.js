// A figure's Share menu. The page holds its downloads and citation, and this adds the buttons.

import { linkTo } from "../base/choices.js";
import { copyText } from "../base/clipboard.js";
import { all, closeOnEscape, element, on, one, save } from "../base/dom.js";
import { fetched, reordered } from "./files.js";
import { readersOrder, sortOf } from "./sorting.js";

const EMBED_WIDTH = 640;
const EMBED_SLACK = 16; // pixels, for a reader whose fonts are larger
const COPIED_FORMATS = { Markdown: ".md.txt", LaTeX: ".tex" };

/** @param {Element} part */
const figureOf = (part) => /** @type {HTMLElement} */ (part.closest(".figure"));

/**
 * Run a tool, and say beside it how that went.
 * @param {Element} tool
 * @param {() => Promise<string>} work
 */
async function report(tool, work) {
  const status = one(".tools__status", figureOf(tool));
  status.textContent = "";
  tool.parentElement?.append(status);
  status.textContent = await work().catch((error) => `That did not work: ${error.message}`);
}

/**
 * @param {string} label
 * @param {() => Promise<string>} work It says what it did.
 */
function button(label, work) {
  const made = element("button", { type: "button" }, label);
  made.addEventListener("click", () => report(made, work));
  return made;
}

/**
 * @param {string} what
 * @param {string | Promise<string>} text
 */
async function copy(what, text) {
  await copyText(text);
  return `Copied the ${what}.`;
}

/** @type {(legend: string, ...tools: Node[]) => HTMLElement} */
const group = (legend, ...tools) =>
  element("fieldset", {}, element("legend", {}, legend), ...tools);

/**
 * The iframe for an article, as high as this site's copy of the embed turns out to be.
 * @param {string} src
 * @param {string} publicAddress
 */
async function embedCode(src, publicAddress) {
  const style = `position:fixed;visibility:hidden;width:${EMBED_WIDTH}px;height:3000px;border:0`;
  const trial = document.body.appendChild(element("iframe", { src, style }));
  await new Promise((loaded) => trial.addEventListener("load", loaded));
  const embed = trial.contentDocument;
  await embed?.fonts.ready;
  const [title, height] = [embed?.title, embed?.querySelector(".figure")?.clientHeight];
  trial.remove();
  if (!title || !height) throw new Error("the embed could not be loaded.");
  return element("iframe", {
    src: publicAddress,
    title,
    width: `${EMBED_WIDTH}`,
    height: `${height + EMBED_SLACK}`,
    style: "max-width:100%;border:0",
  }).outerHTML;
}

/**
 * An address, with what the reader has done to the menu's figure.
 * @param {string} address
 * @param {HTMLElement} menu
 */
function asShown(address, menu) {
  const [url, figure] = [new URL(address, location.href), figureOf(menu)];
  url.searchParams.delete("sort");
  if (sortOf(figure)) url.searchParams.set("sort", sortOf(figure));
  if (figure.matches(".figure--fractions")) url.searchParams.set("as", "fraction");
  return url.href;
}

/** @param {HTMLElement} menu */
function linkTools(menu) {
  const anchor = figureOf(menu).parentElement?.id ?? "";
  const link = button("Copy link", () => copy("link", asShown(linkTo(anchor), menu)));
  const { embed, embedAt } = menu.dataset;
  if (!embed) return group("Link", link);

  const shown = element("samp");
  // It is shown too, for a browser that refuses to copy.
  const showCode = async () => {
    const text = await embedCode(asShown(embed, menu), asShown(embedAt ?? embed, menu));
    shown.textContent = text;
    preview.after(shown);
    return text;
  };
  const code = button("Copy embed code", () => copy("embed code", showCode()));
  const preview = element("a", { href: embed, target: "_blank" }, "See the embed");
  for (const type of ["pointerdown", "click"]) {
    preview.addEventListener(type, () => preview.setAttribute("href", asShown(embed, menu)));
  }
  return group("Link to it, or embed it in your own page", link, code, preview);
}

/** @param {HTMLElement} menu */
function pictureTools(menu) {
  const tools = ["PNG", "SVG"].map((format) =>
    button(format, async () => {
      const { picture } = await import("./export.js");
      const name = `${menu.dataset.name}.${format.toLowerCase()}`;
      save(await picture(figureOf(menu), format), name);
      return `Saved ${name}.`;
    }),
  );
  return group("Save a picture, with its title and source", ...tools);
}

/**
 * A file of a group, in the reader's order if the group is the table that is shown.
 * @param {HTMLElement} files
 * @param {string} address
 */
async function asSorted(files, address) {
  const order = files.dataset.files === "shown" && readersOrder(figureOf(files));
  const text = await fetched(address);
  const sorted = order ? reordered(text, address, order) : text;
  return { text: sorted ?? text, note: sorted ? "" : " Its rows are not in your order." };
}

/** @param {HTMLElement} files */
function copyTools(files) {
  const csv = one("a", files).getAttribute("href") ?? "";
  return Object.entries(COPIED_FORMATS).map(([format, ending]) =>
    button(`Copy ${format}`, async () => {
      const file = asSorted(files, csv.replace(/\.csv$/, ending));
      const text = file.then(({ text }) => text);
      return (await copy(format, text)) + (await file).note;
    }),
  );
}

/** @param {HTMLElement} menu */
function furnish(menu) {
  const list = one(".tools__menu", menu);
  list.prepend(linkTools(menu), ...(menu.dataset.name ? [pictureTools(menu)] : []));
  for (const files of all("[data-files]:not([data-files=exact])", menu)) {
    files.append(...copyTools(files));
  }
  for (const text of all("[data-text]", menu)) {
    const what = text.dataset.text ?? "";
    text.after(button(`Copy ${what}`, () => copy(what, text.textContent ?? "")));
  }
  list.append(element("div", { class: "tools__status", role: "status" }));
}

export function start() {
  for (const menu of all("details.tools")) {
    if (menu.hasAttribute("open")) furnish(menu);
    else menu.addEventListener("toggle", () => furnish(menu), { once: true });
  }

  on("click", "[data-files=shown] a", (link, event) => {
    if (!readersOrder(figureOf(link))) return;
    event.preventDefault();
    report(link, async () => {
      const { href, download, parentElement } = /** @type {HTMLAnchorElement} */ (link);
      const { text, note } = await asSorted(parentElement ?? link, href);
      save(new Blob([text]), download);
      return `Saved ${download}.${note}`;
    });
  });

  closeOnEscape(".tools");
}
