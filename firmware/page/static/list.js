// Rows to touch. The cursor is for keys and gamepads, and shows only while one is in use.

import { html, worded } from "./dom.js";
import { gameArt } from "./game-art.js";
import { icon } from "./icons.js";
import { bar, body, buttons, drawnBy, text, titles, withoutGlobe } from "./parts.js";

/** @import { Attributes, Child } from "./dom.js" */
/** @import { Context, ListScreen, Row, View, Words } from "./types.js" */

const BY_TOUCH = ["back", "up", "down", "choose", "next", "previous"];

const mountRows = drawnBy((/** @type {ListScreen} */ { title, rows, cursor, actions }, words) => {
  const listed = rows.filter(({ does }) => does !== "go").flatMap((row) => [
    row.heading && html("li.heading", { "data-key": row.key }, html("h3", {}, row.heading)),
    html("li", { "data-key": row.key, "data-cursor": row === rows[cursor] }, item(row, words)),
  ]);
  const foot = buttons(actions.filter(({ name }) => !BY_TOUCH.includes(name)));
  foot.prepend(...rows.filter(({ does }) => does === "go").map((row) => wayOn(row, row === rows[cursor])));
  return [
    bar(titles(title), actions.find(({ name }) => name === "back")),
    body("list", html("ul.rows", {}, ...listed)),
    foot,
  ];
});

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
 * What makes an element do an action to a row.
 * @param {string} action
 * @param {Row} row
 */
const doing = (action, { key }) => ({ "data-action": action, "data-value": key });

/**
 * @param {Row} row
 * @param {Words} words
 */
function item(row, words) {
  const { label, value, note, picture } = row;
  const about = [
    picture && (gameArt(picture) ?? html("span.sign", {}, icon(picture))),
    html("span.about", {}, text("span.label", picture ? withoutGlobe(label) : label), text("span.note", note)),
  ];
  const shown = text("span.value", value);
  /** @type {(state: Attributes, ...after: Child[]) => HTMLElement} */
  const whole = (state, ...after) =>
    html("button.row", { type: "button", ...doing("choose", row), ...state }, ...about, ...after);
  /** @type {(action: string, sign: string) => HTMLElement} */
  const step = (action, sign) => {
    const name = worded(words[action], { label: withoutGlobe(label) });
    return html("button.round", { type: "button", "aria-label": name, ...doing(action, row) }, icon(sign));
  };
  switch (row.does) {
    case "":
      return html("div.row.fact", {}, ...about, shown);
    case "switch": // its note says what its value does
      return whole({ role: "switch", "aria-checked": String(row.is_on) }, !note && shown, html("span.switch"));
    case "option":
      return whole({ "aria-current": row.is_on && "true" }, shown, html("span.tick", {}, icon("tick")));
    case "step":
      return html("div.row.steps", doing("next", row), ...about,
        html("span.stepper", {}, step("previous", "back"), shown, step("next", "on")));
    default:
      return whole({}, shown, icon("on"));
  }
}

/**
 * The row that goes on from the list. It stands under it, so it never scrolls away.
 * @param {Row} row
 * @param {boolean} isAtCursor
 */
function wayOn(row, isAtCursor) {
  const attributes = { type: "button", "data-cursor": isAtCursor, "aria-description": row.note };
  return html("button.button.main", { ...attributes, ...doing("choose", row) },
    text("span", row.label), text("small", row.value));
}
