// The three views: each seat's half of the device, and one that fills it.

import { mountSeat } from "../../../page/static/seat.js";
import { part } from "./curtain.js";

/** @import { HostMessage, PageMessage } from "../../../page/static/types.js" */

const WHOLE = 2;

export class Seats {
  /** @param {(view: number, message: PageMessage, timeStamp: number) => void} send */
  constructor(send) {
    this.elements = ["near", "far", "whole"].map(part);
    /** @type {((message: HostMessage) => void)[]} */
    this.listeners = [];
    /** @type {number[]} */
    this.views = [];
    this.elements.forEach((element, view) => mountSeat(
      element,
      { send: (...sent) => send(view, ...sent), listen: (handler) => (this.listeners[view] = handler) },
      { keys: view === WHOLE ? "both" : "own", sound: view === WHOLE },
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
    const layout = this.views[0] === WHOLE ? "one" : isFlat ? "facing" : "beside";
    if (part("seats").dataset.layout !== layout) part("seats").dataset.layout = layout;
  }
}
