// Home: who you are, the game that is next, one main button, and the other ways in.

import { html } from "./dom.js";
import { gameArt } from "./game-art.js";
import { icon } from "./icons.js";
import { button, drawnBy, roundButton, text } from "./parts.js";

/** @import { Action, HomeScreen } from "./types.js" */

/**
 * Each action's place, and its picture or icon. To add one, give it a line here. A "way" starts a
 * match, and stands under the main button. There is room for three of those, and for five tiles.
 * @type {Record<string, ["who" | "corner" | "warning" | "way" | "tile", string]>}
 */
const PLACES = {
  name: ["who", "person"],
  language: ["corner", "globe"],
  menu: ["corner", "menu"],
  backups: ["warning", ""],
  friend: ["way", "people"],
  invite: ["way", "link"],
  rejoin: ["way", "play"],
  solo: ["way", "computer"],
  today: ["tile", "calendar"],
  game: ["tile", "cards"],
  sprint: ["tile", "sprint"],
  scores: ["tile", "trophy"],
  learn: ["tile", "book"],
};

/** @param {Action} action */
const placeOf = ({ name }) => PLACES[name] ?? ["tile", "on"];

export const mount = drawnBy((/** @type {HomeScreen} */ screen) => {
  const [main, ...others] = screen.actions;
  // An unfinished match, or the other player's, is not changed by choosing a game.
  const chooser = others.find(({ name, label }) => name === "game" && label === screen.title);
  /** @type {(place: string, draw: (action: Action, sign: string) => HTMLElement) => HTMLElement[]} */
  const placed = (place, draw) => others
    .filter((action) => action !== chooser && placeOf(action)[0] === place)
    .map((action) => draw(action, placeOf(action)[1]));
  /** @type {(action: Action, sign: string) => HTMLElement} */
  const way = (action, sign) => withNote(button(action, sign), action.name === "solo" ? screen.course : "");
  return [html(
    "div.home",
    {},
    html("div.top", {}, html("div.who", {}, ...placed("who", button)), ...placed("corner", roundButton)),
    html(
      "div.next",
      {},
      html("h2.wordmark", { translate: "no" }, "Speed", html("span", {}, "box")),
      nextGame(screen, chooser),
      text("p.happening", screen.news),
      screen.warning && html("div.warning", {}, text("p", screen.warning), ...placed("warning", button)),
    ),
    html(
      "div.ways-in",
      {},
      button({ ...main, role: "main" }, "play"),
      html("div.ways", {}, ...placed("way", way)),
      html("div.tiles", {}, ...placed("tile", tile)),
    ),
  )];
});

/**
 * Gives a button a second line, which is no part of its name.
 * @param {HTMLElement} element
 * @param {string} note
 */
function withNote(element, note) {
  if (!note) return element;
  element.setAttribute("aria-description", note);
  element.lastElementChild?.append(html("small", { "aria-hidden": "true" }, note));
  return element;
}

/**
 * The game that the main button leads to.
 * @param {HomeScreen} screen
 * @param {Action} [chooser]
 */
function nextGame({ game, title, players, terms }, chooser) {
  const label = html("span.label", {}, title, chooser && icon("down"));
  const about = html("span.about.spoken", {}, label, text("span.note", players), text("span.note.terms", terms));
  return chooser
    ? html("button.game", { type: "button", "data-action": chooser.name }, gameArt(game), about)
    : html("div.game", {}, gameArt(game), about);
}

/**
 * @param {Action} action
 * @param {string} sign
 */
function tile(action, sign) {
  const [label, ...notes] = action.label.split("\n");
  const element = button({ ...action, label });
  element.append(...notes.map((note) => html("small", {}, note)));
  element.prepend(gameArt(sign) ?? icon(sign));
  return element;
}
