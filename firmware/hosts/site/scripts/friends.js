// Keeps the connections that the program wants for play at a distance, and carries its messages.

import { now } from "./game.js";
import { check, prove } from "./identity.js";
import { connect, listen } from "./relay/relay.js";

/** @import { Connection, End } from "./relay/types.js" */
/** @import { Distant, FriendsProgram, Role } from "./types.js" */

/** @typedef {(call: (program: FriendsProgram) => void) => void} Call  Has the program told something. */

/** The build names this folder after its content. */
const RELEASE = new URL("../../../", import.meta.url).pathname.split("/").at(-2);
const LAST_WORDS_MS = 500; // so that "this link has ended" gets out

/** The fragment of an invitation that this page was opened with. It is taken off the address. */
export function takeInvitation() {
  const address = new URL(location.href);
  const { hash } = address;
  if (!hash.startsWith("#join")) return "";
  address.hash = "";
  history.replaceState(history.state, "", address);
  return hash;
}

export class Friends {
  /** @param {Call} call */
  constructor(call) {
    this.call = call;
    /** @type {Map<Role, { secret: string, person: string, end: End }>} */
    this.ends = new Map();
    /** @type {Map<number, Connection>} */
    this.connections = new Map();
    this.opened = 0;
  }

  /** The link that this device has made. */
  get link() {
    return new URL(`#join=${this.ends.get("host")?.secret}`, location.origin + location.pathname).href;
  }

  /** @param {Distant} distant */
  follow({ links, sends }) {
    for (const [number, text] of sends) {
      const connection = this.connections.get(number);
      if (text === null) connection?.close();
      else connection?.send(text);
    }
    for (const role of /** @type {Role[]} */ (["host", "friend"])) {
      const [secret, person] = links[role] ?? [];
      const open = this.ends.get(role);
      if (open?.secret === secret && open?.person === person) continue;
      this.ends.delete(role);
      if (open) setTimeout(() => open.end.close(), role === "host" ? LAST_WORDS_MS : 0);
      if (secret) this.open(role, secret, person ?? "");
    }
  }

  stop() {
    this.follow({ links: {}, sends: [] });
  }

  /**
   * @param {Role} role
   * @param {string} secret
   * @param {string} person
   */
  open(role, secret, person) {
    /** @type {Call} */
    const call = (told) => this.call((program) => this.ends.get(role)?.end === end && told(program));
    const own = prove(person, role, secret);
    /** @type {End} */
    const end = (role === "host" ? listen : connect)(secret, {
      onStatus: (status) => queueMicrotask(() => call((program) => program.learn_status(role, status, now()))),
      onConnection: (connection) => this.meet(connection, role, secret, own, call),
    });
    this.ends.set(role, { secret, person, end });
  }

  /**
   * Each end's first message gives its release and its key. That shape must never change.
   * @param {Connection} connection
   * @param {Role} role
   * @param {string} secret
   * @param {ReturnType<typeof prove>} own
   * @param {Call} call
   */
  async meet(connection, role, secret, own, call) {
    const number = ++this.opened;
    /** @type {string[]} what comes while the first is being checked */
    const early = [];
    /** @type {Promise<string>} */
    const first = new Promise((came) => (connection.onmessage = (text) => {
      early.push(text);
      came(text);
    }));
    connection.onclose = () => {
      this.connections.delete(number);
      call((program) => program.disconnect(role, number, now()));
    };
    this.connections.set(number, connection);
    const { key, proof } = await own;
    connection.send(JSON.stringify({ release: RELEASE, key, proof }));
    let theirs = "";
    try {
      const said = JSON.parse(await first);
      if (said.release === RELEASE) theirs = await check(said, role === "host" ? "friend" : "host", secret);
    } catch {
      return connection.close();
    }
    if (!this.connections.has(number)) return;
    call((program) => program.connect(role, number, key, theirs, now()));
    connection.onmessage = (text) => call((program) => program.receive(role, number, text, now()));
    early.slice(1).forEach((text) => connection.onmessage(text));
  }
}
