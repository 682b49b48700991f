// A party in full: a knock-out's bracket, or the queue for the table.

import { html } from "./dom.js";
import { icon } from "./icons.js";
import { text } from "./parts.js";

/** @import { Bout, Round, Words } from "./types.js" */

/**
 * @param {Round[]} rounds
 * @param {Words} words
 */
export function bracket(rounds, words) {
  const columns = rounds.map(({ title, bouts }) => html(
    "div.column",
    {},
    html("h3", {}, title),
    html("ol", {}, ...bouts.map((each) => bout(each, words))),
  ));
  const scrolls = { role: "group", "aria-label": words.bracket, tabindex: 0 };
  return rounds.length > 0 && html("div.bracket", scrolls, ...columns);
}

/**
 * @param {Bout} bout
 * @param {Words} words
 */
function bout({ names, winner, note, is_now: isNow }, words) {
  const sides = names.map((name, side) => {
    if (winner !== side) return html(winner === null ? "div" : "div.out", {}, name || note || "–");
    const mark = html("span", { role: "img", "aria-label": words.winner }, icon("tick"));
    return html("div.through", {}, html("span", {}, name), mark);
  });
  const why = names.every(Boolean) && text("small", note);
  return html("li", { "aria-current": isNow && "true" }, html("div.bout", {}, ...sides, why));
}

/**
 * @param {string[]} names
 * @param {Words} words
 */
export function queue(names, words) {
  const places = names.map((name) => html("li", {}, name));
  return names.length > 0 && html("div.queue", {}, html("h3", {}, words.queue), html("ol", {}, ...places));
}
