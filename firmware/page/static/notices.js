// What a seat says about its link to the host, beside or over the game.

import { html, worded } from "./dom.js";
import { text } from "./parts.js";

/** @import { LinkState, Status, Words } from "./types.js" */

const UNEVEN_MS = 20;

/**
 * One line: each seat's round trip and delay, and whether they come out even.
 * @param {Status} status
 * @param {Words} words
 */
export function connection({ other, trips, delays }, words) {
  const [mine, theirs] = trips.map((trip, seat) =>
    worded(words.ms, { number: `${trip ?? "…"}${delays[seat] ? ` + ${delays[seat]}` : ""}` }));
  if (other !== "here" || trips[0] === null || trips[1] === null) {
    const sentence = { away: words.away, expected: words.empty }[String(other)] ?? words.connected;
    return html(other === "away" ? "p.uneven" : "p", {}, worded(sentence, { mine }));
  }
  const gap = Math.abs(trips[0] + delays[0] - trips[1] - delays[1]);
  const sentence = gap > UNEVEN_MS ? words.uneven : words.even;
  return html(gap > UNEVEN_MS ? "p.uneven" : "p", {}, worded(sentence, { mine, theirs, gap }));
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
