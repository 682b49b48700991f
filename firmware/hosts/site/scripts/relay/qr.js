// Draws a link as a QR code.

import { loadLibrary } from "./libraries.js";

const QUIET_ZONE = 4; // squares of white on each side, which a scanner needs

/**
 * Returns the code in black on white. The caller gives it a size and a label.
 * @param {string} text
 */
export async function drawCode(text) {
  const { renderSVG } = await loadLibrary("uqr.js");
  const markup = renderSVG(text, { ecc: "M", border: QUIET_ZONE });
  const drawing = new DOMParser().parseFromString(markup, "image/svg+xml").documentElement;
  drawing.setAttribute("shape-rendering", "crispEdges");
  return /** @type {SVGSVGElement} */ (/** @type {Element} */ (document.adoptNode(drawing)));
}
