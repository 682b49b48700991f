// What a broker, or another holder of the link, can and cannot do.

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { test } from "node:test";

import { SealedConnection } from "../../firmware/hosts/site/scripts/relay/connection.js";
import { TEXT, packFrame } from "../../firmware/hosts/site/scripts/relay/frames.js";
import { FRAME, GREETING, agreeKeys, deriveLink, newKeyPair, newSecret, randomBytes, seal, unseal } from "../../firmware/hosts/site/scripts/relay/sealing.js";
import { everyTrick } from "../../rig/site/broker.mjs";
import { pass, setUp, until } from "./ends.mjs";

const numbered = (word, count) => Array.from({ length: count }, (_, number) => `${word} ${number}`);

test("through every trick, each message arrives once and in order, and none can be read", async (t) => {
  const { broker, secret, meet } = await setUp(t);
  const played = new Set();
  broker.meddle = everyTrick(broker, (trick) => played.add(trick));
  const { host, friend } = await meet();
  const [down, up] = [numbered("queen of hearts", 150), numbered("Zoë presses", 150)];
  for (const [number, text] of down.entries()) {
    host.connection.send(text);
    friend.connection.send(up[number]);
    if (number % 5 === 0) await pass(1);
  }
  await until(() => host.messages.length >= up.length && friend.messages.length >= down.length, 10);
  await pass(500);
  assert.deepEqual([host.messages, friend.messages], [up, down]);
  assert.deepEqual([host.connections.length, host.closes, friend.closes], [1, [], []]);
  assert.equal(played.size, 6);
  const seen = Buffer.concat(broker.record.flatMap(({ topic, payload }) => [Buffer.from(topic), payload]));
  for (const word of ["queen", "Zoë", secret]) assert.ok(!seen.includes(word), word);
});

test("someone who has the link and listens can open the greetings, and nothing else", async (t) => {
  const { broker, secret, meet } = await setUp(t);
  const { host, friend } = await meet();
  host.connection.send("your hand");
  friend.connection.send("my seat");
  await until(() => host.messages.length > 0 && friend.messages.length > 0);

  const keys = [];
  for (const role of ["host", "friend"]) keys.push((await deriveLink(secret, role)).keys.receiving);
  const opened = new Set();
  for (const { payload } of broker.record) {
    for (const key of keys) if (await unseal(key, payload)) opened.add(payload[0]);
  }
  assert.deepEqual([...opened], [GREETING]);
});

test("a recorded connection, played again, opens nothing at either end", async (t) => {
  const { broker, listen, meet } = await setUp(t);
  const { host, friend } = await meet();
  host.connection.send("a screen");
  friend.connection.send("a press");
  await until(() => host.messages.length > 0 && friend.messages.length > 0);
  const recorded = [...broker.record];
  host.end.close();
  await until(() => friend.closes.length > 0);

  broker.meddle = () => {};
  const again = listen();
  await until(() => again.status === "alone");
  for (const { payload } of recorded) {
    broker.broadcast(payload);
    await pass(100);
  }
  assert.deepEqual([again.connections, friend.connections.length, friend.messages], [[], 1, ["a screen"]]);
});

test("old packets do not keep a dead connection alive", async (t) => {
  const { broker, meet } = await setUp(t);
  const { host } = await meet();
  const recorded = [...broker.record];
  broker.meddle = () => recorded.forEach(({ payload }) => broker.broadcast(payload));
  await until(() => host.closes.length > 0, 50);
  assert.deepEqual(host.closes, ["silent"]);
});

test("a message that is always dropped closes the connection, and none overtakes it", async (t) => {
  const { broker, meet } = await setUp(t);
  const { host, friend } = await meet();
  const { meddle } = broker;
  broker.meddle = (packet) => packet.payload.length > 1000 || meddle(packet);
  for (const text of ["first", "x".repeat(1000), "third"]) host.connection.send(text);
  await until(() => friend.connections.length === 2);
  assert.deepEqual([host.closes, friend.messages], [["gap"], ["first"]]);
});

test("forgeries and repeats use none of a connection's allowance", async (t) => {
  const { broker, meet } = await setUp(t);
  const { host, friend } = await meet();
  const large = "x".repeat(50_000);
  friend.connection.send(large);
  await until(() => host.messages.length > 0);
  const { topic, payload } = broker.record.find((packet) => packet.payload.length > large.length);
  const forged = Buffer.concat([payload, Buffer.alloc(1)]);
  for (let count = 0; count < 100; count += 1) {
    broker.deliver(topic, payload);
    broker.deliver(topic, forged);
  }
  broker.deliver(topic, Buffer.concat([payload, Buffer.alloc(100_000)]));
  friend.connection.send("still here");
  await until(() => host.messages.length > 1, 0);
  assert.deepEqual([host.messages, host.closes], [[large, "still here"], []]);
});

test("sizes do not tell one short message from another", async (t) => {
  const { broker, meet } = await setUp(t);
  const { host, friend } = await meet();
  for (const name of ["Al", "Bartholomew"]) host.connection.send(name);
  await until(() => friend.messages.length === 2);
  const frames = broker.record.filter(({ payload }) => payload[0] === FRAME);
  assert.equal(new Set(frames.map(({ payload }) => payload.length)).size, 1);
});

test("an end keeps to the limits of size and rate", async (t) => {
  const { meet } = await setUp(t);
  const { host, friend } = await meet();
  assert.throws(() => host.connection.send("é".repeat(30_001)), /60002 bytes is over the limit of 60000/);
  host.connection.send("é".repeat(30_000));
  await until(() => friend.messages[0] === "é".repeat(30_000));
  for (const text of numbered("press", 2000)) friend.connection.send(text);
  await until(() => friend.closes.length > 0);
  assert.deepEqual(friend.closes, ["flood"]);
});

for (const [what, count, bytes] of [["too many messages", 700, 1], ["too many bytes", 30, 60_000], ["too large a message", 1, 60_001]]) {
  test(`a doctored end that sends ${what} is cut off`, async (t) => {
    const stopped = performance.now();
    t.mock.method(performance, "now", () => stopped);
    const [secret, id, ours, theirs] = [newSecret(), randomBytes(16), await newKeyPair(), await newKeyPair()];
    const keys = await agreeKeys(secret, "host", ours.privateKey, theirs.publicBytes);
    const { sending } = await agreeKeys(secret, "friend", theirs.privateKey, ours.publicBytes);
    const connection = new SealedConnection(id, keys, () => {}, () => {});
    let closed;
    connection.onclose = (why) => (closed = why);
    for (let number = 0; number < count; number += 1) {
      const frame = packFrame({ type: TEXT, serial: number + 1, number, received: 0, text: new Uint8Array(bytes) });
      connection.receive(await seal(sending, FRAME, id, frame));
    }
    await until(() => closed);
    assert.equal(closed, "flood");
  });
}

test("a holder of the link who sends nonsense does not disturb the host", async (t) => {
  const { broker, secret, meet } = await setUp(t);
  const { host, friend } = await meet();
  const { sending } = (await deriveLink(secret, "friend")).keys;
  const knocks = [null, { version: 1, inbox: "#" }, { version: 1, inbox: "a", key: 1e9 }, { version: 1, inbox: "a", key: [4, 1] }];
  for (const text of ["{", ...knocks.map((knock) => JSON.stringify(knock))]) {
    broker.broadcast(Buffer.from(await seal(sending, GREETING, randomBytes(16), Buffer.from(text))));
  }
  await pass(300);
  friend.connection.send("still here");
  await until(() => host.messages.length > 0);
  assert.deepEqual([host.connections.length, host.status], [1, "together"]);
  assert.equal(new Set(broker.record.map(({ topic }) => topic)).size, 2);
});
