// Motion on the table. A card is in its new place from the first frame: only its trail travels.

import { cardBack } from "./cards.js";
import { part } from "./table-parts.js";

const OUT = "cubic-bezier(0.2, 0.8, 0.3, 1)";
const SPARKS = 14;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {Element | null} element
 * @param {Keyframe[] | PropertyIndexedKeyframes} frames
 * @param {number} duration
 */
function move(element, frames, duration) {
  return stillness.matches ? undefined : element?.animate(frames, { duration, easing: OUT });
}

/** @typedef {{x: number, y: number, width: number}} Box */

/**
 * Measures by offsets, which hold when the seat is turned round. Measure before changing
 * anything, or the browser must lay the table out again first.
 * @param {HTMLElement} element
 * @param {HTMLElement} felt
 * @returns {Box}
 */
export function boxOf(element, felt) {
  const box = { x: 0, y: 0, width: element.offsetWidth };
  /** @type {HTMLElement | null} */
  let each = element;
  for (; each && each !== felt; each = /** @type {HTMLElement | null} */ (each.offsetParent)) {
    box.x += each.offsetLeft;
    box.y += each.offsetTop;
  }
  return box;
}

/**
 * Runs once the next frame has been painted. The cards come first, and what adorns them can wait.
 * @param {() => void} adorn
 */
export function afterPaint(adorn) {
  requestAnimationFrame(() => setTimeout(adorn));
}

/**
 * The trail of a card that has gone from one place to another.
 * @param {HTMLElement} trails  it lies under the felt
 * @param {Box} from
 * @param {Box} to
 * @param {boolean} isDealt  it came face down
 */
export function travel(trails, from, to, isDealt) {
  if (stillness.matches || !from.width || !to.width) return;
  const trail = part("span", "trail", ...(isDealt ? [cardBack()] : []));
  trail.style.width = `${to.width}px`;
  /** @param {Box} box */
  const at = (box) => `translate(${box.x}px, ${box.y}px) scale(${box.width / to.width})`;
  trails.append(trail);
  const flight = move(trail, { transform: [at(from), at(to)], opacity: isDealt ? [1, 1] : [0.85, 0] }, 300);
  flight?.addEventListener("finish", () => trail.remove());
}

/**
 * A card has come down on a place.
 * @param {HTMLElement} place
 */
export function settle(place) {
  move(place, { scale: [1, 1.07, 1] }, 200);
}

/**
 * A dragged card that went nowhere.
 * @param {HTMLElement} place
 */
export function comeBack(place) {
  move(place, { translate: [place.style.translate, "0 0"] }, 180);
}

/** @param {HTMLElement} place */
export function shake(place) {
  move(place, { translate: ["0", "-9%", "8%", "-6%", "4%", "0"] }, 520);
}

/**
 * A card that set off for a pile, and was too late.
 * @param {HTMLElement} place
 */
export function recoil(place) {
  move(place, { translate: ["0 -22%", "0 4%", "0 0"] }, 420);
}

/** @param {HTMLElement} element */
export function pop(element) {
  move(element, { scale: [1.3, 1] }, 200);
}

/** @param {HTMLElement} element */
export function burst(element) {
  if (stillness.matches) return;
  for (let index = 0; index < SPARKS; index++) {
    const spark = element.appendChild(part("span", "spark"));
    const way = `rotate(${index / SPARKS}turn)`;
    const transform = [`${way} translateX(2em)`, `${way} translateX(${index % 2 ? 10 : 7}em)`];
    const flight = move(spark, { transform, opacity: [1, 1, 0] }, 700);
    flight?.addEventListener("finish", () => spark.remove());
  }
}

/**
 * A bar that runs out. It tells the time, so without motion it goes in steps.
 * @param {HTMLElement} bar
 * @param {number} seconds
 */
export function drain(bar, seconds) {
  const easing = stillness.matches ? "steps(3)" : "linear";
  return bar.animate({ scale: ["1 1", "0 1"] }, { duration: seconds * 1000, easing });
}
