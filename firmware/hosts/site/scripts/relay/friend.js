// A friend's end of a link, which knocks whenever it has no connection.

import { LinkEnd, VERSION } from "./end.js";
import { ID_BYTES, agreeKeys, newKeyPair, randomBytes, toHex } from "./sealing.js";

/** @import { Bytes, Greeting, Handlers, Relay } from "./types.js" */

const KNOCK_EVERY_MS = 1000;

export class FriendEnd extends LinkEnd {
  /** The id and key pair of the next connection. Neither is used for two. */
  #attempt = newAttempt();
  #isAgreeing = false;
  #knockedAt = -Infinity;

  /**
   * @param {Relay} relay
   * @param {string} secret
   * @param {Handlers} handlers
   */
  constructor(relay, secret, handlers) {
    super(relay, secret, handlers, "friend", toHex(randomBytes(8)));
  }

  whileReached() {
    if (this.#isAgreeing || this.connections.size > 0) return;
    if (performance.now() - this.#knockedAt < KNOCK_EVERY_MS) return;
    this.#knockedAt = performance.now();
    const { id, keyPair } = this.#attempt;
    keyPair.then(({ publicBytes }) => this.greet("host", id, publicBytes));
  }

  /**
   * @param {Bytes} id
   * @param {Greeting} answer
   */
  async greeted(id, answer) {
    if (toHex(id) !== toHex(this.#attempt.id)) return;
    if (answer.version !== VERSION) {
      this.noteOtherRelease();
      return;
    }
    const { keyPair } = this.#attempt;
    this.#attempt = newAttempt();
    this.#isAgreeing = true;
    const keys = await agreeKeys(this.secret, "friend", (await keyPair).privateKey, answer.key);
    this.#isAgreeing = false;
    if (keys && !this.isClosed) this.addConnection("host", id, keys).sendHeartbeat();
  }
}

function newAttempt() {
  return { id: randomBytes(ID_BYTES), keyPair: newKeyPair() };
}
