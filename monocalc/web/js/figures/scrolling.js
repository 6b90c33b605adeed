// Boxes that scroll or fold: let a keyboard reach them, show when a table goes on, and keep
// the reader's place in them.

import { all } from "../base/dom.js";
import { memoryOf } from "../base/memory.js";

const SCROLLING = ".figure__scroll";
const FOLD = ".figure__fold, .md-content details:not(.figures *, .tool *)";

export function start() {
  // Material wraps each Markdown table in its box once the page has loaded.
  addEventListener("load", () => {
    for (const box of all(".md-typeset__scrollwrap, .md-typeset pre > code")) box.tabIndex = 0;
  });

  for (const box of all(SCROLLING)) {
    const place = memoryOf(box, SCROLLING);
    const hint = () => {
      const beyond = box.scrollWidth - box.clientWidth - box.scrollLeft;
      box.classList.toggle("figure__scroll--more", beyond > 1);
    };
    box.addEventListener("scroll", () => {
      if (box.clientWidth) place.set({ left: box.scrollLeft, top: box.scrollTop });
      hint();
    });
    // A hidden box cannot be scrolled, so it catches up when it is shown.
    new ResizeObserver(() => {
      box.scrollTo(place.get());
      hint();
    }).observe(box);
  }

  for (const fold of /** @type {HTMLDetailsElement[]} */ (all(FOLD))) {
    const isOpen = memoryOf(fold, FOLD, follow);
    function follow() {
      fold.open = isOpen.get() ?? fold.open;
    }
    fold.addEventListener("toggle", () => isOpen.set(fold.open));
    follow();
  }
}
