// The course's map: the levels, a winding path of challenges, and the goals of the chosen one.

import { html } from "./dom.js";
import { gameArt } from "./game-art.js";
import { icon } from "./icons.js";
import { bar, body, button, drawnBy, text, titles } from "./parts.js";
import { stars, starsInWords } from "./stars.js";

/** @import { Context, CourseScreen, Row, Stop, View, Words } from "./types.js" */

const ACROSS = 3; // stops, before the path turns

const mountMap = drawnBy((/** @type {CourseScreen} */ screen, words) => {
  const [back, play] = ["back", "play"].map((name) => screen.actions.find((each) => each.name === name));
  return [
    bar(titles(screen.title, `${screen.name} · ${screen.total}`), back),
    body("course", ...chapters(screen.stops).map((stops) => chapter(stops, screen, words))),
    html(
      "div.course-foot",
      {},
      html("div.chosen", {}, about(screen), play && button(play, "play")),
      html("div.levels", {}, ...screen.rows.map(level)),
    ),
  ];
});

/**
 * @param {Context} context
 * @returns {View<CourseScreen>}
 */
export function mount(context) {
  const view = mountMap(context);
  let cursor = -1;
  /** @param {CourseScreen} screen */
  function update(screen) {
    view.update(screen);
    if (screen.cursor !== cursor) {
      view.element.querySelector("[aria-current]")?.scrollIntoView({ block: cursor < 0 ? "center" : "nearest" });
    }
    cursor = screen.cursor;
  }
  return { ...view, update };
}

/** @param {Stop[]} stops  one with a heading begins a chapter */
function chapters(stops) {
  const starts = stops.flatMap(({ heading }, place) => (heading ? [place] : []));
  return starts.map((start, place) => stops.slice(start, starts[place + 1]));
}

/**
 * @param {Stop[]} stops
 * @param {CourseScreen} screen
 * @param {Words} words
 */
function chapter(stops, screen, words) {
  const placed = stops.map((stop, place) => {
    const row = Math.floor(place / ACROSS);
    const along = place % ACROSS;
    const way = row % 2 ? "left" : "right";
    const leads = place < stops.length - 1 && (along === ACROSS - 1 ? `turn-${way}` : way);
    const column = way === "left" ? ACROSS - along : along + 1;
    const attributes = { "--row": row + 1, "--column": column, "data-leads": leads, "data-done": stop.stars > 0 };
    return html("li", attributes, stopButton(stop, screen, words));
  });
  return html("div.chapter", {}, html("h3", {}, stops[0].heading), html("ol", {}, ...placed));
}

/**
 * @param {Stop} stop
 * @param {CourseScreen} screen
 * @param {Words} words
 */
function stopButton(stop, { stops, cursor }, words) {
  const number = stops.indexOf(stop) + 1;
  const attributes = {
    type: "button",
    "data-action": "point",
    "data-value": stop.key,
    "aria-current": stop === stops[cursor] && "step",
    "aria-label": `${number}. ${stop.title}, ${starsInWords(stop.stars, words)}`,
  };
  const art = gameArt(stop.picture) ?? html("span.art.lesson-art", {}, icon(stop.picture));
  return html("button.stop", attributes, art, html("b", {}, String(number)), stars(stop.stars, words));
}

/** @param {CourseScreen} screen */
function about({ stops, cursor, setting, goals }) {
  const chosen = stops[cursor];
  const goal = (/** @type {string} */ words, /** @type {number} */ place) =>
    html(place < chosen.stars ? "li.met" : "li", {}, html("b", {}, "★".repeat(place + 1)), text("p", words));
  return html("div.about", {}, text("h2", chosen.title), text("p.note", setting), html("ul", {}, ...goals.map(goal)));
}

/** @param {Row} row  a level shows only the computer's sign and its number */
function level({ key, label, note }) {
  const number = /\d+/.exec(label)?.[0];
  const named = { "aria-label": label, "aria-description": note, title: note };
  return html("button.button", { type: "button", "data-action": "choose", "data-value": key, ...named },
    number && icon("computer"), html("span", {}, number ?? label));
}
