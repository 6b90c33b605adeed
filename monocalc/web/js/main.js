// What every page runs. Each module sets itself up on the parts that it finds.

import "./files.js"; // first, since it notes the rows' order before a table is sorted
import "./base/choices.js";
import "./base/board.js";
import "./late.js";
import "./charts.js";
import "./matrix.js";
import "./scrolling.js";
import "./sorting.js";
import "./cited.js";

if (document.querySelector(".tools")) import("./share.js");
