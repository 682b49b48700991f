// One tab at a time has the scores, by a Web Lock. Another can ask for them.

const NAME = "speedbox";
const RELOAD_MS = 700; // the page before a reload may hold the lock for a moment
const HAND_OVER_MS = 2500; // a tab in the background may be frozen, and never answer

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
