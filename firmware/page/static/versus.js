// Who meets whom, and the score; or before a first game, the rule.

import { bracket, queue } from "./bracket.js";
import { SUITS } from "./card-art.js";
import { html, svg } from "./dom.js";
import { icon } from "./icons.js";
import {
  backAndOthers, bar, body, buttons, confetti, drawnBy, large, picture, score, shown, text,
} from "./parts.js";

/** @import { VersusScreen, Words } from "./types.js" */

export const mount = drawnBy((/** @type {VersusScreen} */ screen, words) => {
  const { title, note, names, lines, trophy } = screen;
  const said = html("div.lines", {}, ...lines.map((line) => text("p", line)));
  const meeting = names ? players(names, screen, words) : rule(lines.includes(words.rule) ? "" : words.rule);
  const [back, others] = title ? backAndOthers(screen.actions, words) : [undefined, screen.actions];
  const party = [queue(screen.queue, words), bracket(screen.bracket, words)];
  return [
    trophy && confetti(),
    title && bar(title, note, back),
    title
      ? body("versus", meeting, said, ...party)
      : body("versus.over", trophy && picture("emblem", icon("trophy")), said, meeting, ...party),
    buttons(others),
  ];
});

/** @param {string} caption */
function rule(caption) {
  const cards = picture("rule", shown("6H"), icon("on"), shown("7S"), icon("back"), shown("8D"));
  return html("div", {}, cards, text("p.caption", caption));
}

/**
 * @param {[string, string]} names
 * @param {VersusScreen} screen
 * @param {Words} words
 */
function players(names, { wins, first_to: firstTo }, words) {
  const [mine, theirs] = names.map((name, side) => html(
    side ? "div.player.theirs" : "div.player",
    {},
    picture("chip", svg("svg", { viewBox: "0 0 100 100" }, svg("path", { d: SUITS[side ? "H" : "S"] }))),
    large("p.name", name),
    wins && picture("pips", ...[...Array(firstTo).keys()].map((n) => html(n < wins[side] ? "i.won" : "i"))),
  ));
  return html("div.players", {}, mine, wins ? score(wins) : html("p.against", {}, words.vs), theirs);
}
