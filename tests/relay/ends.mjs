// The relay's two ends under Node, each with a note of all that it has been told.

import { webcrypto } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";

import { FriendEnd } from "../../firmware/hosts/site/scripts/relay/friend.js";
import { HostEnd } from "../../firmware/hosts/site/scripts/relay/host.js";
import { newSecret } from "../../firmware/hosts/site/scripts/relay/sealing.js";
import { HostileBroker, requireOfSite } from "../../rig/site/broker.mjs";

globalThis.crypto ??= webcrypto; // Node 18 has it only here

// The ends' clock runs fast, so that five seconds of silence do not take five seconds.
const realNow = performance.now.bind(performance);
let skipped = 0;
Object.defineProperty(performance, "now", { value: () => realNow() + skipped, writable: true, configurable: true });

export function skip(milliseconds) {
  skipped += milliseconds;
}

/** Waits until `condition` holds. Each look skips that much of the ends' time. */
export async function until(condition, step = 20) {
  for (let looks = 0; !condition(); looks += 1) {
    if (looks > 2000) throw new Error(`It never happened: ${condition}`);
    await sleep(10);
    skip(step);
  }
}

export async function pass(milliseconds) {
  const end = performance.now() + milliseconds;
  await until(() => performance.now() > end);
}

/** A broker and a secret, which are put away when the test ends. */
export async function setUp(test) {
  const broker = await new HostileBroker().start();
  const secret = newSecret();
  const ends = [];
  test.after(() => {
    for (const end of ends) {
      end.hangUp();
      end.close();
    }
    broker.stop();
  });

  function start(End, options = {}) {
    const told = { statuses: [], connections: [], messages: [], closes: [] };
    const relay = { address: options.address ?? broker.url, loadMqtt: async () => requireOfSite("mqtt") };
    told.end = new End(relay, options.secret ?? secret, {
      onStatus(status) {
        told.status = status;
        told.statuses.push(status);
      },
      onConnection(connection) {
        told.connection = connection;
        told.connections.push(connection);
        connection.onmessage = (text) => told.messages.push(text);
        connection.onclose = (why) => told.closes.push(why);
      },
    });
    ends.push(told.end);
    return told;
  }

  const listen = (options) => start(HostEnd, options);
  const connect = (options) => start(FriendEnd, options);
  async function meet() {
    const [host, friend] = [listen(), connect()];
    await until(() => host.connection && friend.connection);
    return { host, friend };
  }
  return { broker, secret, listen, connect, meet };
}
