// One thing, said large.

import { bracket } from "./bracket.js";
import { badge, light } from "./outcome.js";
import { body, buttons, confetti, drawnBy, fan, large, text } from "./parts.js";
import { paused } from "./pause.js";
import { stars } from "./stars.js";

/** @import { PosterScreen } from "./types.js" */

export const mount = drawnBy((/** @type {PosterScreen} */ screen, words) => {
  const { emblem } = screen;
  if (emblem === "pause") return paused(screen, words);
  const occasion = emblem === "cards" ? "" : emblem;
  return [
    occasion && light(occasion),
    (screen.burst || emblem === "best") && confetti(),
    body(
      occasion ? `poster.${occasion}` : "poster",
      occasion && badge(occasion),
      screen.stars !== null && stars(screen.stars, words, "large"),
      emblem === "cards" && fan("", "", ""),
      text("p.above", screen.above),
      large("h2.headline", screen.headline),
      text("p.line", screen.line),
      text("p.note", screen.note),
      bracket(screen.bracket, words),
    ),
    buttons(screen.actions),
  ];
});
