// Runs in each page before its own scripts, and notes what the benchmark needs to know.

const clock = (time = performance.now()) => performance.timeOrigin + time; // the same in every page

/** When a finger last came down. */
window.touchedAt = 0;
addEventListener("pointerdown", ({ timeStamp }) => (window.touchedAt = clock(timeStamp)), true);

/** What the page has sent to the broker. MQTT.js sends each packet in one piece. */
window.traffic = { packets: 0, bytes: 0 };
const { send } = WebSocket.prototype;
WebSocket.prototype.send = function (data) {
  window.traffic.packets += 1;
  window.traffic.bytes += data.byteLength;
  send.call(this, data);
};

/** Has `landed` give the time at which that card is on a pile of that seat, or null if it never is. */
window.awaitLanding = ([seat, card]) => {
  const root = document.querySelectorAll(".seat .stage")[seat];
  window.landed = new Promise((then) => {
    const finish = (time) => {
      observer.disconnect();
      then(time);
    };
    const observer = new MutationObserver(() => {
      if (root.querySelector(`.table-pile[aria-label$="${card}"]`)) finish(clock());
    });
    observer.observe(root, { subtree: true, childList: true, attributeFilter: ["aria-label"] });
    setTimeout(() => finish(null), 1000);
  });
};

/** Joins the broker with MQTT.js alone. The page at "far" answers each ping with a screen's worth of bytes. */
window.startEcho = async ([library, address, end, pressBytes, screenBytes]) => {
  const { connectAsync } = await import(library);
  const client = await connectAsync(address, { timerVariant: "native" });
  await client.subscribeAsync(`speedbox/echo/${end}`);
  if (end === "far") client.on("message", () => client.publish("speedbox/echo/near", "x".repeat(screenBytes)));
  window.echo = () => new Promise((then) => {
    const sentAt = performance.now();
    client.once("message", () => then(performance.now() - sentAt));
    client.publish("speedbox/echo/far", "x".repeat(pressBytes));
  });
};
