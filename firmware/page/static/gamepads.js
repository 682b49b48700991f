// A browser has no event for a gamepad's button, so this looks for changes.

const POLL_MS = 4;
const NO_PAD_POLL_MS = 200;

/** @param {(index: number, down: boolean, at: number) => void} changed  on any pad */
export function watchGamepads(changed) {
  /** @type {number[]} */
  let before = [];
  function poll() {
    const pads = [...(navigator.getGamepads?.() ?? [])].filter((pad) => pad !== null);
    const held = pads.flatMap((pad) => pad.buttons.flatMap(({ pressed }, i) => (pressed ? i : [])));
    const now = performance.now();
    for (const index of before) if (!held.includes(index)) changed(index, false, now);
    for (const index of held) if (!before.includes(index)) changed(index, true, now);
    before = held;
    setTimeout(poll, pads.length ? POLL_MS : NO_PAD_POLL_MS);
  }
  poll();
}
