// Playing cards in large print, as SVG. They carry their own colours, and fill their parent.

import { FIGURE_LINE, FIGURES, GLYPHS, STAR, SUITS } from "./card-art.js";
import { svg } from "./dom.js";

/** @typedef {{rank: string, suit: string}} Card As printed. A joker is "JK", of suit "1" or "2". */

const IVORY = "#fffdf6";
const RED = "#c8102e";
const BLACK = "#16161d";
const GOLD = "#e9b334";
const BLUE = "#23458c";
const DRAW_AHEAD_MS = 30;
const GLYPH_GAP = 12;
const WIDEST_RANK = 42;
const UNDERLINED = ["6", "9"]; // each is the other, upside down

/** @type {Map<string, SVGElement>} A copy is several times quicker than a new drawing. */
const drawn = new Map();

const undrawn = "A 2 3 4 5 6 7 8 9 10 J Q K"
  .split(" ")
  .flatMap((rank) => Object.keys(SUITS).map((suit) => ({ rank, suit })));

/** @param {string} name @param {() => SVGElement} draw */
function copyOf(name, draw) {
  const card = drawn.get(name) ?? draw();
  drawn.set(name, card);
  return /** @type {SVGElement} */ (card.cloneNode(true));
}

/** @param {Card} card */
export const cardFace = (card) => copyOf(card.rank + card.suit, () => face(card));

/**
 * A pile's card has a second print, for two who face each other across it: each sees one end.
 * @param {Card} card
 */
export const pileFace = (card) => copyOf(`pile ${card.rank}${card.suit}`, () => face(card, true));

/** Draws the deck a card at a time, so that no play has to wait for a drawing. */
export function drawAhead() {
  const card = undrawn.pop();
  if (!card) return;
  cardFace(card);
  pileFace(card);
  setTimeout(drawAhead, DRAW_AHEAD_MS);
}

export const cardBack = () => copyOf("back", back);

/** @param {Card} card */
function face({ rank, suit }, hasEnd = false) {
  const isRed = "DH1".includes(suit);
  const ink = isRed ? RED : BLACK;
  /** @type {(d: string, x: number, y: number, size: number) => SVGElement} */
  const pip = (d, x, y, size) =>
    svg("path", { d, fill: ink, transform: `translate(${x} ${y}) scale(${size / 100})` });
  const index =
    rank === "JK"
      ? [pip(STAR, 7, 8, 42), pip(STAR, 65, 12, 27)]
      : [printedRank(rank, ink), pip(SUITS[suit], 62, 13, 31)];
  const picture =
    rank in FIGURES ? figure(FIGURES[rank], isRed ? RED : BLUE) : pip(SUITS[suit], 17, 65, 66);
  if (!hasEnd) return blank(picture, ...index);
  const end = svg("g.card-end", { transform: "translate(0 66)" }, ...index.map((each) => each.cloneNode(true)));
  return blank(svg("g.card-whole", {}, picture, ...index), end);
}

function back() {
  let lattice = "";
  for (let y = 12; y < 126; y += 14.5) {
    for (let x = 18; x < 90; x += 16) lattice += `M${x} ${y}l6 7.25-6 7.25-6-7.25Z`;
  }
  return blank(
    svg("rect", { x: 6, y: 6, width: 88, height: 128, rx: 5, fill: "#8e1c2e" }),
    svg("path", { d: lattice, fill: "#ad3443" }),
    svg("circle", { cx: 50, cy: 70, r: 24, fill: "#6d1222", ...pen(GOLD, 2.5) }),
    svg("path", { d: "M55 52 38 73h10l-3 15 17-21H52Z", fill: GOLD }),
  );
}

/** @param {SVGElement[]} print */
function blank(...print) {
  const paper = { x: 0.5, y: 0.5, width: 99, height: 139, rx: 9, fill: IVORY, stroke: "#b9b39f" };
  const frame = { viewBox: "0 0 100 140", width: "100%", class: "card", "aria-hidden": "true" };
  return svg("svg", frame, svg("rect", paper), ...print);
}

/** @param {string} rank @param {string} ink */
function printedRank(rank, ink) {
  let x = 0;
  const glyphs = [...rank].map((letter) => {
    const [width, d] = GLYPHS[letter];
    const glyph = svg("path", { d, transform: `translate(${x})` });
    x += width + GLYPH_GAP;
    return glyph;
  });
  if (UNDERLINED.includes(rank)) glyphs.push(svg("path", { d: "M1 49.5h23", "stroke-width": 4 }));
  const squeeze = Math.min(1, WIDEST_RANK / (x - GLYPH_GAP));
  const transform = `translate(${rank.length > 1 ? 11 : 14} 13) scale(${squeeze} 1)`;
  return svg("g", { ...pen(ink, 7.5), fill: "none", transform }, ...glyphs);
}

/** @param {import("./card-art.js").Figure} parts @param {string} robe */
function figure(parts, robe) {
  const paths = parts.map(([d, fill]) => svg("path", { d, fill: fill || robe }));
  return svg("g", pen(FIGURE_LINE, 1.3), ...paths);
}

/** @param {string} stroke @param {number} width */
export function pen(stroke, width) {
  return { stroke, "stroke-width": width, "stroke-linecap": "round", "stroke-linejoin": "round" };
}
