// A backup's way out of the browser, and in.

import { part } from "./curtain.js";

const READ_WITHIN_MS = 60000;
const TYPE = { type: "application/octet-stream" };

/** On an iPhone's home screen, a download saves nothing or covers the app for good (WebKit bug 236943). */
export const usesShareSheet = "standalone" in navigator && navigator.standalone === true && "share" in navigator;

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} content
 */
export function download(name, content) {
  const file = new File([content], name, TYPE);
  if (usesShareSheet) {
    navigator.share({ files: [file] }).catch(() => null); // it was called off
    return;
  }
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), READ_WITHIN_MS);
}

/**
 * @param {number} largest  only one byte more is read, which is enough to refuse it
 * @param {(name: string, content: Uint8Array) => void} picked
 */
export function pick(largest, picked) {
  const input = /** @type {HTMLInputElement} */ (part("file"));
  input.value = ""; // or the same file would be no change
  input.onchange = async () => {
    const file = input.files?.[0];
    if (!file) return;
    const content = await file.slice(0, largest + 1).arrayBuffer().catch(() => new ArrayBuffer(0));
    picked(file.name, new Uint8Array(content));
  };
  input.click();
}
