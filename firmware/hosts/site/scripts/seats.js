// The views: each seat's half of the device, one that fills it, and one for a distant table.

import { mountSeat } from "../../../page/static/seat.js";
import { part } from "./curtain.js";

/** @import { HostMessage, PageMessage } from "../../../page/static/types.js" */

const WHOLE = 2;
export const DISTANT = 3;

export class Seats {
  /**
   * @param {(view: number, message: PageMessage, timeStamp: number) => void} send
   * @param {(isSideBySide: boolean) => void} onSeating  how two players sit, when that changes
   */
  constructor(send, onSeating) {
    this.onSeating = onSeating;
    this.isSideBySide = false;
    this.isMirrored = false; // the second seat's table is laid out as the first sees it
    this.elements = ["near", "far", "whole", "distant"].map(part);
    /** @type {((message: HostMessage) => void)[]} */
    this.listeners = [];
    /** @type {number[]} */
    this.views = [];
    /** @type {boolean[]} by view: whether it shows a table with another player at it */
    this.hasOpponent = [false, false, false];
    this.elements.forEach((element, view) => mountSeat(
      element,
      { send: (...sent) => send(view, ...sent), listen: (handler) => (this.listeners[view] = handler) },
      { keys: view >= WHOLE ? "both" : "own", sound: view >= WHOLE },
    ));

    // Two at a keyboard sit side by side, even if it is a tablet's. Two at a touchscreen face each other.
    this.hasKeyboard = false;
    addEventListener("keydown", ({ code, target }) => {
      if (!code.startsWith("Key") || target instanceof HTMLInputElement) return;
      this.hasKeyboard = true;
      this.arrange();
    });
  }

  /** @param {number[]} views */
  show(views) {
    if (views[0] === this.views[0]) return false;
    this.views = views;
    this.elements.forEach((element, view) => {
      element.hidden = !views.includes(view);
      this.tell(view, { type: "link", state: element.hidden ? "away" : "open" }); // keys pass it by
    });
    this.arrange();
    return true;
  }

  /**
   * @param {number} view
   * @param {HostMessage} message
   */
  tell(view, message) {
    if (message.type === "screen") {
      this.elements[view].toggleAttribute("data-typing", message.screen.kind === "entry");
      const table = message.screen.kind === "table" ? message.screen : undefined;
      const isReplay = table?.actions.some(({ name }) => name === "step_on"); // each has its own
      this.hasOpponent[view] = Boolean(table?.theirs) && !isReplay;
      if (view === 1) this.isMirrored = Boolean(table?.mirrored);
      this.sharePiles();
    }
    this.listeners[view](message);
  }

  /** So that Enter and a gamepad work the near half. */
  focus() {
    const stage = this.elements[this.views[0]].querySelector(".stage");
    if (stage instanceof HTMLElement) stage.focus({ preventScroll: true });
  }

  arrange() {
    const isFlat = matchMedia("(pointer: coarse)").matches && !this.hasKeyboard;
    const layout = this.views[0] >= WHOLE ? "one" : isFlat ? "facing" : "beside";
    if (part("seats").dataset.layout !== layout) part("seats").dataset.layout = layout;
    this.sharePiles();
    if (layout === "one" || this.isSideBySide === !isFlat) return;
    this.isSideBySide = !isFlat;
    this.onSeating(this.isSideBySide);
  }

  /** Two who play one hand have one pair of piles, across the line between them. */
  sharePiles() {
    const seats = part("seats");
    const { layout } = seats.dataset;
    const isOneHand = this.hasOpponent[0] && this.hasOpponent[1];
    seats.toggleAttribute("data-shared", isOneHand && layout === "facing");
    seats.toggleAttribute("data-abreast", isOneHand && layout === "beside" && this.isMirrored);
  }
}
