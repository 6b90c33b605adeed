// What a figure runs on a page of its own.

import * as choices from "./base/choices.js";
import * as board from "./figures/board.js";
import * as charts from "./figures/charts.js";
import * as fractions from "./figures/fractions.js";
import * as matrix from "./figures/matrix.js";
import * as sorting from "./figures/sorting.js";

export function start() {
  for (const part of [choices, board, charts, matrix, sorting]) part.start();
  if (document.querySelector("[data-files=exact]")) fractions.start();
}
