// Rows to touch. The cursor is for keys and gamepads, and shows only while one is in use.

import { html, worded } from "./dom.js";
import { icon } from "./icons.js";
import { bar, body, buttons, drawnBy, text, withoutGlobe } from "./parts.js";

/** @import { Context, ListScreen, Row, View, Words } from "./types.js" */

const BY_TOUCH = ["back", "up", "down", "choose", "next", "previous"];

const mountRows = drawnBy((/** @type {ListScreen} */ { title, rows, cursor, actions }, words) => [
  bar(title, "", actions.find(({ name }) => name === "back")),
  body("list", html("ul.rows", {}, ...rows.map((row, at) => item(row, at === cursor, words)))),
  buttons(actions.filter(({ name }) => !BY_TOUCH.includes(name))),
]);

/**
 * @param {Context} context
 * @returns {View<ListScreen>}
 */
export function mount(context) {
  const view = mountRows(context);
  /** @type {Row | undefined} */
  let before;
  /** @param {ListScreen} screen */
  function update(screen) {
    view.update(screen);
    const row = screen.rows[screen.cursor];
    if (before && (row.key !== before.key || row.value !== before.value)) {
      context.announce([row.label, row.value, row.note].filter(Boolean).join(", "));
    }
    if (row.key !== before?.key) {
      view.element.querySelector("[data-cursor]")?.scrollIntoView({ block: "nearest" });
    }
    before = row;
  }
  return { ...view, update };
}

/**
 * @param {Row} row
 * @param {boolean} isAtCursor
 * @param {Words} words
 */
function item({ key, label, value, note, does }, isAtCursor, words) {
  const about = html("span.about", {}, text("span.label", label), text("span.note", note));
  /** @param {string} action */
  const doing = (action) => ({ "data-action": action, "data-value": key });
  /** @type {(action: string, sign: string) => HTMLElement} */
  const step = (action, sign) => {
    const name = worded(words[action], { label: withoutGlobe(label) });
    return html("button.round", { type: "button", "aria-label": name, ...doing(action) }, icon(sign));
  };
  const shown = text("span.value", value);
  const rows = {
    "": () => html("div.row.fact", {}, about, shown),
    choose: () => html("button.row", { type: "button", ...doing("choose") }, about, shown, icon("on")),
    step: () => html("div.row.steps", doing("next"), about,
      html("span.stepper", {}, step("previous", "back"), shown, step("next", "on"))),
  };
  return html("li", { "data-key": key, "data-cursor": isAtCursor }, rows[does]());
}
