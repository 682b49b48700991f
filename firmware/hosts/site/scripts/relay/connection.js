// Makes an ordered stream of messages out of packets that may be lost, repeated, reordered or forged.
//
// Each message is numbered, and kept until the other end says that it has it. An end that sees a
// number skipped asks for it again. Heartbeats carry the count too, which shows up a lost last message.

import { Allowance, BURST_SECONDS } from "./allowance.js";
import { GOODBYE, HANG_UP, HEARTBEAT, MISSING, TEXT, packFrame, unpackFrame } from "./frames.js";
import { FRAME, seal, unseal } from "./sealing.js";

/** @import { Frame } from "./frames.js" */
/** @import { Bytes, Keys, Why } from "./types.js" */

export const SILENCE_MS = 5000;

const LARGEST_MESSAGE = 60_000;
const MESSAGES_A_SECOND = 200;
const BYTES_A_SECOND = 400_000;
const FURTHEST_AHEAD = MESSAGES_A_SECOND * BURST_SECONDS;
const HEARTBEAT_MS = 1000;
const GAP_MS = 8000; // longer than the silence, so that an end that has gone is called silent
const RESEND_EVERY_MS = 100;
const RESEND_AT_ONCE = 32;
const MOST_UNOPENED = 2000;
const NO_TEXT = new Uint8Array();
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** The limits on one direction's messages. Both ends keep them, since neither trusts the other. */
class Limits {
  messages = new Allowance(MESSAGES_A_SECOND);
  bytes = new Allowance(BYTES_A_SECOND);

  /** @param {Bytes} text */
  allow(text) {
    return text.length <= LARGEST_MESSAGE && this.messages.spend() && this.bytes.spend(text.length);
  }
}

export class SealedConnection {
  /** @type {(text: string) => void} */
  onmessage = () => {};
  /** @type {(why: Why) => void} */
  onclose = () => {};
  /**
   * It opens with the first frame, which proves that the other end is there now and has the keys.
   * While it is closing, its user has been told that it closed, but its last messages may need resending.
   * @type {"new" | "open" | "closing" | "closed"}
   */
  state = "new";

  #id;
  #keys;
  #publish;
  #changed;

  #serial = 0;
  #sent = 0;
  /** @type {{ type: number, number: number, text: Bytes, sentAt: number }[]} */
  #unconfirmed = [];
  #sendingLimits = new Limits();
  #sentAt = performance.now();
  #resentAt = -Infinity;
  #sealing = Promise.resolve();
  /** @type {Bytes | undefined} */
  #hangUpPacket;

  #newestSerial = 0;
  #received = 0;
  /** How many messages the other end says that it has sent. */
  #announced = 0;
  /** @type {Map<number, Frame>} Messages that wait for an earlier one. */
  #early = new Map();
  #receivingLimits = new Limits();
  #heardAt = performance.now();
  #askedAt = -Infinity;
  #opening = Promise.resolve();
  #unopened = 0;

  /**
   * @param {Bytes} id
   * @param {Keys} keys
   * @param {(packet: Bytes) => void} publish
   * @param {() => void} changed  called after each change of `state`
   */
  constructor(id, keys, publish, changed) {
    this.#id = id;
    this.#keys = keys;
    this.#publish = publish;
    this.#changed = changed;
    // A page that is going away cannot wait for WebCrypto, so this is sealed beforehand.
    this.#seal(HANG_UP, 0, NO_TEXT).then((packet) => (this.#hangUpPacket = packet));
  }

  /** @param {string} message */
  send(message) {
    const text = encoder.encode(message);
    if (text.length > LARGEST_MESSAGE) {
      throw new RangeError(`A message of ${text.length} bytes is over the limit of ${LARGEST_MESSAGE}`);
    }
    if (this.state !== "open") return;
    if (this.#sendingLimits.allow(text)) this.#sendNumbered(TEXT, text);
    else this.hangUp("flood");
  }

  close() {
    if (this.state === "new") this.hangUp();
    if (this.state !== "open") return;
    this.#sendNumbered(GOODBYE, NO_TEXT);
    this.#leave("closing", "closed");
  }

  /**
   * Closes at once, without waiting for what is on its way.
   * @param {Why} why
   */
  hangUp(why = "closed") {
    if (this.state === "closed") return;
    if (this.#hangUpPacket) this.#publish(this.#hangUpPacket);
    this.#leave("closed", why);
  }

  sendHeartbeat() {
    this.#sendFrame(HEARTBEAT);
  }

  /**
   * Takes a packet that claims to be this connection's. One that does not open has no effect.
   * @param {Bytes} packet
   */
  receive(packet) {
    if (this.#unopened >= MOST_UNOPENED) return;
    this.#unopened += 1;
    this.#opening = Promise.all([unseal(this.#keys.receiving, packet), this.#opening])
      .then(([content]) => {
        this.#unopened -= 1;
        const frame = content && unpackFrame(content);
        if (frame && this.state !== "closed") this.#hear(frame);
      })
      .catch(console.error); // a fault in the user's callback must not stop later messages
  }

  /** Does whatever has fallen due. Call it several times a second. */
  tick() {
    if (this.state === "closed") return;
    const now = performance.now();
    const [oldest] = this.#unconfirmed;
    if (now - this.#heardAt > SILENCE_MS) {
      this.hangUp("silent");
    } else if (oldest && now - oldest.sentAt > GAP_MS) {
      this.hangUp("gap");
    } else if (this.#announced > this.#received && now - this.#askedAt > RESEND_EVERY_MS) {
      this.#askedAt = now;
      this.#sendFrame(MISSING);
    } else if (now - this.#sentAt > HEARTBEAT_MS) {
      this.sendHeartbeat();
    }
  }

  /** @param {Frame} frame */
  #hear(frame) {
    if (frame.type === HANG_UP) {
      this.#leave("closed", "closed");
      return;
    }
    if (this.state === "new") {
      this.sendHeartbeat();
      this.state = "open";
      this.#changed();
    }
    // A frame that is repeated or overtaken is no sign of life.
    if (frame.serial > this.#newestSerial) {
      this.#newestSerial = frame.serial;
      this.#heardAt = performance.now();
      this.#unconfirmed = this.#unconfirmed.filter(({ number }) => number >= frame.received);
      if (frame.type === MISSING) this.#resend();
    }
    if (frame.type === TEXT || frame.type === GOODBYE) this.#keep(frame);
    else this.#announced = Math.max(this.#announced, frame.number);
    this.#deliver();
    if (this.state === "closing" && this.#unconfirmed.length === 0) this.#leave("closed", "closed");
    this.tick(); // a hidden tab's timers may run only once a minute, but its packets still arrive
  }

  /** @param {Frame} message */
  #keep(message) {
    const { number, text } = message;
    if (number < this.#received || this.#early.has(number)) return;
    if (number > this.#received + FURTHEST_AHEAD) {
      this.hangUp("gap");
    } else if (this.#receivingLimits.allow(text)) {
      this.#early.set(number, message);
      this.#announced = Math.max(this.#announced, number + 1);
    } else {
      this.hangUp("flood");
    }
  }

  #deliver() {
    while (this.state !== "closed") {
      const message = this.#early.get(this.#received);
      if (!message) return;
      this.#early.delete(this.#received);
      this.#received += 1;
      if (message.type === GOODBYE) this.hangUp();
      else if (this.state === "open") this.onmessage(decoder.decode(message.text));
    }
  }

  #resend() {
    const now = performance.now();
    if (now - this.#resentAt < RESEND_EVERY_MS) return;
    this.#resentAt = now;
    for (const { type, number, text } of this.#unconfirmed.slice(0, RESEND_AT_ONCE)) {
      this.#sendFrame(type, number, text);
    }
  }

  /**
   * @param {number} type
   * @param {Bytes} text
   */
  #sendNumbered(type, text) {
    const number = this.#sent;
    this.#sent += 1;
    this.#unconfirmed.push({ type, number, text, sentAt: performance.now() });
    this.#sendFrame(type, number, text);
  }

  /** @param {number} type */
  #sendFrame(type, number = this.#sent, text = NO_TEXT) {
    this.#sentAt = performance.now();
    // Frames are sealed side by side, and published in order.
    this.#sealing = Promise.all([this.#seal(type, number, text), this.#sealing])
      .then(([packet]) => this.#publish(packet))
      .catch(console.error);
  }

  /**
   * @param {number} type
   * @param {number} number
   * @param {Bytes} text
   */
  #seal(type, number, text) {
    this.#serial += 1;
    const frame = packFrame({ type, serial: this.#serial, number, received: this.#received, text });
    return seal(this.#keys.sending, FRAME, this.#id, frame);
  }

  /**
   * @param {"closing" | "closed"} state
   * @param {Why} why
   */
  #leave(state, why) {
    if (this.state === "open") queueMicrotask(() => this.onclose(why));
    this.state = state;
    queueMicrotask(this.#changed);
  }
}
