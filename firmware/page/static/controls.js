// The keyboard and gamepads, and which of the seven buttons are held by anything at all.

import { watchGamepads } from "./gamepads.js";

/** @import { Link, MenuKey, Options } from "./types.js" */

// Keys go by position, as in the window. These are the config's names that differ from `code`.
/** @type {Record<string, string>} */
const CODES = {
  equals: "equal",
  leftbracket: "bracketleft",
  rightbracket: "bracketright",
  apostrophe: "quote",
  grave: "backquote",
};
/** @type {Record<string, string>} */
const LEGENDS = {
  minus: "-", equals: "=", leftbracket: "[", rightbracket: "]", backslash: "\\", semicolon: ";",
  apostrophe: "'", grave: "`", comma: ",", period: ".", slash: "/", backspace: "⌫", space: "␣",
  enter: "↵", tab: "⇥", left: "←", right: "→", up: "↑", down: "↓",
};
/** @type {Record<string, MenuKey>} */
const MENU_KEYS = {
  ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right",
  Enter: "enter", Escape: "escape",
};
/** @type {Record<string, number>} */
const ARROW_BUTTONS = { left: 5, right: 6 };
/** @type {Record<number, number>} */
const OTHER_PILE = { 5: 6, 6: 5 };
// In the standard layout: LB, X, A, B, RB, and the d-pad's left and right.
const PAD_BUTTONS = [4, 2, 0, 1, 5, 14, 15];
/** @type {Record<number, MenuKey>} Away from the table, these come first. */
const PAD_KEYS = { 0: "enter", 1: "escape", 9: "pause", 12: "up", 13: "down", 14: "left", 15: "right" };
// On other kinds of screen the host has no use for up and down, so they move among the buttons.
const KINDS_WITH_A_CURSOR = ["list", "entry", "deal", "table"];

/** @param {string} code */
const position = (code) => code.toLowerCase().replace(/^(key|digit|arrow)/, "").replace("numpad", "kp");

export class Controls {
  /**
   * @param {HTMLElement} root
   * @param {HTMLElement} stage  it has the focus when no button has
   * @param {Options["keys"]} whose
   * @param {Link["send"]} send
   */
  constructor(root, stage, whose, send) {
    this.root = root;
    this.stage = stage;
    this.whose = whose;
    this.send = send;
    this.isCovered = false;
    this.isMirrored = false; // the seat's own pile is on the right
    /** @type {Map<string, number>} each finger or key, to the button that it holds */
    this.fingers = new Map();
    /** @type {Map<string, number>} */
    this.keys = new Map();
    /** @type {string[]} what is printed on the seat's own seven keys */
    this.legends = [];
    root.addEventListener("pointerdown", ({ pointerType }) => {
      this.using(pointerType === "mouse" ? "mouse" : "touch");
    });
    // Their releases will go elsewhere.
    addEventListener("blur", () => this.releaseAll());
    document.addEventListener("visibilitychange", () => this.releaseAll());
    if (whose === "none") return;
    addEventListener("keydown", (event) => this.keyDown(event));
    addEventListener("keyup", ({ code, timeStamp }) => this.release(code, timeStamp));
    watchGamepads((...change) => this.padChanged(...change));
  }

  /** Whether the screen takes the seven buttons as they are. */
  get isDirect() {
    return this.root.dataset.kind === "table";
  }

  /** What no seat owns, such as Enter or a gamepad, works a lone seat or the one with the focus. */
  get takesShared() {
    return this.whose === "both" || this.root.contains(document.activeElement);
  }

  /**
   * @param {string[]} own  the config's names for the seven keys. They win over the other seat's
   * @param {string[]} others
   */
  bind(own, others) {
    /** @type {(names: string[]) => [string, number][]} */
    const bound = (names) => names.map((name, button) => [CODES[name] ?? name, button]);
    this.keys = new Map([...bound(this.whose === "both" ? others : []), ...bound(own)]);
    if (this.whose === "none") return;
    this.legends = own.map((name) => LEGENDS[name] ?? name.toUpperCase());
    navigator.keyboard?.getLayoutMap().then((layout) => {
      for (const [code, letter] of layout) {
        const button = own.findIndex((name) => (CODES[name] ?? name) === position(code));
        if (button >= 0) this.legends[button] = letter.toUpperCase();
      }
    }, () => null); // it is refused inside a frame
  }

  /** @param {"touch" | "mouse" | "keys" | "pad"} input  the style sheets show a cursor for some */
  using(input) {
    if (this.root.dataset.input !== input) this.root.dataset.input = input;
  }

  /**
   * The button that a key stands for. The left key is for whichever pile is drawn on the left.
   * @param {number} button
   */
  asSeen(button) {
    return this.isMirrored ? (OTHER_PILE[button] ?? button) : button;
  }

  keyCaps() {
    return this.legends.map((_legend, button) => this.legends[this.asSeen(button)]);
  }

  /** Takes the focus off any button, so that Enter is the screen's again. */
  rest() {
    this.stage.focus({ preventScroll: true });
  }

  /**
   * @param {number} button
   * @param {boolean} down
   * @param {Event} event
   * @param {number} [onto]
   */
  touch(button, down, { timeStamp }, onto) {
    this.release(`touch ${button}`, timeStamp);
    if (down) this.press(`touch ${button}`, button, timeStamp, onto);
  }

  /**
   * @param {string} finger
   * @param {number} button
   * @param {number} at
   * @param {number} [onto]
   */
  press(finger, button, at, onto) {
    if (this.fingers.has(finger)) return;
    const drop = onto === undefined ? {} : { onto };
    if (!this.isHeld(button)) this.send({ type: "press", button, down: true, ...drop }, at);
    this.fingers.set(finger, button);
  }

  /**
   * @param {string} finger
   * @param {number} [at]
   */
  release(finger, at = performance.now()) {
    const button = this.fingers.get(finger);
    this.fingers.delete(finger);
    if (button === undefined || this.isHeld(button)) return;
    this.send({ type: "press", button, down: false }, at);
  }

  releaseAll() {
    for (const finger of this.fingers.keys()) this.release(finger);
  }

  /** For when what they touched has gone, and cannot report their lifting. */
  liftTouches() {
    for (const finger of this.fingers.keys()) if (finger.startsWith("touch")) this.release(finger);
  }

  /** @param {number} button */
  isHeld(button) {
    return [...this.fingers.values()].includes(button);
  }

  /** @param {KeyboardEvent} event */
  keyDown(event) {
    const { target, code, timeStamp } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || this.isCovered) return;
    if (target instanceof HTMLInputElement) return;
    const isOnControl = target instanceof Element && target.closest("button, a");
    if (isOnControl && (event.key === "Enter" || event.key === " ")) {
      if (event.repeat) event.preventDefault();
      return;
    }
    const key = this.takesShared ? MENU_KEYS[event.key] : undefined;
    const isTyping = this.root.dataset.kind === "entry";
    const button = isTyping ? undefined : this.keys.get(position(code));
    if (button === undefined && !key) return;
    event.preventDefault();
    if (event.repeat && key !== "up" && key !== "down") return;
    if (button !== undefined) this.press(code, this.asSeen(button), timeStamp);
    else if (key) this.menuKey(key, code, timeStamp);
    this.using("keys");
  }

  /**
   * @param {number} index
   * @param {boolean} down
   * @param {number} at
   */
  padChanged(index, down, at) {
    const finger = `pad ${index}`;
    const button = PAD_BUTTONS.indexOf(index);
    const key = this.isDirect && button >= 0 ? undefined : PAD_KEYS[index];
    if (!down) return this.release(finger, at);
    if (!this.takesShared) return;
    const control = this.root.querySelector(this.isCovered ? ".notice .button" : ".stage button:focus");
    if (key === "enter" && control instanceof HTMLElement) control.click();
    else if (this.isCovered) return;
    else if (key) this.menuKey(key, finger, at);
    else if (button >= 0) this.press(finger, this.asSeen(button), at);
    this.using("pad");
  }

  /**
   * @param {MenuKey} key
   * @param {string} finger
   * @param {number} at
   */
  menuKey(key, finger, at) {
    const kind = this.root.dataset.kind ?? "";
    if (this.isDirect && key in ARROW_BUTTONS) return this.press(finger, this.asSeen(ARROW_BUTTONS[key]), at);
    if ((key === "up" || key === "down") && !KINDS_WITH_A_CURSOR.includes(kind)) {
      return this.moveFocus(key === "down" ? 1 : -1);
    }
    this.send({ type: "key", key }, at);
    this.rest();
  }

  /** @param {number} step */
  moveFocus(step) {
    const controls = [...this.stage.querySelectorAll("button")];
    const place = controls.findIndex((control) => control === document.activeElement);
    controls.at(place < 0 ? Math.min(step, 0) : (place + step) % controls.length)?.focus();
  }
}
