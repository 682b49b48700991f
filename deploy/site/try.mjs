// Runs a command with an MQTT broker beside it, on loopback: `node try.mjs COMMAND...`.
// The command finds the broker's address in the environment, as RELAY.

import { spawn } from "node:child_process";
import { once } from "node:events";
import process from "node:process";

import { Aedes } from "aedes";
import { WebSocketServer, createWebSocketStream } from "ws";

const broker = await Aedes.createBroker();
const server = new WebSocketServer({ host: "127.0.0.1", port: 0, maxPayload: 1 << 20 });
server.on("connection", (socket, request) => broker.handle(createWebSocketStream(socket), request));
await once(server, "listening");

const [command, ...given] = process.argv.slice(2);
const env = { ...process.env, RELAY: `ws://127.0.0.1:${server.address().port}/mqtt` };
const [status] = await once(spawn(command, given, { env, stdio: "inherit" }), "exit");
process.exit(status ?? 1);
