// The offline copy, and the move to a new release once the service worker has all of it.

const LOOK_EVERY_MS = 60 * 60 * 1000;

export class Releases {
  /** @param {() => boolean} mayRestart */
  constructor(mayRestart) {
    this.mayRestart = mayRestart;
    /** @type {ServiceWorkerRegistration | undefined} */
    this.registration = undefined;
    this.isOutdated = false;
  }

  /** Settles once the game can start with no network. It fails over plain HTTP, or with storage refused. */
  async keep() {
    const workers = navigator.serviceWorker;
    let hadOne = Boolean(workers.controller);
    workers.addEventListener("controllerchange", () => {
      this.isOutdated ||= hadOne;
      hadOne = true;
      this.moveOn();
    });
    const registration = (this.registration = await workers.register("sw.js"));
    const watch = () => registration.installing?.addEventListener("statechange", () => this.moveOn());
    registration.addEventListener("updatefound", watch);
    watch();
    this.moveOn();
    // An installed copy can stay open for weeks.
    const look = () => registration.update().catch(() => null);
    setInterval(look, LOOK_EVERY_MS);
    addEventListener("online", look);
    document.addEventListener("visibilitychange", () => document.hidden || look());
    await workers.ready;
  }

  moveOn() {
    if (!this.mayRestart()) return;
    if (this.isOutdated) location.reload();
    else if (this.registration?.active) this.registration.waiting?.postMessage("take over");
  }
}
