// A citation names a figure and the jail stay. Set any other switch that hides that figure.

import { all } from "./base/dom.js";
import { isReturn } from "./base/memory.js";

const cited = document.getElementById(location.hash.slice(1));
// A reader who comes back finds their own choices instead.
if (cited?.matches(".figures") && !isReturn) {
  const hiding = all("[data-when][hidden]").filter((part) => part.contains(cited));
  for (const { dataset } of hiding) all(`[data-choose="${dataset.when}"]`)[0]?.click();
  for (const fold of all(".figure__fold", cited)) fold.toggleAttribute("open", true);
  if (hiding.length) cited.scrollIntoView();
}
