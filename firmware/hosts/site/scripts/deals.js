// Links that name a Sprint deal.

import { html, worded } from "../../../page/static/dom.js";

/** @import { Words } from "./types.js" */

/** The deal that this page's address names. It is taken off, so that a reload resumes a match. */
export function takeLinkedDeal() {
  const address = new URL(location.href);
  const deal = address.searchParams.get("deal");
  address.searchParams.delete("deal");
  address.hash = ""; // left by deploy/site/static/slash.js
  history.replaceState(history.state, "", address);
  return deal;
}

/**
 * @param {number} deal
 * @param {Words} words
 */
export function share(deal, words) {
  if (document.querySelector("dialog")) return;
  const url = new URL(`?deal=${deal}`, location.href).href;
  const title = worded(words.shareDeal, { deal });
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
  const send = () => navigator.share({ title: "Speedbox", url }).catch(() => null); // or it was called off
  const dialog = /** @type {HTMLDialogElement} */ (html("dialog.seat", { "aria-label": title }, html(
    "div.paper",
    {},
    html("h2", {}, title),
    html("p", {}, words.sameCards),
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
