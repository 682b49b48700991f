// Links that name a Sprint deal in their query, or carry someone's run in their fragment.

import { html, worded } from "../../../page/static/dom.js";

/** @import { Request, Words } from "./types.js" */

// A chat app may add its own query, before the fragment or after it.
const SPRINT = /[#&]sprint=([^?&#]*)/;

/** The deal that this page's address names. It is taken off, so that a reload resumes a match. */
export function takeLinkedDeal() {
  const address = new URL(location.href);
  const deal = address.searchParams.get("deal");
  address.searchParams.delete("deal");
  address.hash = address.hash.replace(/[#&]slash$/, ""); // left by deploy/site/static/slash.js
  history.replaceState(history.state, "", address);
  return deal;
}

/** The run that this page's address carries. It is taken off too. */
export function takeLinkedSprint() {
  const address = new URL(location.href);
  const found = SPRINT.exec(address.hash);
  if (!found) return null;
  address.hash = "";
  history.replaceState(history.state, "", address);
  return found[1];
}

/**
 * @param {Request & {type: "share"}} request
 * @param {Words} words
 */
export function share({ deal, sprint }, words) {
  if (document.querySelector("dialog")) return;
  const url = location.origin + location.pathname + (sprint ? `#sprint=${sprint}` : `?deal=${deal}`);
  const title = sprint ? words.shareTime : worded(words.shareDeal, { deal });
  const field = /** @type {HTMLInputElement} */ (html("input", { readonly: "", value: url, "aria-label": words.link }));
  /** @type {(tag: string, label: string, onclick: () => unknown) => HTMLElement} */
  const button = (tag, label, onclick) => Object.assign(html(tag, { type: "button" }, label), { onclick });
  const copy = button("button.button.main", words.copy, async () => {
    field.select();
    // The clipboard is for HTTPS only. Failing all, the link is left selected.
    const isCopied = await navigator.clipboard?.writeText(url).then(() => true, () => false);
    if (isCopied || document.execCommand("copy")) copy.textContent = words.copied;
  });
  copy.autofocus = true;
  const send = () => navigator.share({ title: "Speedbox", text: sprint && words.dare, url }).catch(() => null); // or it was called off
  const dialog = /** @type {HTMLDialogElement} */ (html("dialog.seat", { "aria-label": title }, html(
    "div.paper",
    {},
    html("h2", {}, title),
    html("p", {}, sprint ? words.raceYou : words.sameCards),
    field,
    copy,
    navigator.canShare?.({ url }) && button("button.button", words.send, send),
    button("button.button", words.close, () => dialog.close()),
  )));
  dialog.addEventListener("keydown", (event) => event.stopPropagation()); // the seats would play it
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}
