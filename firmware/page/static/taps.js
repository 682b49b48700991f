// Turns a click, a tap, or Enter or Space on a button, into one call.

const CONTROLS = "[data-action], [data-own]";

/**
 * @param {HTMLElement} root
 * @param {(control: HTMLElement, event: Event) => void} tapped
 */
export function watchTaps(root, tapped) {
  root.addEventListener("click", (event) => {
    const control = controlAt(event.target);
    if (control) tapped(control, event);
  });

  // A browser makes no click while another finger is down, and here that may be another player's.
  let isCrowded = false;
  addEventListener("pointerdown", (event) => (isCrowded = !event.isPrimary), { capture: true });
  root.addEventListener("pointerup", (event) => {
    if (!isCrowded || event.pointerType !== "touch") return;
    const control = controlAt(event.target);
    const isStillOn = control?.contains(document.elementFromPoint(event.clientX, event.clientY));
    if (control && isStillOn) tapped(control, event);
  });
  root.addEventListener("touchend", (event) => {
    if (isCrowded && event.cancelable) event.preventDefault();
  });
}

/**
 * @param {EventTarget | null} target
 * @returns {HTMLElement | null}
 */
const controlAt = (target) => (target instanceof Element ? target.closest(CONTROLS) : null);
