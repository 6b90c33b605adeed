// What every page runs. Each module sets itself up on the parts that it finds.

import "./choices.js";
import "./board.js";
import "./charts.js";
import "./matrix.js";
import "./scrolling.js";
import "./sorting.js";
import "./toolbar.js";
