// Figures, and a graph: of a person's sprints, or of how a figure has moved.

import { html, svg, worded } from "./dom.js";
import { icon } from "./icons.js";
import { light, outcome } from "./outcome.js";
import { bar, body, buttons, drawnBy, figures, text, titles } from "./parts.js";

/** @import { ChartScreen, Curve, Words } from "./types.js" */

const SHORTEST_BAR = 0.15;

export const mount = drawnBy((/** @type {ChartScreen} */ screen, words) => {
  const { emblem, title, note } = screen;
  const details = [
    figures(screen.figures),
    screen.curve ? lineGraph(screen.curve) : timesOrLines(screen, words),
  ];
  if (!emblem) return [bar(titles(title, note)), body("chart", ...details), buttons(screen.actions)];
  const head = outcome(emblem, screen.headline, title, text("p.reason", note));
  return [light(emblem), body("result", head, html("div.details", {}, ...details)), buttons(screen.actions)];
});

/**
 * @param {ChartScreen} screen
 * @param {Words} words
 */
function timesOrLines({ times, lines }, words) {
  return times.length ? graph(times, words) : html("div.lines", {}, ...lines.map((line) => text("p", line)));
}

/** @param {Curve} curve  the figures above it say the same in words */
function lineGraph({ points, top, bottom, caption }) {
  const line = points.map(([across, up]) => `${100 * across},${100 * (1 - up)}`).join(" ");
  const drawing = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" },
    svg("polygon", { points: `0,100 ${line} 100,100` }),
    svg("polyline", { points: line }),
  );
  return html(
    "div.graph",
    { "--shortest": 0 },
    html("div.scale", {}, text("span", top), text("span", bottom)),
    html("div.curve", {}, drawing),
    text("span.note", caption),
  );
}

/**
 * A bar for each run, the newest last. By speed, so that one slow run flattens none.
 * @param {number[]} times
 * @param {Words} words
 */
function graph(times, words) {
  const [fastest, slowest] = [Math.min(...times), Math.max(...times)];
  /** @param {number} time */
  const seconds = (time) => worded(words.seconds, { number: (Math.floor(time / 10) / 100).toFixed(2) });
  const bars = times.map((time) => {
    const share = fastest < slowest ? (1 / time - 1 / slowest) / (1 / fastest - 1 / slowest) : 1;
    const height = SHORTEST_BAR + share * (1 - SHORTEST_BAR);
    return html("i", { "--height": height }, time === fastest && icon("star"));
  });
  const name = worded(words.runs, { times: times.map(seconds).join(", ") });
  return html(
    "div.graph",
    { role: "img", "aria-label": name, "--shortest": SHORTEST_BAR },
    html("div.scale", {}, text("span", seconds(fastest)), fastest < slowest && text("span", seconds(slowest))),
    html("div.bars", { "--runs": times.length }, ...bars),
    text("span.note", words.taller),
  );
}
