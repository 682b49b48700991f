// An MQTT broker that cannot be trusted, for tests. It records every packet, and can meddle with each.
//
// `node broker.mjs FILE` runs it with every trick, on the port that FILE holds, and prints what it sees.

import { Buffer } from "node:buffer";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import process from "node:process";
import { fileURLToPath } from "node:url";

export const requireOfSite = createRequire(new URL("../../deploy/site/", import.meta.url));
const { generate, parser } = requireOfSite("mqtt-packet");
const { WebSocketServer } = requireOfSite("ws");

export class HostileBroker {
  /** Every packet that a client has published, as MQTT's parser gives it. */
  record = [];
  /** Every client's CONNECT packet. */
  logins = [];
  /** Decides what becomes of each published packet. */
  meddle = ({ topic, payload }) => this.deliver(topic, payload);
  #topics = new Map();

  async start(port = 0) {
    this.server = new WebSocketServer({ host: "127.0.0.1", port });
    this.server.on("connection", (socket) => {
      const packets = parser().on("packet", (packet) => this.#hear(socket, packet));
      socket.on("message", (bytes) => packets.parse(bytes));
      socket.on("close", () => this.#topics.delete(socket));
    });
    await once(this.server, "listening");
    this.port = this.server.address().port;
    this.url = `ws://127.0.0.1:${this.port}/mqtt`;
    return this;
  }

  stop() {
    for (const socket of this.server.clients) socket.terminate();
    this.server.close();
  }

  deliver(topic, payload) {
    for (const [socket, subscribed] of this.#topics) {
      if (subscribed === topic) socket.send(generate({ cmd: "publish", topic, payload }));
    }
  }

  /** Sends to every client, which includes the packet's own sender. */
  broadcast(payload) {
    for (const topic of new Set(this.#topics.values())) this.deliver(topic, payload);
  }

  #hear(socket, packet) {
    const reply = (answer) => socket.send(generate(answer));
    if (packet.cmd === "connect") {
      this.logins.push(packet);
      reply({ cmd: "connack", returnCode: 0 });
    } else if (packet.cmd === "subscribe") {
      this.#topics.set(socket, packet.subscriptions[0].topic);
      reply({ cmd: "suback", messageId: packet.messageId, granted: [0] });
    } else if (packet.cmd === "pingreq") {
      reply({ cmd: "pingresp" });
    } else if (packet.cmd === "publish") {
      this.record.push(packet);
      this.meddle(packet);
    }
  }
}

/** Returns a `meddle` that plays a trick on every other packet, each trick in its turn. */
export function everyTrick(broker, played = () => {}) {
  const tricks = {
    drop() {},
    repeat(topic, payload) {
      broker.deliver(topic, payload);
      broker.deliver(topic, payload);
    },
    reorder(topic, payload) {
      setTimeout(() => broker.deliver(topic, payload), 60);
    },
    reflect(topic, payload) {
      broker.broadcast(payload);
    },
    forge(topic, payload, turn) {
      const changed = Buffer.from(payload);
      changed[(turn * 31) % changed.length] ^= 1;
      for (const sent of [changed, payload.subarray(0, turn % payload.length), payload]) broker.deliver(topic, sent);
    },
    replay(topic, payload, turn) {
      broker.broadcast(broker.record[(turn * 7919) % broker.record.length].payload);
      broker.broadcast(broker.record[0].payload);
      broker.deliver(topic, payload);
    },
  };
  const names = Object.keys(tricks);
  let turn = 0;
  return ({ topic, payload }) => {
    turn += 1;
    if (turn % 2 === 1) {
      broker.deliver(topic, payload);
      return;
    }
    const name = names[(turn / 2) % names.length];
    tricks[name](topic, payload, turn);
    played(name);
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const broker = await new HostileBroker().start(Number(readFileSync(process.argv[2], "utf8")));
  const write = (entry) => console.log(JSON.stringify(entry));
  const meddle = everyTrick(broker, (trick) => write({ trick }));
  broker.meddle = (packet) => {
    write({ topic: packet.topic, payload: packet.payload.toString("hex") });
    meddle(packet);
  };
  console.log("Listening");
}
