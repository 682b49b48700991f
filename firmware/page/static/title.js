// The title: the game's name, and the ways in.

import { html } from "./dom.js";
import { body, button, drawnBy, fan, text } from "./parts.js";

/** @import { Action, TitleScreen } from "./types.js" */

/** @type {Record<string, string>} */
const SIGNS = { friend: "people", solo: "computer", learn: "book", menu: "menu", scores: "trophy", add: "more" };
const WAYS_TO_PLAY = ["play", "resume", "friend", "solo"];

export const mount = drawnBy((/** @type {TitleScreen} */ { game, players, actions }) => [
  body(
    "title",
    fan("5C", "6D", "7S", "8H", "9S"),
    html("h2.wordmark", { translate: "no" }, "Speed", html("span", {}, "box")),
    html("div.billing", {}, text("p.game", game), text("p.note", players)),
  ),
  html("div.actions", {}, ...actions.map(way)),
]);

/** @param {Action} action */
function way(action) {
  const element = button(action, action.role === "main" ? "play" : SIGNS[action.name]);
  element.classList.add(WAYS_TO_PLAY.includes(action.name) ? "way" : "tile");
  return element;
}
