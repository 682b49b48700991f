// What the kinds of screen are made of. A control only names its choice: seat.js makes it.

import { cardBack, cardFace } from "./cards.js";
import { html, patch } from "./dom.js";
import { gameArt } from "./game-art.js";
import { icon } from "./icons.js";

/** @import { Child } from "./dom.js" */
/** @import { Action, Context, View, Words } from "./types.js" */

const GLOBE = "⊕";
const ONE_LINE = 10; // letters. More may take two lines
const SPOKEN = "h2, p, .spoken";

/**
 * A kind's `mount`, from a function that draws all of it. Whatever is new is announced.
 * @template S
 * @param {(screen: S, words: Words) => Child[]} draw
 * @returns {(context: Context) => View<S>}
 */
export function drawnBy(draw) {
  return (context) => {
    const element = html("div.sheet");
    /** @type {string[]} */
    let said = [];
    /** @param {S} screen */
    function update(screen) {
      patch(element, draw(screen, context.words()));
      const texts = [...element.querySelectorAll(SPOKEN)].map(spoken);
      context.announce(texts.filter((each) => each && !said.includes(each)).join(". "));
      said = texts;
    }
    return { element, update };
  };
}

/** @param {Element} element */
function spoken(element) {
  const parts = element.matches(".spoken") ? [...element.children] : [element];
  return parts.map((part) => part.textContent).join(" ").trim();
}

/**
 * An element for words, or none if there are none.
 * @param {string} tag
 * @param {string} words
 */
export function text(tag, words) {
  return words !== "" && html(tag, {}, words.includes(GLOBE) && icon("globe"), withoutGlobe(words));
}

/**
 * Words in large print, which the style sheet sizes by the letters in their longest line.
 * @param {string} tag
 * @param {string} words
 */
export function large(tag, words) {
  const longestWord = Math.max(...words.split(" ").map((word) => word.length));
  const letters = Math.max(longestWord, Math.min(words.length, ONE_LINE), words.length / 2);
  return words !== "" && html(tag, { "data-key": words, "--letters": letters }, words);
}

/** @param {string} words */
export const withoutGlobe = (words) => words.replace(GLOBE, "").trim();

/**
 * @param {Action} action
 * @param {string} [sign]  an icon's name
 */
export function button({ name, label: words, role }, sign) {
  if (!name) return html("p.waiting", {}, words);
  return html(
    role === "main" ? "button.button.main" : "button.button",
    { type: "button", "data-key": name, "data-action": name },
    sign ? icon(sign) : words.includes(GLOBE) && icon("globe"),
    html("span", {}, withoutGlobe(words)),
  );
}

/**
 * A screen's buttons: the way on, or word that it is waiting, and then the others.
 * @param {Action[]} actions
 */
export function buttons(actions) {
  const rank = (/** @type {Action} */ { name, role }) => Number(Boolean(name) && role !== "main");
  const ranked = [...actions].sort((one, other) => rank(one) - rank(other));
  return html("div.actions", {}, ...ranked.map((action) => button(action)));
}

/**
 * The action that a plain arrow can stand for, and the rest.
 * @param {Action[]} actions
 * @param {Words} words
 * @returns {[Action | undefined, Action[]]}
 */
export function backAndOthers(actions, words) {
  const back = actions.find(({ label }) => label === words.back);
  return [back, actions.filter((action) => action !== back)];
}

/**
 * A title bar, with the way back where a phone has it, and the globe across from that.
 * @param {HTMLElement} heading
 * @param {Action} [back]
 * @param {Action} [language]
 */
export function bar(heading, back, language) {
  return html("div.bar", {}, back && roundButton(back, "back"), heading, language && roundButton(language, "globe"));
}

/**
 * @param {string} title
 * @param {string} [note]
 */
export function titles(title, note = "") {
  return html("div.titles", {}, text("h2", title), text("p.note", note));
}

/**
 * A game's picture and name, to head a screen.
 * @param {string} game
 * @param {string} title
 * @param {string} note
 * @param {Action} [change]  it makes them a button
 */
export function gameTitles(game, title, note, change) {
  const label = html("span.label", {}, title, change && icon("down"));
  const parts = [gameArt(game), html("span.about", {}, label, text("span.note", note))];
  const attributes = change && { type: "button", "data-action": change.name, "aria-description": change.label };
  return html("h2.titles", {}, html(change ? "button.game" : "span.game", attributes, ...parts));
}

/**
 * A button that is only a sign.
 * @param {Action} action
 * @param {string} sign
 */
export function roundButton({ name, label }, sign) {
  const named = { type: "button", "data-key": name, "data-action": name, "aria-label": withoutGlobe(label) };
  return html("button.round", named, icon(sign));
}

/**
 * The part of a screen that scrolls if it must, and so is one that a keyboard can reach.
 * @param {string} kind
 * @param {...Child} children
 */
export function body(kind, ...children) {
  return html("div.body", { tabindex: 0 }, html(`div.content.${kind}`, {}, ...children));
}

/** @param {[string, string][]} pairs */
export function figures(pairs) {
  const tiles = pairs.filter(([name, value]) => name || value).map(([name, value]) =>
    html("div.figure.spoken", {}, html("dt", {}, ...stressed(name)), html("dd", {}, ...stressed(value))));
  return tiles.length > 0 && html("dl.figures", {}, ...tiles);
}

/** @param {string} words  either half of a pair can hold a number, and the numbers stand out */
function stressed(words) {
  return words.split(/(\b\d+(?:[.,:]\d+)?\b)/).map((part, at) => (at % 2 ? html("b", {}, part) : part));
}

/** @param {[number, number]} wins */
export function score([mine, theirs]) {
  return html("p.score", {}, `${mine}–${theirs}`);
}

/** Paper that flies out once, from behind the words. */
export function confetti() {
  const piece = (/** @type {number} */ n) =>
    html("i", { "--turn": `${n * 137.5}deg`, "--reach": 18 + ((n * 7) % 11) * 4, "--n": n % 6 });
  return html("div.confetti", { "aria-hidden": "true" }, ...[...Array(42).keys()].map(piece));
}

/**
 * What a screen reader can skip.
 * @param {string} kind
 * @param {...Child} parts
 */
export function picture(kind, ...parts) {
  return html(`div.picture.${kind}`, { "aria-hidden": "true" }, ...parts);
}

/** @param {string} [card]  as in "7H". With none, a card's back */
export function shown(card) {
  return html("div.shown", {}, card ? cardFace({ rank: card[0], suit: card[1] }) : cardBack());
}

/** @param {...string} cards  empty for a back */
export function fan(...cards) {
  const middle = (cards.length - 1) / 2;
  return picture("fan", ...cards.map((card, place) => {
    const element = shown(card);
    element.style.setProperty("--from-middle", String(place - middle));
    return element;
  }));
}
