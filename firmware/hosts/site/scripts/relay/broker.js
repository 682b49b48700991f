// Keeps one subscription at the MQTT broker, through any loss of the network or of the broker.

import { randomBytes, toHex } from "./sealing.js";

/** @import { Bytes, MqttClient, Relay } from "./types.js" */

const RETRY_MS = 1000;
// MQTT.js's defaults are kept where they store nothing: a clean session, QoS 0, and no message retained.
const OPTIONS = {
  keepalive: 6, // seconds: a dead socket is noticed within one and a half times this
  connectTimeout: 8000,
  reconnectPeriod: RETRY_MS,
  reconnectOnConnackError: true, // a broker that is full, or still starting, refuses for a while
  resubscribe: false,
  queueQoSZero: false,
  timerVariant: "native", // the content security policy forbids its worker
};

export class Broker {
  /** @type {"connecting" | "reached" | "unreachable"} */
  state = "connecting";

  #relay;
  #topic;
  #receive;
  #changed;
  /** @type {MqttClient | undefined} */
  #client;
  #isClosed = false;

  /**
   * @param {Relay} relay
   * @param {string} topic
   * @param {(packet: Bytes) => void} receive
   * @param {() => void} changed  called after each change of `state`
   */
  constructor(relay, topic, receive, changed) {
    this.#relay = relay;
    this.#topic = topic;
    this.#receive = receive;
    this.#changed = changed;
    this.#start();
  }

  /**
   * The packet is lost if the broker is out of reach.
   * @param {string} topic
   * @param {Bytes} packet
   */
  publish(topic, packet) {
    if (this.state !== "reached" || this.#isClosed) return;
    this.#client?.publish(topic, packet);
  }

  close() {
    this.#isClosed = true;
    this.#client?.end(this.state !== "reached");
  }

  async #start() {
    const mqtt = await this.#relay.loadMqtt().catch(() => null);
    if (this.#isClosed) return;
    try {
      if (!mqtt) throw new Error("MQTT.js could not be downloaded");
      const clientId = `speedbox${toHex(randomBytes(7))}`; // a broker need take no more than 23 letters
      this.#watch(mqtt.connect(this.#relay.address, { ...OPTIONS, clientId }));
    } catch {
      // A browser also throws if it forbids the socket.
      this.#become("unreachable");
      setTimeout(() => this.#start(), RETRY_MS);
    }
  }

  /** @param {MqttClient} client */
  #watch(client) {
    this.#client = client;
    client.on("message", (_, packet) => this.#receive(packet));
    client.on("close", () => this.#become("unreachable"));
    client.on("connect", () => client.subscribe(this.#topic, (error) => {
      if (error) client.stream.destroy(); // so that it tries again
      else this.#become("reached");
    }));
  }

  /** @param {"reached" | "unreachable"} state */
  #become(state) {
    this.state = state;
    this.#changed();
  }
}
