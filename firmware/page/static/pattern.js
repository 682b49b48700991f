// The button test: which of the seven each key or gamepad button is, and how often it has come.

import { html } from "./dom.js";
import { bar, body, drawnBy } from "./parts.js";

/** @import { PatternScreen } from "./types.js" */

const MARKS = "12345◀▶";

export const mount = drawnBy((/** @type {PatternScreen} */ { buttons }, words) => [
  bar(words.buttonTest, words.tryKeys, { name: "back", label: words.back, role: "back" }),
  body("pattern", html("dl.lamps", {}, ...buttons.map(({ down, presses }, button) =>
    html("div.spoken", { "data-down": down }, html("dt", {}, MARKS[button]), html("dd", {}, `${presses}`))))),
]);
