// How two ends find each other, and lose each other.

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { test } from "node:test";

import { GREETING, deriveLink, isSecret, newSecret, randomBytes, seal, unseal } from "../../firmware/hosts/site/scripts/relay/sealing.js";
import { pass, setUp, skip, until } from "./ends.mjs";

test("a secret is new each time, and nothing else is taken for one", () => {
  assert.ok(isSecret(newSecret()));
  assert.notEqual(newSecret(), newSecret());
  for (const other of ["", "a".repeat(21), "a".repeat(23), `${"a".repeat(21)}/`, null]) assert.ok(!isSecret(other));
});

test("they meet whichever comes first, and nothing is left on the broker", async (t) => {
  for (const order of [["listen", "connect"], ["connect", "listen"]]) {
    const table = await setUp(t);
    const first = table[order[0]]();
    await until(() => first.status === "alone");
    await pass(1500);
    const second = table[order[1]]();
    await until(() => first.status === "together" && second.status === "together");
    assert.deepEqual(first.statuses, ["connecting", "alone", "together"]);
    assert.ok(table.broker.record.every(({ retain, qos }) => !retain && qos === 0));
    assert.ok(table.broker.logins.every(({ clean, will }) => clean && !will));
  }
});

test("a hosted broker is given its user name and password", async (t) => {
  const { broker, listen } = await setUp(t);
  const host = listen({ address: broker.url.replace("//", "//ann:p%40ss%3A1@") });
  await until(() => host.status === "alone");
  assert.deepEqual([broker.logins[0].username, String(broker.logins[0].password)], ["ann", "p@ss:1"]);
});

test("what was sent during a short restart of the relay arrives", async (t) => {
  const { broker, meet } = await setUp(t);
  const { host, friend } = await meet();
  broker.stop();
  await until(() => host.status === "unreachable" && friend.status === "unreachable", 0);
  host.connection.send("meanwhile");
  await broker.start(broker.port);
  await until(() => friend.messages.length > 0, 0);
  assert.deepEqual([friend.messages, friend.closes], [["meanwhile"], []]);
});

test("a quiet connection stays, a silent one closes, and the friend makes another", async (t) => {
  const { broker, meet } = await setUp(t);
  const { host, friend } = await meet();
  await pass(7000);
  assert.deepEqual([host.closes, friend.closes], [[], []]);

  const { meddle } = broker;
  broker.meddle = () => {};
  skip(5000);
  await until(() => host.status === "alone" && friend.status === "alone");
  assert.deepEqual([host.closes, friend.closes], [["silent"], ["silent"]]);
  broker.meddle = meddle;
  await until(() => host.connections.length === 2 && friend.connections.length === 2);
});

test("a friend finds a host who has reloaded", async (t) => {
  const { listen, meet } = await setUp(t);
  const { host, friend } = await meet();
  host.end.hangUp();
  host.end.close();
  const reloaded = listen();
  await until(() => reloaded.connection);
  assert.deepEqual(friend.closes, ["closed"]);
});

test("last words arrive though they are lost once, and then the end leaves the broker", async (t) => {
  const { broker, meet } = await setUp(t);
  const { host, friend } = await meet();
  const { meddle } = broker;
  broker.meddle = (packet) => {
    if (packet.payload.length > 1000) broker.meddle = meddle;
    else meddle(packet);
  };
  host.connection.send("x".repeat(1000));
  host.end.close();
  host.connection.send("too late");
  await until(() => broker.server.clients.size === 1);
  assert.deepEqual([friend.messages, friend.closes, host.closes], [["x".repeat(1000)], ["closed"], ["closed"]]);
});

test("a host takes eight devices at once, and none with another secret", async (t) => {
  const { listen, connect } = await setUp(t);
  const host = listen();
  const stranger = connect({ secret: newSecret() });
  const friends = Array.from({ length: 10 }, () => connect());
  await until(() => host.connections.length >= 8);
  await pass(2500);
  assert.equal(host.connections.length, 8);
  assert.equal(friends.filter(({ status }) => status === "together").length, 8);
  assert.equal(stranger.status, "alone");
});

test("every release derives the same topic and greeting keys from a link", async () => {
  // These were worked out apart from WebCrypto, with Node's hkdfSync and createCipheriv.
  const { topic, keys } = await deriveLink("AAAAAAAAAAAAAAAAAAAAAA", "host");
  assert.equal(topic, "speedbox/4b1486c8b5faa1cf022e26b4277b6b91");
  const knock = Buffer.from("AAcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBweVPLz0q2TVPnOhAymYM7eY3ePyv84PSjO4giaOiw==", "base64");
  assert.equal(new TextDecoder().decode(await unseal(keys.receiving, knock)), '{"version":1}');
});

test("each end says when the other is of another release", async (t) => {
  const { broker, secret, listen, connect } = await setUp(t);
  const later = async (role, id, inbox) => {
    const content = new TextEncoder().encode(JSON.stringify({ version: 2, inbox, novelty: true }));
    return Buffer.from(await seal((await deriveLink(secret, role)).keys.sending, GREETING, id, content));
  };

  const friend = connect();
  await until(() => broker.record.length > 0);
  broker.broadcast(await later("host", broker.record[0].payload.subarray(1, 17), "host"));
  await until(() => friend.status === "other-release");
  friend.end.close();

  const host = listen();
  await until(() => host.status === "alone");
  broker.broadcast(await later("friend", randomBytes(16), "newer"));
  await until(() => host.status === "other-release" && broker.record.some(({ topic }) => topic.endsWith("/newer")));
  assert.deepEqual([host.connections, friend.connections], [[], []]);
  skip(5000);
  await until(() => host.status === "alone");
});
