// Material wraps each Markdown table in a box that can scroll. Let a keyboard scroll it too.

import { all } from "./dom.js";

addEventListener("load", () => {
  for (const box of all(".md-typeset__scrollwrap")) box.tabIndex = 0;
});
