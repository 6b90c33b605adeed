// The course's code scrolls sideways on a phone, so a keyboard must be able to reach it.

import { all } from "../dom.js";

for (const code of all(".highlight code")) code.tabIndex = 0;
