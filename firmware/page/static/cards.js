// Playing cards in large print, as SVG. They carry their own colours, and fill their parent.

import { FIGURE_LINE, FIGURES, GLYPHS, STAR, SUITS } from "./card-art.js";
import { svg } from "./dom.js";
import { placed } from "./outlines.js";

/** @typedef {{rank: string, suit: string}} Card As printed. A joker is "JK", of suit "1" or "2". */

const IVORY = "#fffdf6";
const RED = "#c8102e";
const BLACK = "#16161d";
const GOLD = "#e9b334";
const BLUE = "#23458c";
const DRAW_AHEAD_MS = 30;
const GLYPH_GAP = 12;
const WIDEST_RANK = 42;
const SECOND_PRINT = 66; // how far down the card it is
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
  const isFigure = rank in FIGURES;
  const pip = isFigure ? "" : placed(SUITS[suit], 17, 65, 0.66);
  const whole = index({ rank, suit }, ink, 0, pip);
  if (isFigure) whole.unshift(figure(FIGURES[rank], isRed ? RED : BLUE));
  if (!hasEnd) return blank(...whole);
  const end = index({ rank, suit }, ink, SECOND_PRINT);
  for (const each of whole) each.classList.add("card-whole");
  for (const each of end) each.classList.add("card-end");
  return blank(...whole, ...end);
}

/**
 * The rank and the small suit, in as few elements as can be.
 * @param {Card} card @param {string} ink @param {number} top
 * @param {string} [pip]  another outline to fill with the same ink
 */
function index({ rank, suit }, ink, top, pip = "") {
  /** @param {string} d */
  const filled = (d) => svg("path", { d: d + pip, fill: ink });
  if (rank === "JK") return [filled(placed(STAR, 7, top + 8, 0.42) + placed(STAR, 65, top + 12, 0.27))];
  return [filled(placed(SUITS[suit], 62, top + 13, 0.31)), ...printedRank(rank, ink, top + 13)];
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

/** @param {string} rank @param {string} ink @param {number} top */
function printedRank(rank, ink, top) {
  let x = 0;
  let glyphs = "";
  for (const letter of rank) {
    const [width, d] = GLYPHS[letter];
    glyphs += placed(d, x, 0);
    x += width + GLYPH_GAP;
  }
  const squeeze = Math.min(1, WIDEST_RANK / (x - GLYPH_GAP));
  /** @type {(d: string, width: number) => SVGElement} */
  const stroked = (d, width) =>
    svg("path", { d: placed(d, rank.length > 1 ? 11 : 14, top, squeeze, 1), fill: "none", ...pen(ink, width) });
  const print = [stroked(glyphs, 7.5)];
  if (UNDERLINED.includes(rank)) print.push(stroked("M1 49.5h23", 4));
  return print;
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
