// Joins the program, once Python has started, to all that the browser can do for it.

import { share, takeLinkedDeal, takeLinkedSprint } from "./deals.js";
import { download, pick, usesShareSheet } from "./files.js";
import { Friends, takeInvitation } from "./friends.js";
import { Game, now } from "./game.js";
import { addInvitationScreens } from "./invitation.js";
import { APP, addToPath } from "./python.js";
import { hasRelay } from "./relay/relay.js";
import { Releases } from "./releases.js";
import { Vault } from "./vault.js";

/** @import { Curtain } from "./curtain.js" */
/** @import { TabLock } from "./tabs.js" */
/** @import { Boot, Flag, InstallPrompt, Pyodide, Request } from "./types.js" */

const LATER = "/later.zip";
const SETTLE_AFTER_MS = 100; // home is painted first

/**
 * @param {Pyodide} python
 * @param {Curtain} curtain
 * @param {TabLock} lock  which this tab holds
 * @param {string} later  the address of the archive that home does not wait for
 * @param {Promise<InstallPrompt>} installable
 */
export async function play(python, curtain, lock, later, installable) {
  const vault = new Vault();
  const reading = vault.open();
  const program = /** @type {Boot} */ (python.pyimport("firmware.hosts.site.boot"));
  const stored = await reading;
  const site = program.boot(APP, stored, curtain.language, now());
  const releases = new Releases(() => game.mayRestart && !game.isStopped);
  /** @type {Promise<unknown> | undefined} */
  let asking;
  const friendsProgram = site.friends;
  /** @type {Friends} */
  const friends = new Friends((call) => game.call(() => call(friendsProgram)));
  addInvitationScreens(() => friends.link, () => curtain.words);
  const game = new Game(site, vault, {
    request: carryOut,
    distant: (distant) => friends.follow(distant),
    undrawable: () => friends.call((told) => told.refuse_screen(now())),
    language: (language) => curtain.speak(language),
    rest: () => releases.moveOn(),
    scores: askToKeep,
    superseded: () => lock.leave(),
    crash: () => curtain.ask("stopped", "startAgain", "retry").then(() => location.reload()),
  });

  /** @type {(flag: Flag, value: boolean | undefined) => void} */
  const learn = (flag, value) => game.call(() => site.learn(flag, Boolean(value), now()));

  // Firefox puts the question to the player, so it waits until there is something to keep.
  function askToKeep() {
    asking ??= navigator.storage?.persist?.().then((is) => learn("is_promised", is), () => null);
  }

  /** @param {Request} request */
  async function carryOut(request) {
    if (request.type === "share") share(request, curtain.words);
    else if (request.type === "pick") pick(program.LARGEST, add);
    else if (request.type === "download") {
      const content = site.take_download();
      download(request.name, content.toJs());
      content.destroy();
    } else {
      learn("can_install", false); // its question can be put only once
      (await installable).prompt();
    }
  }

  /** @type {(name: string, bytes: Uint8Array) => Promise<void>} */
  async function add(name, bytes) {
    await settled.catch(fetchTheRest).catch(() => null); // only a name in some scripts needs it
    const content = python.toPy(bytes);
    game.call(() => site.add_backup(name, content, now()));
    content.destroy();
  }

  async function settle() {
    await new Promise((go) => setTimeout(go, SETTLE_AFTER_MS));
    program.settle();
    await fetchTheRest();
  }

  async function fetchTheRest() {
    await addToPath(python, LATER, await fetch(later));
  }

  function followInvitation() {
    const link = game.isStopped ? "" : takeInvitation();
    if (!link) return;
    document.querySelector("dialog")?.close();
    game.call(() => site.open_link(link, now()));
  }

  /** A tab that has given way to another leaves the link in its address, for when it starts again. */
  function followLinkedSprint() {
    const sprint = game.isStopped ? null : takeLinkedSprint();
    if (sprint === null) return;
    document.querySelector("dialog")?.close();
    game.call(() => site.open_sprint(sprint, now()));
  }

  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  const isPromised = await navigator.storage?.persisted?.().catch(() => false);
  const invitation = takeInvitation();
  const deal = takeLinkedDeal();
  lock.onLeaving = async () => {
    await game.stop();
    friends.stop();
    lock.waitBehind(curtain).then(() => location.reload());
  };
  curtain.lift();
  learn("has_relay", hasRelay());
  learn("is_installed", isInstalled);
  learn("is_promised", isPromised);
  learn("uses_share_sheet", usesShareSheet);
  game.call(() => site.open_link(invitation, now()));
  if (deal !== null) game.call(() => site.open_deal(deal, now()));
  followLinkedSprint();
  // A new fragment fires this too. It must go before back.js copies the address into the history.
  addEventListener("popstate", followLinkedSprint, { capture: true });
  addEventListener("popstate", followInvitation, { capture: true });
  if (isInstalled) askToKeep();
  installable.then(() => learn("can_install", true));
  const settled = settle();
  settled.catch(() => null).then(() => releases.keep())
    .then(() => learn("works_offline", true), () => learn("needs_network", true));
  if (!lock.isHeld) await lock.onLeaving(); // it went while the scores were being read
}
