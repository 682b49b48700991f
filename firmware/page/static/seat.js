// One seat: it shows the screens that the host sends, and sends back what its player does.
// A document can hold two, so nothing here is global.

import { keepAwake } from "./awake.js";
import { followBack, updateHistory } from "./back.js";
import { Controls } from "./controls.js";
import { html, patch, worded } from "./dom.js";
import { KINDS } from "./kinds.js";
import { connection, linkNotice } from "./notices.js";
import { Speaker } from "./speaker.js";
import { watchTaps } from "./taps.js";

/** @import { Context, HostMessage, Link, Options } from "./types.js" */
/** @import { Screen, ScreenMessage, View, Words } from "./types.js" */

const ANNOUNCEMENTS_KEPT = 4;

/**
 * @param {HTMLElement} element  with the body, the seat also sets the page's title and language
 * @param {Link} link
 * @param {Options} [options]
 */
export function mountSeat(element, link, { keys = "both", sound = true } = {}) {
  const seat = new Seat(element, link, { keys, sound });
  link.listen((message) => seat.receive(message));
}

class Seat {
  /**
   * @param {HTMLElement} element
   * @param {Link} link
   * @param {Required<Options>} options
   */
  constructor(element, link, { keys, sound }) {
    this.link = link;
    this.isWholePage = element === document.body;
    this.number = 0;
    this.tag = -1;
    this.newsText = "";
    this.usedAt = 0;
    this.deaf = false;
    /** @type {Element[]} the controls that are disabled because of that */
    this.dimmed = [];
    /** @type {[string, string, Event] | undefined} what was typed meanwhile */
    this.typed = undefined;
    /** @type {Words} */
    this.words = {};
    /** @type {Screen | undefined} */
    this.screen = undefined;
    /** @type {View<any> | undefined} */
    this.view = undefined;

    this.stage = html("div.stage", { tabindex: -1 });
    this.status = html("div.status");
    this.news = html("div.news");
    this.play = html("div.play", {}, this.stage, this.status, this.news);
    this.notice = html("div.notice");
    this.log = html("div.log", { role: "log", "aria-live": "polite" });
    this.root = html(
      this.isWholePage ? "main.seat" : "section.seat",
      { "data-input": matchMedia("(hover: hover)").matches ? "mouse" : "touch" },
      html("h1.unseen", {}, "Speedbox"),
      html("div.frame", {}, this.play, this.notice),
      html("div.unseen", {}, this.log),
    );
    element.append(this.root);

    this.speaker = sound ? new Speaker() : undefined;
    this.controls = new Controls(this.root, this.stage, keys, (...sent) => link.send(...sent));
    /** @type {Context} */
    this.context = {
      press: (...touch) => this.controls.touch(...touch),
      choose: (action, value, event) => this.choose(action, value, event),
      words: () => this.words,
      keyCaps: () => this.controls.keyCaps(),
      announce: (text) => this.announce(text),
    };
    watchTaps(this.root, (control, event) => this.tapped(control, event));
    document.addEventListener("visibilitychange", ({ timeStamp }) => {
      link.send({ type: "hidden", hidden: document.hidden }, timeStamp);
    });
    this.root.addEventListener("pointerdown", ({ timeStamp }) => (this.usedAt = timeStamp));
    followBack(this);
  }

  /** Whether the browser's Back has a screen to go up from. */
  get isFurtherIn() {
    return Boolean(this.screen) && this.screen?.kind !== "home" && !this.controls.isCovered;
  }

  /** @param {number} timeStamp */
  goBack(timeStamp) {
    this.link.send({ type: "key", key: "back" }, timeStamp);
  }

  /** @param {HostMessage} message */
  receive(message) {
    switch (message.type) {
      case "hello":
        this.number = message.seat;
        this.root.dataset.seat = String(message.seat);
        this.controls.bind(message.keys[message.seat], message.keys[1 - message.seat]);
        keepAwake();
        return;
      case "words":
        return this.speak(message.lang, message.words);
      case "screen":
        return this.show(message);
      case "tune":
        return this.speaker?.play(message.tones);
      case "status":
        return patch(this.status, [connection(message, this.words)]);
      case "link":
        return this.cover(message.state === "open" ? undefined : linkNotice(message));
    }
  }

  /**
   * @param {string} language
   * @param {Words} words
   */
  speak(language, words) {
    const name = worded(words.seat, { seat: this.number + 1 });
    this.words = words;
    this.root.lang = language;
    this.root.setAttribute("aria-label", name);
    if (!this.isWholePage) return;
    document.documentElement.lang = language;
    document.title = `Speedbox · ${name}`;
  }

  /** @param {ScreenMessage} message */
  show({ screen, tag, news, deaf }) {
    const hadFocus = this.root.contains(document.activeElement);
    const isTable = screen.kind === "table";
    if (!this.view || screen.kind !== this.screen?.kind || (tag !== this.tag && !isTable)) {
      this.controls.liftTouches();
      this.view = KINDS[screen.kind](this.context);
      this.root.dataset.kind = screen.kind;
      this.stage.replaceChildren(this.view.element);
      updateHistory();
    }
    if (tag !== this.tag) this.typed = undefined;
    this.screen = screen;
    this.tag = tag;
    this.deaf = deaf;
    this.controls.isMirrored = isTable && screen.mirrored;
    for (const control of this.dimmed) control.removeAttribute("aria-disabled");
    this.view.update(screen);
    if (news || this.newsText) this.showNews(news);
    // Nothing may look live while the host would ignore it. It always hears the cards of a race.
    const guarded = isTable && !screen.lesson ? "[data-action]" : "button";
    this.dimmed = deaf ? [...this.stage.querySelectorAll(`${guarded}:not([aria-disabled])`)] : [];
    for (const control of this.dimmed) control.setAttribute("aria-disabled", "true");
    if (this.typed) this.choose(...this.typed);
    if (hadFocus && !this.root.contains(document.activeElement)) this.controls.rest();
  }

  /** @param {string} news */
  showNews(news) {
    if (news !== this.newsText) this.announce(news);
    this.newsText = news;
    this.view?.showNews?.(news);
    patch(this.news, [news && !this.view?.showNews && html("p", { "data-key": news }, news)]);
  }

  /**
   * @param {HTMLElement} control
   * @param {Event} event
   */
  tapped({ dataset: { action, value, own } }, event) {
    if (action && !this.deaf) this.choose(action, value ?? "", event);
    else if (own === "rejoin") this.link.send({ type: "rejoin" }, event.timeStamp);
  }

  /**
   * @param {string} action
   * @param {string} value
   * @param {Event} event
   */
  choose(action, value, event) {
    const at = this.typed ? performance.now() : event.timeStamp;
    this.typed = this.deaf ? [action, value, event] : undefined;
    if (!this.deaf) this.link.send({ type: "choose", action, tag: this.tag, value }, at);
  }

  /** @param {string} text */
  announce(text) {
    if (!text) return;
    this.log.append(html("div", {}, text));
    if (this.log.childElementCount > ANNOUNCEMENTS_KEPT) this.log.firstElementChild?.remove();
  }

  /**
   * Puts the game out of reach behind a notice, or with none brings it back.
   * @param {HTMLElement} [notice]
   */
  cover(notice) {
    patch(this.notice, [notice]);
    this.play.inert = Boolean(notice);
    if (notice) this.controls.releaseAll();
    this.controls.isCovered = Boolean(notice);
    if (this.screen) updateHistory(); // a page that is reloading keeps its entry
  }
}
