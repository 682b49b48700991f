// Lets two devices that share a secret talk through the site's relay, which can read none of it.
// README.md describes the protocol.

import { FriendEnd } from "./friend.js";
import { HostEnd } from "./host.js";
import { loadLibrary } from "./libraries.js";

/** @import { End, Handlers, Relay } from "./types.js" */

export { isSecret, newSecret } from "./sealing.js";

/** @type {Relay} */
const relay = {
  address: document.querySelector("meta[name=relay]")?.getAttribute("content") ?? "",
  loadMqtt: () => loadLibrary("mqtt.js"),
};

/** Whether the site can offer an invitation. Browsers have WebCrypto only over HTTPS and on loopback. */
export function hasRelay() {
  return relay.address !== "" && isSecureContext;
}

/**
 * Starts the host's end, which gets a connection for each device that opens the link.
 * @param {string} secret
 * @param {Handlers} handlers
 */
export function listen(secret, handlers) {
  return tiedToThePage(new HostEnd(relay, secret, handlers));
}

/**
 * Starts a friend's end, which makes a new connection whenever it has none.
 * @param {string} secret
 * @param {Handlers} handlers
 */
export function connect(secret, handlers) {
  return tiedToThePage(new FriendEnd(relay, secret, handlers));
}

/**
 * Has a tab that closes or reloads say so, which spares the other end five seconds of silence.
 * @param {HostEnd | FriendEnd} end
 * @returns {End}
 */
function tiedToThePage(end) {
  const hangUp = () => end.hangUp();
  addEventListener("pagehide", hangUp);
  return {
    close() {
      removeEventListener("pagehide", hangUp);
      end.close();
    },
  };
}
