// A finished hand in figures.

import { html } from "./dom.js";
import { light, outcome } from "./outcome.js";
import { body, buttons, drawnBy, figures, score, text } from "./parts.js";
import { stars } from "./stars.js";

/** @import { ResultScreen } from "./types.js" */

export const mount = drawnBy((/** @type {ResultScreen} */ screen, words) => [
  light(screen.emblem),
  body(
    "result",
    outcome(screen.emblem, screen.headline, screen.figure, text("p.reason", screen.reason)),
    html(
      "div.details",
      {},
      screen.stars === null ? score(screen.wins) : stars(screen.stars, words, "large"),
      figures(screen.figures),
      html("div.small-print", {}, text("p.note", screen.note), text("p.saved", screen.status)),
    ),
  ),
  buttons(screen.actions),
]);
