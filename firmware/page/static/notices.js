// What a seat says about its link to the host, beside or over the game.

import { html, worded } from "./dom.js";
import { text } from "./parts.js";

/** @import { LinkState, Status, Words } from "./types.js" */

const UNEVEN_MS = 20;
const SLOW_MS = 150;

/**
 * One line, if something is wrong with either link. Otherwise it is blank, and keeps its room so
 * that no card moves when it has something to say.
 * @param {Status} status
 * @param {Words} words
 */
export function connection(status, words) {
  const said = trouble(status, words);
  return html(said ? "p.trouble" : "p", {}, said);
}

/**
 * @param {Status} status
 * @param {Words} words
 */
function trouble({ other, trips, delays }, words) {
  if (other === "away") return words.away;
  if (trips[0] === null) return "";
  const [mine, theirs] = trips.map((trip, seat) =>
    worded(words.ms, { number: delays[seat] ? `${trip} + ${delays[seat]}` : `${trip}` }));
  const wait = trips[0] + delays[0];
  if (other === "here" && trips[1] !== null) {
    const gap = Math.abs(wait - trips[1] - delays[1]);
    if (gap > UNEVEN_MS) return worded(words.uneven, { mine, theirs, gap });
  }
  return wait > SLOW_MS ? worded(words.slow, { mine }) : "";
}

/** @param {LinkState} link */
export function linkNotice({ state, title = "", text: advice = "", action, href }) {
  const way = href
    ? html("a.button.main", { href }, action || href)
    : action && html("button.button.main", { type: "button", "data-own": "rejoin" }, action);
  return html(
    "div.paper",
    { role: "alert", "data-key": state },
    state === "lost" && html("div.spinner"),
    text("h2", title),
    text("p", advice),
    way,
  );
}
