// Runs the program: gives it presses and the time, and shows and stores what comes of them.

import { DISTANT, Seats } from "./seats.js";
import { Superseded } from "./vault.js";

/** @import { Distant, Report, Request, Site } from "./types.js" */
/** @import { Vault } from "./vault.js" */

const STORE_AFTER_MS = 40; // once the change has been painted
const STORE_AGAIN_MS = 5000;

export const now = () => performance.now() / 1000;

export class Game {
  /**
   * @param {Site} site
   * @param {Vault} vault
   * @param {object} on
   * @param {(request: Request) => void} on.request
   * @param {(distant: Distant) => void} on.distant
   * @param {() => void} on.undrawable  when a screen from a distant table could not be drawn
   * @param {(language: string) => void} on.language
   * @param {() => void} on.rest  when it may be restarted
   * @param {() => void} on.scores  while there are some to keep
   * @param {() => void} on.superseded
   * @param {() => void} on.crash
   */
  constructor(site, vault, on) {
    this.site = site;
    this.vault = vault;
    this.on = on;
    this.isStopped = false;
    this.mayRestart = false;
    this.stepTimer = 0;
    this.storeTimer = 0;
    this.writes = 0;
    /** @type {((site: Site) => void)[]} */
    this.calls = [];
    this.seats = new Seats((view, message, timeStamp) => {
      this.call(() => site.hear(view, JSON.stringify(message), timeStamp / 1000, now()));
    }, (isSideBySide) => this.call(() => site.learn("is_side_by_side", isSideBySide, now())));
    document.addEventListener("visibilitychange", () => this.hide(document.hidden));
    addEventListener("pagehide", () => this.hide(true));
    addEventListener("pageshow", () => this.hide(document.hidden));
  }

  /**
   * Showing a screen can lift a finger, so a call may have to wait for the one before.
   * @param {(site: Site) => void} call
   */
  call(call) {
    if (this.isStopped || this.calls.push(call) > 1) return;
    try {
      for (; this.calls.length; this.calls.shift()) {
        this.calls[0](this.site);
        this.follow(JSON.parse(this.site.report()));
      }
    } catch (error) {
      this.isStopped = true;
      this.on.crash();
      throw error;
    }
  }

  /** @param {Report} report */
  follow({ views, messages, requests, distant, deadline, hasChanges, hasScores, mayRestart }) {
    this.on.distant(distant); // first, as the friend has further to go
    const isRearranged = this.seats.show(views);
    for (const [view, text] of messages) {
      const message = JSON.parse(text);
      try {
        this.seats.tell(view, message);
      } catch (error) {
        if (view !== DISTANT) throw error;
        console.error(error);
        this.on.undrawable();
      }
      if (message.type === "words" && view === views[0]) this.on.language(message.lang);
    }
    if (isRearranged) this.seats.focus();
    requests.forEach(this.on.request);
    clearTimeout(this.stepTimer);
    if (deadline !== null) {
      const step = () => this.call((site) => site.advance(now()));
      this.stepTimer = setTimeout(step, Math.ceil((deadline - now()) * 1000));
    }
    if (hasChanges) this.storeIn(STORE_AFTER_MS);
    if (hasScores) this.on.scores();
    this.mayRestart = mayRestart;
    if (mayRestart) this.on.rest();
  }

  /** @param {boolean} isHidden */
  hide(isHidden) {
    this.call((site) => site.hide(isHidden, now()));
    return isHidden ? this.store() : undefined;
  }

  /** Stores the match, for another tab to take. */
  async stop() {
    const stored = this.hide(true);
    this.isStopped = true;
    await stored;
  }

  /** @param {number} milliseconds */
  storeIn(milliseconds) {
    this.storeTimer ||= setTimeout(() => this.store(), milliseconds);
  }

  async store() {
    clearTimeout(this.storeTimer);
    this.storeTimer = 0;
    if (this.isStopped) return;
    const write = ++this.writes;
    /** @type {Record<string, Uint8Array | undefined>} */
    let changes = {};
    this.call((site) => {
      const proxy = site.changes();
      changes = proxy.toJs({ dict_converter: Object.fromEntries });
      proxy.destroy();
    });
    let isStored = true;
    try {
      if (Object.keys(changes).length) await this.vault.write(changes);
    } catch (error) {
      if (error instanceof Superseded) return this.on.superseded();
      isStored = false;
    }
    if (write === this.writes) this.call((site) => site.confirm(isStored, now()));
    if (!isStored) this.storeIn(STORE_AGAIN_MS);
  }
}
