// Presses on the table's cards and piles: at touch-down, several at once, and each exactly once.

// A click this soon after a finger or a key has lifted from the same button is only its echo.
const ECHO_MS = 500;
const KEYS = ["Enter", " "];
// A mouse or a screen reader has no second finger, so this one holds a gap for its next press.
const LATCH = "latch";

/**
 * @param {HTMLElement} element Its buttons press the number in their `data-button`.
 * @param {object} on
 * @param {(button: number, down: boolean, event: Event) => void} on.press
 * @param {(button: number, event: PointerEvent) => boolean} on.pickUp  true if it is no press yet
 */
export function watchFingers(element, { press, pickUp }) {
  /**
   * Pointers and keys, and what each holds: a control, its button, and whether it is a pile or a gap.
   * @type {Map<number | string, [HTMLElement, number, boolean]>}
   */
  const fingers = new Map();
  /** @type {Map<HTMLElement, number>} */
  const liftedAt = new Map();
  /** @type {Map<HTMLElement, number>} */
  const pressedAt = new Map();
  /** @param {HTMLElement} control */
  const isHeld = (control) => [...fingers.values()].some(([held]) => held === control);

  /** @param {number | string} finger @param {Event} event @param {boolean} isLone */
  function put(finger, event, isLone = false) {
    const control = controlOf(event);
    if (!control || fingers.has(finger)) return;
    const isRepeat = isRecent(pressedAt, control, event); // a double click on a stack's last card
    if (isLone && control.dataset.gap && !isRepeat && !fingers.has(LATCH)) finger = LATCH;
    pressedAt.set(control, event.timeStamp);
    const button = Number(control.dataset.button);
    const isPlace = control.matches(".table-pile, [data-gap]");
    const hasChosen = [...fingers.values()].some(([, , holdsPlace]) => holdsPlace);
    if (event instanceof PointerEvent && event.type === "pointerdown" && !hasChosen && pickUp(button, event)) {
      if (event.pointerType === "mouse") control.setPointerCapture(event.pointerId);
      return;
    }
    if (!isHeld(control)) press(button, true, event);
    fingers.set(finger, [control, button, isPlace]);
    if (isPlace) control.classList.add("is-down");
    // A release must be heard wherever it happens, even once the table has left the page.
    listenForLifts("addEventListener");
  }

  /** @param {number | string} finger @param {Event} event */
  function lift(finger, event) {
    const [control, button] = fingers.get(finger) ?? [];
    if (!control || button === undefined) return;
    fingers.delete(finger);
    if (!fingers.size) listenForLifts("removeEventListener");
    if (!isHeld(control)) {
      press(button, false, event);
      control.classList.remove("is-down");
    }
    lift(LATCH, event);
  }

  /** @param {Event} event */
  function onLift(event) {
    if (event instanceof PointerEvent) lift(event.pointerId, event);
    else if (event instanceof KeyboardEvent) lift(event.key, event);
    else for (const finger of [...fingers.keys()]) lift(finger, event);
  }

  /** @param {"addEventListener" | "removeEventListener"} verb */
  function listenForLifts(verb) {
    for (const type of ["pointerup", "pointercancel", "keyup"]) window[verb](type, onLift, true);
    window[verb]("blur", onLift);
    document[verb]("visibilitychange", onLift);
  }

  element.addEventListener("pointerdown", (event) => {
    if (event.button === 0) put(event.pointerId, event, event.pointerType === "mouse");
  });
  for (const type of ["pointerup", "keyup"]) {
    element.addEventListener(type, (event) => {
      const control = controlOf(event);
      if (control) liftedAt.set(control, event.timeStamp);
    });
  }
  element.addEventListener("keydown", (event) => {
    if (!controlOf(event) || !KEYS.includes(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) put(event.key, event);
  });
  // A screen reader may click with no pointer or key before it.
  element.addEventListener("click", (event) => {
    const control = controlOf(event);
    if (!control) return;
    const isEcho = isRecent(liftedAt, control, event);
    liftedAt.delete(control);
    if (isEcho) return;
    put("click", event, true);
    lift("click", event);
  });
  // No magnifier, menu, double-tap zoom or late click on whatever screen comes next.
  for (const type of ["touchstart", "contextmenu"]) {
    element.addEventListener(
      type,
      (event) => controlOf(event) && event.cancelable && event.preventDefault(),
      { passive: false },
    );
  }
}

/** @param {Map<HTMLElement, number>} times @param {HTMLElement} control @param {Event} event */
function isRecent(times, control, event) {
  return event.timeStamp - (times.get(control) ?? -Infinity) < ECHO_MS;
}

/** @param {Event} event @returns {HTMLElement | null} */
function controlOf(event) {
  return /** @type {Element} */ (event.target).closest("[data-button]");
}
