// Who meets whom, and the score; or before a first game, the rule.

import { bracket, queue } from "./bracket.js";
import { SUITS } from "./card-art.js";
import { html, svg } from "./dom.js";
import { icon } from "./icons.js";
import { badge, light } from "./outcome.js";
import {
  backAndOthers, bar, body, buttons, confetti, drawnBy, gameTitles, large, picture, score, shown, text, titles,
} from "./parts.js";

/** @import { Action, VersusScreen, Words } from "./types.js" */

const IN_THEIR_OWN_PLACES = ["game", "name", "language"];

export const mount = drawnBy((/** @type {VersusScreen} */ screen, words) => {
  const { title, note, names, lines, trophy } = screen;
  const [game, rename, language] = IN_THEIR_OWN_PLACES.map((name) =>
    screen.actions.find((action) => action.name === name));
  const said = html("div.lines", {}, ...lines.map((line) => text("p", line)));
  const meeting = names
    ? players(names, screen, words, rename)
    : rule(lines.includes(words.rule) ? "" : words.rule);
  const [back, others] = title ? backAndOthers(screen.actions, words) : [undefined, screen.actions];
  const party = [queue(screen.queue, words), bracket(screen.bracket, words)];
  const heading = screen.game ? gameTitles(screen.game, title, note, game) : titles(title, note);
  return [
    !title && light(trophy ? "match" : "loss"),
    trophy && confetti(),
    title && bar(heading, back, language),
    title
      ? body("versus", meeting, said, ...party)
      : body(trophy ? "versus.over.match" : "versus.over", badge(trophy ? "match" : "loss"), said, meeting, ...party),
    buttons(others.filter(({ name }) => !IN_THEIR_OWN_PLACES.includes(name))),
  ];
});

/** @param {string} caption */
export function rule(caption) {
  const cards = picture("rule", shown("6H"), icon("on"), shown("7S"), icon("back"), shown("8D"));
  return html("div", {}, cards, text("p.caption", caption));
}

/**
 * @param {string} name
 * @param {Action} action
 */
function nameButton(name, action) {
  const attributes = { type: "button", "data-action": action.name, "aria-label": `${action.label}: ${name}` };
  return html("button.button.rename", attributes, large("span.name", name), icon("pencil"));
}

/**
 * @param {[string, string]} names
 * @param {Pick<VersusScreen, "wins" | "first_to">} screen
 * @param {Words} words
 * @param {Action} [rename]  it makes a button of the seat's own name
 */
export function players(names, { wins, first_to: firstTo }, words, rename) {
  const [mine, theirs] = names.map((name, side) => html(
    side ? "div.player.theirs" : "div.player",
    {},
    picture("chip", svg("svg", { viewBox: "0 0 100 100" }, svg("path", { d: SUITS[side ? "H" : "S"] }))),
    rename && !side ? nameButton(name, rename) : large("p.name", name),
    wins && picture("pips", ...[...Array(firstTo).keys()].map((n) => html(n < wins[side] ? "i.won" : "i"))),
  ));
  return html("div.players", {}, mine, wins ? score(wins) : html("p.against", {}, words.vs), theirs);
}
