// A picture for each game: its own colour, and the thing that sets it apart.

import { cardBack, cardFace, pen } from "./cards.js";
import { svg } from "./dom.js";

const GOLD = "#f6c453";
const IVORY = "#fffdf6";
const INK = "#1b2420";
const BOLT = "M57 4 37 28h11l-5 17 21-25H52Z";
const HAND = "M-13 8V-13a3.2 3.2 0 0 1 6.4 0V-3-19a3.3 3.3 0 0 1 6.6 0V-4-21a3.3 3.3 0 0 1 6.6 0"
  + "V-3-16a3.2 3.2 0 0 1 6.4 0V5l5-6a3.4 3.4 0 0 1 5.5 4L13 18c-3 4-7 6-12 6C-7 24-13 18-13 8Z";

/**
 * Each is a colour, and what is drawn on a square of 100.
 * @type {Record<string, [string, () => SVGElement[]]>}
 */
const PICTURES = {
  // A hand of cards, and a flash.
  speed: ["#d8434b", () => [
    card("6C", 29, 68, 30, -20), card("7H", 50, 64, 30), card("8S", 71, 68, 30, 20),
    svg("path", { d: BOLT, fill: GOLD, transform: "translate(0 3)", ...pen(INK, 1.5) }),
  ]],
  // Two piles between two side piles.
  "speed-classic": ["#3566c4", () => [
    card("", 22, 35, 27, -12), card("", 78, 35, 27, 12),
    card("QH", 33, 62, 33, -4), card("KS", 67, 62, 33, 4),
  ]],
  // Piles that grow from left to right.
  spit: ["#8450c2", () => ["AS", "2H", "3C"].flatMap((top, place) => {
    const x = 21 + place * 29;
    const under = [...Array(place * 2).keys()].map((depth) => card("", x, 30 + depth * 10, 26));
    return [...under, card(top, x, 30 + place * 20, 26)];
  })],
  // A hand comes down on the smaller pile.
  "spit-rounds": ["#e07b22", () => [
    ...[0, 1, 2, 3].map((depth) => card("", 26, 50 - depth * 4.5, 30, -6)),
    card("5D", 66, 45, 32, 8),
    svg("path", { d: "M52 15l-3-6M68 13V6M83 18l4-6", fill: "none", ...pen(IVORY, 3) }),
    svg("path", { d: HAND, fill: "#f9dcbb", transform: "translate(64 70) rotate(-14)", ...pen(INK, 1.5) }),
  ]],
  // A card races a stopwatch.
  sprint: ["#12909c", () => [
    card("AH", 32, 42, 34, -14),
    svg("path", { d: "M8 76h20M15 85h20M62 34v-8M55 25h14M81 42l4-4", fill: "none", ...pen(GOLD, 4.5) }),
    svg("circle", { cx: 62, cy: 61, r: 25, fill: IVORY, ...pen(GOLD, 5) }),
    svg("path", { d: "M62 61V42a19 19 0 0 1 16.5 9.500Z", fill: "#f3a9a4" }),
    svg("path", { d: "M62 61l15-8.5", ...pen(INK, 4) }),
  ]],
};

/**
 * Gives nothing for a name that has no picture.
 * @param {string} game
 */
export function gameArt(game) {
  if (!(game in PICTURES)) return undefined;
  const [colour, draw] = PICTURES[game];
  return svg(
    "svg.art",
    { viewBox: "0 0 100 100", "aria-hidden": "true", "data-key": game },
    svg("rect", { width: 100, height: 100, rx: 22, fill: colour }),
    svg("circle", { cx: 50, cy: 50, r: 43, fill: "#ffffff1f" }),
    ...draw(),
  );
}

/**
 * @param {string} name  as in "7H", or empty for a back
 * @param {number} x  of its middle
 * @param {number} y
 * @param {number} width
 * @param {number} [degrees]
 */
function card(name, x, y, width, degrees = 0) {
  const drawing = name ? cardFace({ rank: name[0], suit: name[1] }) : cardBack();
  const transform = `translate(${x} ${y}) rotate(${degrees}) scale(${width / 100}) translate(-50 -70)`;
  const shadow = svg("rect", { x: -2, y: 4, width: 104, height: 142, rx: 11, fill: "#0004" });
  return svg("g", { transform }, shadow, ...drawing.children);
}
