// The site's start. It imports little, so that the large downloads begin at once.

import { Curtain, part } from "./curtain.js";
import { NotDownloaded, startPython } from "./python.js";
import { TabLock } from "./tabs.js";

/** @import { InstallPrompt, Release } from "./types.js" */

/** @type {Release} */
const release = JSON.parse(part("release").textContent ?? "");
const curtain = new Curtain(release.words);
/** @type {Promise<InstallPrompt>} */
const installable = new Promise((offered) => addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault(); // it is offered under Your scores
  offered(/** @type {InstallPrompt} */ (event));
}));
const lock = new TabLock();

async function holdTheLock() {
  if (!lock.isHeld) await lock.waitBehind(curtain);
}

try {
  const [python, { play }] = await Promise.all([
    startPython(release, (share) => curtain.progress(share)),
    import("./play.js").catch((cause) => Promise.reject(new NotDownloaded("", { cause }))),
    lock.take().then(holdTheLock),
  ]);
  await holdTheLock(); // another tab may have taken over during the download
  await play(python, curtain, lock, release.later, installable);
} catch (error) {
  console.error(error);
  await curtain.ask("notLoaded", error instanceof NotDownloaded ? "checkNetwork" : "oldBrowser", "retry");
  // Or a release that cannot start would never give way to the next.
  try {
    (await navigator.serviceWorker.getRegistration())?.waiting?.postMessage("take over");
  } finally {
    location.reload(); // also where workers are forbidden
  }
}
