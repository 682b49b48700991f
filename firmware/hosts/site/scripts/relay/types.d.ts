/**
 * What one end knows. It is told of each change.
 *
 * connecting: the first attempt to reach the relay is under way.
 * unreachable: the relay cannot be reached. The end keeps trying.
 * alone: the relay is reached, and the other end is not there.
 * together: a connection is open.
 * other-release: the other end is there, but its connections work differently.
 */
export type Status = "connecting" | "unreachable" | "alone" | "together" | "other-release";

/**
 * closed: one end closed it, or its tab went away.
 * silent: nothing has come from the other end for five seconds.
 * gap: a lost message could not be sent again.
 * flood: one end sent more than is allowed.
 */
export type Why = "closed" | "silent" | "gap" | "flood";

/** Sealed text messages, which arrive in order and at most once. */
export interface Connection {
  /** Throws a RangeError past 60,000 bytes. Does nothing once the connection has closed. */
  send(text: string): void;
  /** What has been sent is still delivered. */
  close(): void;
  onmessage: (text: string) => void;
  /** Called once, and never from within `send` or `close`. */
  onclose: (why: Why) => void;
}

export interface Handlers {
  /** Set the connection's callbacks before returning. */
  onConnection(connection: Connection): void;
  onStatus(status: Status): void;
}

/** The host's or the friend's end of a link. */
export interface End {
  /** Closes its connections and leaves the relay. */
  close(): void;
}

export type Bytes = Uint8Array<ArrayBuffer>;
export type Role = "host" | "friend";

/** One end's keys: each direction has its own. */
export interface Keys {
  sending: CryptoKey;
  receiving: CryptoKey;
}

/** A friend's knock, or the host's answer. Every release must understand `version` and `inbox`. */
export interface Greeting {
  version: number;
  /** The last part of the topic that the sender reads. */
  inbox: string;
  /** The bytes of the public key that the sender made for this connection. */
  key?: number[];
}

/** Where the relay is, and how to get MQTT.js. */
export interface Relay {
  address: string;
  loadMqtt(): Promise<Mqtt>;
}

/** As much of MQTT.js as is used. */
export interface Mqtt {
  connect(address: string, options: object): MqttClient;
}

export interface MqttClient {
  stream: { destroy(): void };
  on(event: "connect" | "close", handler: () => void): void;
  on(event: "message", handler: (topic: string, payload: Bytes) => void): void;
  subscribe(topic: string, done: (error: Error | null) => void): void;
  publish(topic: string, payload: Bytes): void;
  end(isForced: boolean): void;
}
