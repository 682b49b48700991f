// A finished hand in figures.

import { html } from "./dom.js";
import { body, buttons, drawnBy, figures, large, score, text } from "./parts.js";

/** @import { ResultScreen } from "./types.js" */

export const mount = drawnBy((/** @type {ResultScreen} */ screen) => [
  body(
    "result",
    html("div.outcome", {}, large("h2", screen.headline), score(screen.wins)),
    text("p.line", screen.reason),
    figures(screen.figures),
    text("p.note", screen.note),
    text("p.saved", screen.status),
  ),
  buttons(screen.actions),
]);
