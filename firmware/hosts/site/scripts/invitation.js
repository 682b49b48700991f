// The two screens that only the site has: the link to send, and a field to paste one into.

import { html, patch } from "../../../page/static/dom.js";
import { KINDS } from "../../../page/static/kinds.js";
import { backAndOthers, bar, body, buttons, drawnBy, text, titles } from "../../../page/static/parts.js";
import { drawCode } from "./relay/qr.js";

/** @import { Context, DialogScreen, View } from "../../../page/static/types.js" */
/** @import { Words } from "./types.js" */

const LONGEST_PASTE = 2000;

/**
 * @param {() => string} link
 * @param {() => Words} words  the site's own
 */
export function addInvitationScreens(link, words) {
  Object.assign(KINDS, {
    invitation: (/** @type {Context} */ context) => invitation(context, link(), words()),
    paste: (/** @type {Context} */ context) => paste(context, words()),
  });
}

/**
 * @param {Context} context
 * @param {string} url
 * @param {Words} words
 * @returns {View<DialogScreen>}
 */
function invitation(context, url, words) {
  const field = /** @type {HTMLInputElement} */ (
    html("input.link", { readonly: "", value: url, "aria-label": words.invitationLink }));
  field.addEventListener("focus", () => field.select());
  const canSend = Boolean(navigator.canShare?.({ url }));
  const send = html("button.button.main", { type: "button" }, words.send);
  send.onclick = () => navigator.share({ title: "Speedbox", url }).catch(() => null); // or it was called off
  const copy = html(canSend ? "button.button" : "button.button.main", { type: "button" }, words.copy);
  copy.onclick = async () => {
    field.select();
    const isCopied = await navigator.clipboard.writeText(url).then(() => true, () => false);
    if (isCopied || document.execCommand("copy")) copy.textContent = words.copied;
  };
  const code = html("div.code", { role: "img", "aria-label": words.code });
  drawCode(url).then((drawn) => code.append(drawn), () => code.remove());

  // These parts are made once, so that news neither redraws the code nor unselects the link.
  const standing = html("p.standing", { role: "status" });
  const ways = html("div.sending", {}, canSend && send, copy);
  const [top, bottom] = [html("div.bar"), html("div.actions")];
  const element = html("div.sheet", {}, top, body("invitation", standing, code, field, ways), bottom);
  /** @param {DialogScreen} screen */
  function update(screen) {
    const [back, others] = backAndOthers(screen.actions, context.words());
    patch(top, [...bar(titles(screen.title), back).childNodes]);
    patch(standing, [screen.body]);
    patch(bottom, [...buttons(others).childNodes]);
  }
  return { element, update };
}

/**
 * @param {Context} context
 * @param {Words} words
 * @returns {View<DialogScreen>}
 */
function paste(context, words) {
  const view = drawnBy((/** @type {DialogScreen} */ screen, pageWords) => {
    const [back, [open]] = backAndOthers(screen.actions, pageWords);
    const field = html("input.link", {
      "aria-label": words.friendsLink, inputmode: "url", autocomplete: "off", autocapitalize: "off",
      spellcheck: "false", enterkeyhint: "go", required: "",
    });
    const form = html("form", {}, field, html("button.button.main", { type: "submit" }, open.label));
    return [bar(titles(screen.title), back), body("invitation", text("p", screen.body), form)];
  })(context);
  view.element.addEventListener("submit", (event) => {
    event.preventDefault();
    const pasted = view.element.querySelector("input")?.value ?? "";
    context.choose("open", pasted.slice(0, LONGEST_PASTE), event);
  });
  return view;
}
