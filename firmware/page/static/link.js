// The connection to `serve`. It comes back by itself, unless another page has taken the seat.

const WATCH_MS = 500;
const QUIET_TURNS = 6; // the host speaks five times a second
const PATIENT_TURNS = 16; // for a connection that is still opening
const KNOCK_MS = 4000;
const FAILURES_TO_TELL = 3; // sockets in a row that did not open, though the host answered
const LONGEST_VALUE = 256; // so that a pasted page of text is refused as a name, not as a message
const TAKEN = 4000;
const STOPPED = 1001;

/** @typedef {{ type: string, [field: string]: any }} Message */

export class Link {
  /** @type {((message: any) => void)[]} */
  #handlers = [];
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {number | undefined} Of the page's files. */
  #edition;
  /** @type {Record<string, object>} What to say in each state. The host translates it. */
  #states = { lost: { title: "Speedbox", text: "…" } };
  #id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  #state = "";
  #language = "";
  #isKnocking = false;
  #isReturning = false;
  #failures = 0;
  #turnsLeft = 0;

  constructor() {
    setInterval(() => this.#watch(), WATCH_MS);
    document.addEventListener("visibilitychange", () => this.#knock());
    addEventListener("pagehide", () => this.#drop("lost"));
    addEventListener("offline", () => this.#drop("lost"));
    this.#knock();
  }

  /** @param {(message: any) => void} handler */
  listen(handler) {
    this.#handlers.push(handler);
  }

  /** @param {Message} message */
  send(message) {
    if (message.type === "rejoin") {
      this.#isReturning = false;
      this.#become("lost");
      this.#knock();
    } else if (this.#socket?.readyState === WebSocket.OPEN) {
      const value = message.value?.slice(0, LONGEST_VALUE);
      this.#socket.send(JSON.stringify({ ...message, value }));
    }
  }

  // A fetch comes first. It says why it failed, and Firefox waits longer after each failed socket.
  async #knock() {
    const isOver = this.#state === "taken" || this.#state === "lapsed";
    if (isOver || this.#socket || this.#isKnocking || document.hidden) return;
    this.#isKnocking = true;
    const answer = await this.#ask();
    this.#isKnocking = false;
    this.#edition ??= answer?.edition;
    if (!answer) {
      this.#failures = 0;
      if (this.#state !== "stopped") this.#become("lost");
    } else if (answer.edition === undefined) this.#become("lapsed");
    else if (answer.edition !== this.#edition) location.reload();
    else this.#open();
  }

  /** @returns {Promise<{ edition?: number } | null>} with no edition, the key was refused */
  async #ask() {
    const patience = new AbortController();
    setTimeout(() => patience.abort(), KNOCK_MS);
    try {
      const response = await fetch(`${location.pathname}?knock=1`, { signal: patience.signal });
      const answer = await response.json();
      this.#states = answer.states;
      return answer;
    } catch {
      return null;
    }
  }

  #open() {
    const address = new URL(location.pathname, location.href.replace(/^http/, "ws"));
    address.searchParams.set("page", this.#id);
    address.searchParams.set("languages", navigator.languages.join());
    if (this.#isReturning) address.searchParams.set("returning", "1");
    this.#failures += 1; // until it opens
    this.#turnsLeft = PATIENT_TURNS;
    try {
      this.#socket = new WebSocket(address);
    } catch {
      this.#become("no-socket"); // Safari throws where its policy forbids one
      return;
    }
    this.#socket.onopen = () => (this.#failures = 0);
    this.#socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    this.#socket.onclose = ({ code }) =>
      this.#drop(code === TAKEN ? "taken" : code === STOPPED ? "stopped" : "lost");
  }

  /** @param {Message} message */
  #receive(message) {
    this.#turnsLeft = QUIET_TURNS;
    this.#isReturning = true;
    if (message.type === "screen" || message.type === "status") this.#socket?.send("ack");
    if (message.type === "hello" && document.hidden) this.send({ type: "hidden", hidden: true });
    if (message.type === "words" && this.#language && message.lang !== this.#language) this.#ask();
    if (message.type === "words") this.#language = message.lang;
    this.#become("open");
    this.#tell(message);
  }

  // Counts turns, not time, so that a page that was itself frozen does not blame the host.
  #watch() {
    if (this.#socket && --this.#turnsLeft < 0) this.#drop("lost");
    this.#knock();
  }

  /** @param {string} state */
  #drop(state) {
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
    this.#become(this.#failures >= FAILURES_TO_TELL ? "no-socket" : state);
  }

  /** @param {string} state */
  #become(state) {
    if (state === this.#state) return;
    this.#state = state;
    this.#tell({ type: "link", state, ...this.#states[state] });
  }

  /** @param {Message} message */
  #tell(message) {
    for (const handler of this.#handlers) handler(message);
  }
}
