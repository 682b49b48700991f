// How a hand, a match or a sprint ended: its badge, and the light behind it.

import { html } from "./dom.js";
import { icon } from "./icons.js";
import { large, picture, text } from "./parts.js";

/** @import { Child } from "./dom.js" */
/** @import { Mood } from "./types.js" */

/** @typedef {Mood | "match" | "crown"} Occasion */

const SIGNS = { win: "tick", loss: "thumb", tie: "equal", best: "bolt", done: "flag", match: "trophy", crown: "crown" };

/**
 * The light that fills a screen: gold rays for a win, and a quiet blue for a loss.
 * @param {Occasion} occasion
 */
export function light(occasion) {
  return picture(`light.${occasion}`);
}

/** @param {Occasion} occasion */
export function badge(occasion) {
  return picture(`badge.${occasion}`, icon(SIGNS[occasion]));
}

/**
 * The head of a result: who won, and the one figure that matters. `.honours` is a row, which has
 * room for more than the badge.
 * @param {Mood} mood
 * @param {string} headline
 * @param {string} figure
 * @param {...Child} more
 */
export function outcome(mood, headline, figure, ...more) {
  return html(
    `div.outcome.${mood}`,
    {},
    html("div.honours", {}, badge(mood)),
    text("h2", headline),
    large(headline ? "p.chief" : "h2.chief", figure),
    ...more,
  );
}
