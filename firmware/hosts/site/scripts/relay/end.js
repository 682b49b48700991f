// What the host's end and a friend's have in common: the broker, greetings, connections and status.
//
// A friend knocks until the host answers. Each greeting carries a fresh public key, from which both
// derive the connection's keys. A knock that is replayed gets a new answer, so nothing recorded opens.

import { Broker } from "./broker.js";
import { SILENCE_MS, SealedConnection } from "./connection.js";
import { FRAME, GREETING, deriveLink, readHeader, seal, toHex, unseal } from "./sealing.js";

/** @import { Bytes, Greeting, Handlers, Keys, Relay, Role, Status } from "./types.js" */

/** Raise it when frames, or a connection's keys, change so that an earlier release could not read them. */
export const VERSION = 1;

const TICK_MS = 250;
const LARGEST_GREETING = 2000;
const MOST_UNOPENED_GREETINGS = 200;

export class LinkEnd {
  /** @type {Map<string, SealedConnection>} By their ids, in hexadecimal. */
  connections = new Map();
  isClosed = false;

  #handlers;
  #inbox;
  /** @type {{ topic: string, keys: Keys, broker: Broker } | undefined} */
  #link;
  /** @type {Status | undefined} */
  #status;
  #otherReleaseAt = -Infinity;
  #unopenedGreetings = 0;
  #timer = setInterval(() => this.#tick(), TICK_MS);

  /**
   * @param {Relay} relay
   * @param {string} secret
   * @param {Handlers} handlers
   * @param {Role} role
   * @param {string} inbox  the last part of the topic that this end reads
   */
  constructor(relay, secret, handlers, role, inbox) {
    this.secret = secret;
    this.#handlers = handlers;
    this.#inbox = inbox;
    queueMicrotask(() => this.#report());
    deriveLink(secret, role).then(({ topic, keys }) => {
      if (this.isClosed) return;
      const broker = new Broker(relay, `${topic}/${inbox}`, (packet) => this.#receive(packet), () => this.#tick());
      this.#link = { topic, keys, broker };
    });
  }

  /** Closes every connection, and leaves the broker once their last messages have arrived. */
  close() {
    this.isClosed = true;
    for (const connection of this.connections.values()) connection.close();
    this.#tick();
  }

  /** Drops every connection at once. The end itself goes on, since a browser may bring its page back. */
  hangUp() {
    for (const connection of this.connections.values()) connection.hangUp();
  }

  /**
   * Handles a greeting that was sealed by a holder of the link. It may be an old one, replayed.
   * @type {(id: Bytes, greeting: Greeting) => Promise<void>}
   */
  async greeted() {}

  /** Called several times a second while the broker is in reach. */
  whileReached() {}

  /**
   * @param {string} inbox  the other end's
   * @param {Bytes} id
   * @param {number[]} [key]
   */
  async greet(inbox, id, key) {
    if (!this.#link) return;
    const content = new TextEncoder().encode(JSON.stringify({ version: VERSION, inbox: this.#inbox, key }));
    this.#publish(inbox, await seal(this.#link.keys.sending, GREETING, id, content));
  }

  /**
   * Starts a connection. The user is given it once the other end has been heard on it.
   * @param {string} inbox  the other end's
   * @param {Bytes} id
   * @param {Keys} keys
   * @param {() => boolean} hasRoom  asked when it opens
   */
  addConnection(inbox, id, keys, hasRoom = () => true) {
    const connection = new SealedConnection(id, keys, (packet) => this.#publish(inbox, packet), () => {
      if (connection.state === "open") {
        if (this.isClosed || !hasRoom()) connection.hangUp();
        else this.#handlers.onConnection(connection);
      }
      this.#report();
    });
    this.connections.set(toHex(id), connection);
    return connection;
  }

  countOpen() {
    return [...this.connections.values()].filter(({ state }) => state === "open").length;
  }

  noteOtherRelease() {
    this.#otherReleaseAt = performance.now();
    this.#report();
  }

  /**
   * @param {string} inbox
   * @param {Bytes} packet
   */
  #publish(inbox, packet) {
    this.#link?.broker.publish(`${this.#link.topic}/${inbox}`, packet);
  }

  /** @param {Bytes} packet */
  #receive(packet) {
    const header = readHeader(packet);
    if (header?.kind === FRAME) this.connections.get(toHex(header.id))?.receive(packet);
    else if (header?.kind === GREETING) this.#openGreeting(header.id, packet);
  }

  /**
   * @param {Bytes} id
   * @param {Bytes} packet
   */
  async #openGreeting(id, packet) {
    if (!this.#link || packet.length > LARGEST_GREETING || this.#unopenedGreetings >= MOST_UNOPENED_GREETINGS) return;
    this.#unopenedGreetings += 1;
    const content = await unseal(this.#link.keys.receiving, packet);
    this.#unopenedGreetings -= 1;
    const greeting = content && parseGreeting(content);
    if (greeting && !this.isClosed) await this.greeted(id, greeting);
  }

  #tick() {
    for (const [id, connection] of this.connections) {
      connection.tick();
      if (connection.state === "closed") this.connections.delete(id);
    }
    if (this.isClosed && this.connections.size === 0) {
      clearInterval(this.#timer);
      this.#link?.broker.close();
      this.#link = undefined;
    }
    if (!this.isClosed && this.#link?.broker.state === "reached") this.whileReached();
    queueMicrotask(() => this.#report()); // after any `onclose`
  }

  #report() {
    const status = this.#currentStatus();
    if (status === this.#status || this.isClosed) return;
    this.#status = status;
    this.#handlers.onStatus(status);
  }

  /** @returns {Status} */
  #currentStatus() {
    const state = this.#link?.broker.state ?? "connecting";
    if (state !== "reached") return state;
    if (this.countOpen() > 0) return "together";
    return performance.now() - this.#otherReleaseAt < SILENCE_MS ? "other-release" : "alone";
  }
}

/**
 * @param {Bytes} content
 * @returns {Greeting | null}
 */
function parseGreeting(content) {
  try {
    const { version, inbox, key } = JSON.parse(new TextDecoder().decode(content));
    const isSound = Number.isInteger(version) && typeof inbox === "string" && /^[a-z0-9]{1,32}$/.test(inbox);
    return isSound ? { version, inbox, key } : null;
  } catch {
    return null;
  }
}
