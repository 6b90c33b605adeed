// Boxes that scroll sideways: let a keyboard reach them, and show when a table goes on.

import { all } from "./dom.js";

// Material wraps each Markdown table in its box once the page has loaded.
addEventListener("load", () => {
  for (const box of all(".md-typeset__scrollwrap, .md-typeset pre > code")) box.tabIndex = 0;
});

for (const box of all(".figure__scroll")) {
  const hint = () => {
    const beyond = box.scrollWidth - box.clientWidth - box.scrollLeft;
    box.classList.toggle("figure__scroll--more", beyond > 1);
  };
  box.addEventListener("scroll", hint);
  new ResizeObserver(hint).observe(box);
}
