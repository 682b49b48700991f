// What a touch does to your own card. It lifts at once, and lands or comes back when the referee says.

import { watchDrags } from "./drags.js";
import { watchFingers } from "./fingers.js";
import { afterPaint, comeBack } from "./table-motion.js";

/** @import { Table } from "./table-types.js" */

// The referee says nothing of a press that it ignores, so a card waits no longer than this.
const LONGEST_WAIT_MS = 1000;
const NOD_MS = 150; // for a card that has nowhere to go

/**
 * @param {HTMLElement} element
 * @param {HTMLElement[]} places  where the cards lie, in the order of their buttons
 * @param {import("./types.js").Context["press"]} press
 */
export function watchTouches(element, places, press) {
  /** @type {Table | undefined} */
  let shown;
  /** @type {Map<number, number>} each slot whose card waits for the referee, to its timer */
  const waiting = new Map();

  const drags = watchDrags(places, {
    move: (slot, { x, y }) => (places[slot].style.translate = `${x}px ${y}px`),
    choice(slot, onto, event) {
      if (!element.isConnected) return;
      awaitVerdict(slot, onto);
      press(slot, true, event, onto);
      afterPaint(() => press(slot, false, new Event("release")));
    },
    cancel: putBack,
  });

  watchFingers(element, {
    press(button, down, event) {
      const before = shown;
      press(button, down, event);
      // A referee in the same page has answered already.
      if (down && shown === before && shown?.hand?.slots[button]?.card) awaitVerdict(button);
    },
    pickUp(button, event) {
      const to = shown?.hand?.slots[button]?.to ?? [];
      if (to.length < 2) return false;
      lift(button);
      drags.begin(button, to, event);
      return true;
    },
  });

  /** @param {number} slot */
  function lift(slot) {
    clearTimeout(waiting.get(slot));
    waiting.delete(slot);
    showLifted(slot, true);
  }

  /** @param {number} slot @param {boolean} isLifted */
  function showLifted(slot, isLifted) {
    places[slot].classList.toggle("is-lifted", isLifted);
    places[slot].closest(".table-stack")?.classList.toggle("is-in-front", isLifted);
  }

  /** @param {number} slot @param {number} [onto] */
  function awaitVerdict(slot, onto) {
    const to = shown?.hand?.slots[slot].to ?? [];
    const hasPlace = onto === undefined ? to.length > 0 : to.includes(onto);
    const canGo = hasPlace && !element.querySelector(".is-locked");
    lift(slot);
    waiting.set(slot, window.setTimeout(() => putBack(slot), canGo ? LONGEST_WAIT_MS : NOD_MS));
  }

  /** @param {number} slot */
  function putBack(slot) {
    if (places[slot].style.translate) comeBack(places[slot]);
    letGo(slot);
  }

  /** @param {number} slot */
  function letGo(slot) {
    clearTimeout(waiting.get(slot));
    waiting.delete(slot);
    showLifted(slot, false);
    places[slot].style.translate = "";
  }

  /**
   * Takes each new table, which may hold the referee's word.
   * @param {Table} now
   */
  return (now) => {
    const was = shown;
    shown = now;
    now.hand?.slots.forEach(({ name }, slot) => {
      if (name === was?.hand?.slots[slot].name) return;
      letGo(slot); // the card has gone, so a finger on it must not play the next one
      drags.cancel(slot);
    });
    const { flash } = now;
    if (flash && flash.id !== was?.flash?.id && waiting.has(flash.slot)) putBack(flash.slot);
  };
}
