// Three stars, of which those that are earned are filled.

import { html, worded } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Words } from "./types.js" */

const PLACES = [0, 1, 2];

/**
 * @param {number} count
 * @param {Words} words
 */
export const starsInWords = (count, words) => worded(words.stars, { count });

/**
 * @param {number} count
 * @param {Words} words
 * @param {string} [size]  "large" ones pop in, one after another
 */
export function stars(count, words, size = "small") {
  const star = (/** @type {number} */ place) =>
    html(place < count ? "i.earned" : "i", { "--n": place }, icon("star"));
  return html(`span.star-row.${size}`, { role: "img", "aria-label": starsInWords(count, words) }, ...PLACES.map(star));
}
