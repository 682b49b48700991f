// The host's end of a link, which answers each device that knocks.

import { Allowance } from "./allowance.js";
import { LinkEnd, VERSION } from "./end.js";
import { agreeKeys, newKeyPair, toHex } from "./sealing.js";

/** @import { Bytes, Greeting, Handlers, Relay } from "./types.js" */

const MOST_CONNECTIONS = 8;
const NEW_KNOCKS_A_SECOND = 20;
const ANSWER_EVERY_MS = 500;

export class HostEnd extends LinkEnd {
  /**
   * The knocks that are being answered, by their ids. A lost answer is repeated with the same key.
   * @type {Map<string, { key?: number[], answeredAt: number }>}
   */
  #answers = new Map();
  #knocks = new Allowance(NEW_KNOCKS_A_SECOND);

  /**
   * @param {Relay} relay
   * @param {string} secret
   * @param {Handlers} handlers
   */
  constructor(relay, secret, handlers) {
    super(relay, secret, handlers, "host", "host");
  }

  /**
   * @param {Bytes} id
   * @param {Greeting} knock
   */
  async greeted(id, knock) {
    const earlier = this.#answers.get(toHex(id));
    if (earlier) {
      if (!earlier.key || performance.now() - earlier.answeredAt < ANSWER_EVERY_MS) return;
      earlier.answeredAt = performance.now();
      await this.greet(knock.inbox, id, earlier.key);
    } else if (this.countOpen() < MOST_CONNECTIONS && this.#knocks.spend()) {
      await this.#answer(id, knock);
    }
  }

  whileReached() {
    for (const [id, { key }] of this.#answers) {
      if (key && !this.connections.has(id)) this.#answers.delete(id);
    }
  }

  /**
   * @param {Bytes} id
   * @param {Greeting} knock
   */
  async #answer(id, knock) {
    if (knock.version !== VERSION) {
      this.noteOtherRelease();
      await this.greet(knock.inbox, id);
      return;
    }
    this.#answers.set(toHex(id), { answeredAt: performance.now() });
    const { privateKey, publicBytes } = await newKeyPair();
    const keys = await agreeKeys(this.secret, "host", privateKey, knock.key);
    if (!keys || this.isClosed) {
      this.#answers.delete(toHex(id));
      return;
    }
    this.#answers.set(toHex(id), { key: publicBytes, answeredAt: performance.now() });
    this.addConnection(knock.inbox, id, keys, () => this.countOpen() <= MOST_CONNECTIONS);
    await this.greet(knock.inbox, id, publicBytes);
  }
}
