// A pause: the score, the rule and the sound switch.

import { html } from "./dom.js";
import { icon } from "./icons.js";
import { body, buttons, text } from "./parts.js";
import { players, rule } from "./versus.js";

/** @import { Action, PosterScreen, Words } from "./types.js" */

/**
 * @param {PosterScreen} screen
 * @param {Words} words
 */
export function paused({ headline, line, note, standing, actions }, words) {
  const sound = actions.find(({ name }) => name === "sound");
  const heading = html("div.titles", {}, text("h2", headline), text("p.note", line));
  return [
    html("div.bar.paused", {}, heading, sound && standing && soundSwitch(sound, standing.has_sound)),
    body(
      "pause",
      standing?.wins && players(standing.names, standing, words),
      standing && html("div.reminder", {}, rule(standing.rule), text("p.note", standing.terms)),
      text("p.line", note),
    ),
    buttons(actions.filter((action) => action !== sound)),
  ];
}

/**
 * @param {Action} action
 * @param {boolean} isOn
 */
function soundSwitch({ name, label }, isOn) {
  const attributes = {
    type: "button", role: "switch", "aria-checked": String(isOn), "aria-label": label, "data-key": name, "data-action": name,
  };
  return html("button.button.sound", attributes, icon(isOn ? "sound" : "silent"), html("span.switch"));
}
