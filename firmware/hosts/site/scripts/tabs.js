// One tab at a time has the scores, by a Web Lock. Another can ask for them.

/** @import { Curtain } from "./curtain.js" */

const NAME = "speedbox";
const RELOAD_MS = 700; // the page before a reload may hold the lock for a moment
const HAND_OVER_MS = 2500; // a tab in the background may be frozen, and never answer
const LOOK_EVERY_MS = 1000;

export class TabLock {
  constructor() {
    /** @type {() => Promise<unknown>} Stores what is left and stops. Then the lock is let go. */
    this.onLeaving = async () => null;
    /** @type {(() => void) | undefined} */
    this.release = undefined;
    this.channel = new BroadcastChannel(NAME);
    this.channel.onmessage = () => this.leave();
  }

  get isHeld() {
    return Boolean(this.release);
  }

  /** False if another tab has it. */
  async take() {
    if (await this.request({ ifAvailable: true })) return true;
    await new Promise((go) => setTimeout(go, RELOAD_MS));
    return this.request({ ifAvailable: true });
  }

  /**
   * Takes the lock once the player asks for it, or the tab that has it is closed.
   * @param {Curtain} curtain
   */
  async waitBehind(curtain) {
    await curtain.ask("otherTab", "oneAtATime", "playHere", this.abandoned());
    await this.takeOver();
  }

  /** Settles once no tab has had the lock at two looks in a row. At one, a tab may be reloading. */
  async abandoned() {
    for (let looks = 0; looks < 2 && !this.isHeld;) {
      await new Promise((go) => setTimeout(go, LOOK_EVERY_MS));
      const locks = await navigator.locks?.query().catch(() => undefined);
      const isFree = locks && !locks.held?.some(({ name }) => name === NAME);
      looks = isFree && !document.hidden ? looks + 1 : 0;
    }
  }

  async takeOver() {
    this.channel.postMessage("hand over");
    if (!(await this.request({ signal: AbortSignal.timeout(HAND_OVER_MS) }))) await this.request({ steal: true });
  }

  async leave() {
    const { release } = this;
    this.release = undefined;
    if (release) await this.onLeaving().finally(release);
  }

  /**
   * @param {LockOptions} options
   * @returns {Promise<boolean>}
   */
  request(options) {
    return new Promise((answer) => {
      /** @returns {Promise<void>} */
      const hold = () => new Promise((release) => {
        this.release = release;
        answer(true);
      });
      // There are no locks over plain HTTP, nor with storage refused. The vault has its own guard.
      if (!navigator.locks) return void hold();
      navigator.locks.request(NAME, options, (lock) => (lock ? hold() : answer(false))).catch(({ name }) => {
        if (this.isHeld) this.leave(); // it was stolen
        else if (name === "SecurityError") hold();
        else answer(false);
      });
    });
  }
}
