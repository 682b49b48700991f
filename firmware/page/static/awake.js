// Keeps the screen on while someone is playing, and lets it sleep once they have gone.

const AWAKE_MS = 5 * 60 * 1000;

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let held;
let timer = 0;

/** Call it at each sign of life. */
export function keepAwake() {
  if (document.hidden) return letSleep(); // the browser has taken the lock back
  // Browsers offer this only on HTTPS and localhost, and may refuse it until there is a touch.
  held ??= navigator.wakeLock?.request("screen").catch(() => (held = undefined));
  clearTimeout(timer);
  timer = setTimeout(letSleep, AWAKE_MS);
}

function letSleep() {
  held?.then((lock) => lock?.release());
  held = undefined;
}

// A release, so that no press waits for this.
for (const event of ["pointerup", "keyup", "visibilitychange"]) addEventListener(event, keepAwake, true);
