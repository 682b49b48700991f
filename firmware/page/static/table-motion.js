// Motion on the table. A card is in its new place from the first frame: only its trail travels.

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

/**
 * By offsets, which hold when the seat is turned round.
 * @param {HTMLElement} element
 * @param {HTMLElement} felt
 */
function boxOf(element, felt) {
  const box = { x: 0, y: 0, width: element.offsetWidth };
  /** @type {HTMLElement | null} */
  let each = element;
  for (; each && each !== felt; each = /** @type {HTMLElement | null} */ (each.offsetParent)) {
    box.x += each.offsetLeft;
    box.y += each.offsetTop;
  }
  return box;
}

/** @typedef {ReturnType<typeof boxOf>} Box */

/**
 * Where each place is. It is measured after a layout, since to ask during a play would force one.
 * @param {HTMLElement[]} places
 * @param {HTMLElement} felt
 * @param {HTMLElement[]} rows  a place moves only if the felt or one of these changes size
 */
export function watchBoxes(places, felt, rows) {
  /** @type {Map<HTMLElement, Box>} */
  const boxes = new Map();
  const observer = new ResizeObserver(() => {
    if (!felt.isConnected) observer.disconnect();
    for (const place of places) boxes.set(place, boxOf(place, felt));
  });
  for (const each of [felt, ...rows]) observer.observe(each);
  return boxes;
}

/** @param {HTMLElement} felt @param {HTMLElement} place @param {Box} from @param {Box} to */
export function land(felt, place, from, to) {
  if (stillness.matches) return;
  const way = Math.sign(from.y - to.y);
  const start = `translateY(${way * 12}%) rotate(${from.x < to.x ? -7 : 7}deg) scale(1.08)`;
  move(place.firstElementChild, { transform: [start, "none"] }, 190);

  const trail = part("span", "trail");
  trail.style.width = `${to.width}px`;
  /** @param {Box} box */
  const at = (box) => `translate(${box.x}px, ${box.y}px) scale(${box.width / to.width})`;
  felt.append(trail);
  const flight = move(trail, { transform: [at(from), at(to)], opacity: [0.85, 0] }, 280);
  flight?.addEventListener("finish", () => trail.remove());
}

/**
 * A card turns up.
 * @param {HTMLElement} place
 */
export function turn(place) {
  move(place.firstElementChild, { transform: ["scaleX(0.75)", "none"] }, 130);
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
