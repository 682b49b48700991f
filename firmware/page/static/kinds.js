// The view for each kind of screen in firmware/app/screens.py, but for those of the box's hardware.

import { mount as chart } from "./chart.js";
import { mount as course } from "./course.js";
import { mount as deal } from "./deal.js";
import { mount as dialog } from "./dialog.js";
import { mount as entry } from "./entry.js";
import { mount as home } from "./home.js";
import { mount as list } from "./list.js";
import { mount as poster } from "./poster.js";
import { mount as result } from "./result.js";
import { mount as table } from "./table.js";
import { mount as versus } from "./versus.js";

/** @import { Kinds } from "./types.js" */

/** @type {Kinds} */
export const KINDS = {
  chart, course, deal, dialog, entry, home, list, poster, result, table, versus,
};
