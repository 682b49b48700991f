// A browser has no event for a gamepad's button, so this looks for changes.

import { keepAwake } from "./awake.js";

const POLL_MS = 4;

/** @param {(index: number, down: boolean, at: number) => void} changed  on any pad */
export function watchGamepads(changed) {
  /** @type {number[]} */
  let before = [];
  let timer = 0;
  function poll() {
    clearTimeout(timer);
    const pads = connectedPads();
    const held = pads.flatMap((pad) => pad.buttons.flatMap(({ pressed }, i) => (pressed ? i : [])));
    const now = performance.now();
    for (const index of before) if (!held.includes(index)) changed(index, false, now);
    for (const index of held) if (!before.includes(index)) changed(index, true, now);
    if (held.length < before.length) keepAwake();
    before = held;
    if (pads.length) timer = setTimeout(poll, POLL_MS);
  }
  addEventListener("gamepadconnected", poll);
  poll();
}

function connectedPads() {
  try {
    return [...navigator.getGamepads()].filter((pad) => pad !== null);
  } catch {
    return []; // the browser has none to offer over plain HTTP, or the host's policy forbids them
  }
}
