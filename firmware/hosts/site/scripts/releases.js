// The offline copy, and the move to a new release once the service worker has all of it.

const LOOK_EVERY_MS = 60 * 60 * 1000;

/** @param {ServiceWorkerRegistration} registration */
function firstCopyFails(registration) {
  return new Promise((_, fail) => {
    const look = () => {
      const { installing, waiting, active } = registration;
      if (!active && !waiting && (!installing || installing.state === "redundant")) fail(new Error("No offline copy"));
    };
    registration.installing?.addEventListener("statechange", look);
    look();
  });
}

export class Releases {
  /** @param {() => boolean} mayRestart */
  constructor(mayRestart) {
    this.mayRestart = mayRestart;
    /** @type {ServiceWorkerRegistration | undefined} */
    this.registration = undefined;
    this.isOutdated = false;
  }

  /** Settles once the game can start with no network. It fails if no copy can be kept. */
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
    await Promise.race([workers.ready, firstCopyFails(registration)]);
  }

  moveOn() {
    if (!this.mayRestart()) return;
    if (this.isOutdated) location.reload();
    else if (this.registration?.active) this.registration.waiting?.postMessage("take over");
  }
}
