// One thing, said large.

import { bracket } from "./bracket.js";
import { icon } from "./icons.js";
import { body, buttons, confetti, drawnBy, fan, large, picture, text } from "./parts.js";

/** @import { PosterScreen } from "./types.js" */

const EMBLEMS = {
  "": () => undefined,
  stars: () => picture("emblem.stars", icon("star"), icon("star"), icon("star")),
  crown: () => picture("emblem.crown", icon("crown")),
  pause: () => picture("emblem.paused", icon("pause")),
  cards: () => fan("", "", ""),
};

export const mount = drawnBy((/** @type {PosterScreen} */ screen, words) => [
  screen.burst && confetti(),
  body(
    "poster",
    EMBLEMS[screen.emblem || (screen.burst ? "stars" : "")](),
    text("p.above", screen.above),
    large("h2.headline", screen.headline),
    text("p.line", screen.line),
    text("p.note", screen.note),
    bracket(screen.bracket, words),
  ),
  buttons(screen.actions),
]);
