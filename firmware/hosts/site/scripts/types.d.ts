/** What the build prints into the page. */
export interface Release {
  /** The folder of Pyodide's files. */
  runtime: string;
  /** What Pyodide is told of itself, in place of its list of packages. */
  lock: object;
  /** The large files: each one's address, and its bytes. */
  downloads: Record<"wasm" | "library" | "app", [string, number]>;
  /** An archive that the title does not wait for. */
  later: string;
  words: Record<string, Words>;
}

export type Words = Record<string, string>;

export type Request =
  | { type: "share"; deal: number; sprint: string }
  | { type: "download"; name: string }
  | { type: "pick" | "install" };

export type Role = "host" | "friend";

/** What the program wants of the relay. */
export interface Distant {
  /** The ends that should be open: each one's secret, and who plays on this device. */
  links: Partial<Record<Role, [string, string]>>;
  /** For each, a connection's number and a message. Null closes it. */
  sends: [number, string | null][];
}

/** firmware/hosts/site/friends/friends.py's. */
export interface FriendsProgram {
  connect(role: Role, number: number, ownKey: string, otherKey: string, now: number): void;
  receive(role: Role, number: number, text: string, now: number): void;
  disconnect(role: Role, number: number, now: number): void;
  learn_status(role: Role, status: string, now: number): void;
  refuse_screen(now: number): void;
}

export interface Report {
  /** Those in sight: the halves 0 and 1, the whole, 2, or a distant table, 3. */
  views: number[];
  /** For each, a view and the JSON of a message to it. */
  messages: [number, string][];
  requests: Request[];
  distant: Distant;
  /** When to call `advance`. */
  deadline: number | null;
  hasChanges: boolean;
  hasScores: boolean;
  /** No match is under way, and all is stored. */
  mayRestart: boolean;
}

/** The state folder's files, in pieces. */
export type Pieces = Map<string, Uint8Array>;

export interface Proxy<T> {
  toJs(options?: object): T;
  destroy(): void;
}

export type Flag = "has_relay" | "is_promised" | "is_installed" | "can_install" | "works_offline" | "needs_network" | "uses_share_sheet" | "is_side_by_side";

/** firmware/hosts/site/host.py's. */
export interface Site {
  friends: FriendsProgram;
  report(): string;
  hear(view: number, message: string, at: number, now: number): void;
  advance(now: number): void;
  hide(isHidden: boolean, now: number): void;
  learn(flag: Flag, value: boolean, now: number): void;
  changes(): Proxy<Record<string, Uint8Array | undefined>>;
  confirm(isStored: boolean, now: number): void;
  open_deal(number: string, now: number): void;
  open_sprint(text: string, now: number): void;
  open_link(link: string, now: number): void;
  add_backup(name: string, content: unknown, now: number): void;
  take_download(): Proxy<Uint8Array<ArrayBuffer>>;
}

/** firmware/hosts/site/boot.py. */
export interface Boot {
  LARGEST: number;
  boot(archive: string, stored: Pieces | undefined, language: string, now: number): Site;
  settle(): void;
}

export interface Pyodide {
  FS: { writeFile(path: string, content: Uint8Array): void };
  pyimport(name: string): unknown;
  runPython(code: string): unknown;
  toPy(value: unknown): Proxy<unknown>;
}

export interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}
