// A citation names a figure and the jail stay. Set any other switch that hides that figure.

import { all } from "./dom.js";

const cited = document.getElementById(location.hash.slice(1));
if (cited?.matches(".figures")) {
  const hiding = all("[data-when][hidden]").filter((part) => part.contains(cited));
  for (const { dataset } of hiding) all(`[data-choose="${dataset.when}"]`)[0]?.click();
  for (const fold of all(".figure__fold", cited)) fold.toggleAttribute("open", true);
  if (hiding.length) cited.scrollIntoView();
}
