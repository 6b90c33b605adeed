// The menu of editions. Its links lead to this page of each, with the reader's choices.

import { linkTo } from "./base/choices.js";
import { all, closeOnEscape, one } from "./base/dom.js";

export function start() {
  const menu = /** @type {HTMLDetailsElement} */ (one(".editions"));

  function carryChoices() {
    const { search, hash } = new URL(linkTo(location.hash));
    for (const link of all("a", menu)) Object.assign(link, { search, hash });
  }

  menu.addEventListener("click", carryChoices);
  document.addEventListener("monocalc:choice", carryChoices);
  carryChoices();

  document.addEventListener("click", ({ target }) => {
    if (target instanceof Node && !menu.contains(target)) menu.open = false;
  });
  closeOnEscape(".editions");
}
