// A notice or a question, on a card.

import { html } from "./dom.js";
import { body, button, drawnBy, text } from "./parts.js";

/** @import { DialogScreen } from "./types.js" */

export const mount = drawnBy((/** @type {DialogScreen} */ screen) => {
  // They keep their order, since the arrow keys move the mark from one to the next.
  const answers = screen.actions.map((action) => button(action));
  const words = html("div.words", {}, text("h2", screen.title), text("p", screen.body));
  return [body("dialog", html("div.paper", {}, words, html("div.answers", {}, ...answers)))];
});
