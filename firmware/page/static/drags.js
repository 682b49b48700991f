// A card that has more than one place to go follows its finger, and is played when it is let go.
// Holding it tells the referee nothing, so it reserves nothing.

const SLOP = 0.25; // of a card's width. A finger that strays less than this has only tapped
const WIDEST_FLICK = 0.9; // radians off the line to a place
const RADIANS_PER_PIXEL = 0.001; // so that of two places in one direction, the nearer is chosen
const FIRST_PILE = 5; // the buttons before it are slots

/** @typedef {{x: number, y: number}} Point */

/**
 * @typedef {object} Drag
 * @property {number} slot
 * @property {number[]} to  the buttons of the places that the card fitted when it was picked up
 * @property {Point} start
 * @property {boolean} isTap
 * @property {number} [onto]  where it would go if it were let go now
 * @property {DOMRect[]} [boxes]  of the places, on the screen
 */

/**
 * @param {HTMLElement[]} places  where the cards lie, in the order of their buttons
 * @param {object} on
 * @param {(slot: number, by: Point) => void} on.move  in the seat's own directions
 * @param {(slot: number, onto: number | undefined, event: Event) => void} on.choice  a tap has no `onto`
 * @param {(slot: number) => void} on.cancel
 */
export function watchDrags(places, on) {
  /** @type {Map<number, Drag>} by pointer */
  const drags = new Map();

  /** @param {number} slot @param {number[]} to @param {PointerEvent} event */
  function begin(slot, to, event) {
    if ([...drags.values()].some((drag) => drag.slot === slot)) return;
    drags.set(event.pointerId, { slot, to, start: pointOf(event), isTap: true });
    listen("addEventListener");
    markPlaces();
  }

  /** @param {Drag} drag @param {PointerEvent} event */
  function follow(drag, event) {
    const boxes = (drag.boxes ??= places.map(restingBox));
    const finger = pointOf(event);
    const way = from(drag.start, finger);
    const { width, height } = boxes[drag.slot];
    const isHome = length(way) < SLOP * Math.min(width, height);
    drag.isTap &&= isHome;
    drag.onto = isHome ? undefined : (placeUnder(finger, drag, boxes) ?? placeAhead(finger, drag, boxes));
    // The seat may be turned to face the other end. Its first and last slots show which way.
    const turn = angle(from(centre(boxes[0]), centre(boxes[FIRST_PILE - 1])));
    const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
    on.move(drag.slot, { x: way.x * cos + way.y * sin, y: way.y * cos - way.x * sin });
  }

  /** @param {Event} event */
  function hear(event) {
    if (!(event instanceof PointerEvent)) return cancel();
    const drag = drags.get(event.pointerId);
    if (!drag) return;
    if (event.type === "pointercancel") return cancel(drag.slot);
    follow(drag, event);
    if (event.type === "pointermove") return markPlaces();
    if (!drag.isTap && drag.onto === undefined) return cancel(drag.slot);
    end(event.pointerId);
    on.choice(drag.slot, drag.onto, event);
  }

  /** @param {number} [slot]  without one, every card is put back */
  function cancel(slot) {
    for (const [pointer, drag] of drags) {
      if (slot !== undefined && slot !== drag.slot) continue;
      end(pointer);
      on.cancel(drag.slot);
    }
  }

  /** @param {number} pointer */
  function end(pointer) {
    drags.delete(pointer);
    if (!drags.size) listen("removeEventListener");
    markPlaces();
  }

  function markPlaces() {
    const all = [...drags.values()];
    places.forEach((place, button) => {
      place.classList.toggle("is-offered", all.some(({ to }) => to.includes(button)));
      place.classList.toggle("is-chosen", all.some(({ to, onto }) => onto === button && to.includes(button)));
    });
  }

  /** @param {"addEventListener" | "removeEventListener"} verb */
  function listen(verb) {
    for (const type of ["pointermove", "pointerup", "pointercancel"]) window[verb](type, hear, true);
    window[verb]("blur", hear);
  }

  return { begin, cancel };
}

/**
 * A card that is put on a pile that it does not fit must not go to the other one.
 * @param {Point} finger @param {Drag} drag @param {DOMRect[]} boxes
 */
function placeUnder({ x, y }, { to }, boxes) {
  const button = boxes.findIndex((box) => box.left <= x && x <= box.right && box.top <= y && y <= box.bottom);
  return button >= FIRST_PILE || to.includes(button) ? button : undefined;
}

/**
 * The place that a flick points at.
 * @param {Point} finger @param {Drag} drag @param {DOMRect[]} boxes
 */
function placeAhead(finger, { start, to }, boxes) {
  const heading = angle(from(start, finger));
  const ahead = to
    .map((button) => {
      const middle = centre(boxes[button]);
      const off = Math.acos(Math.cos(angle(from(start, middle)) - heading));
      return { button, off, cost: off + RADIANS_PER_PIXEL * length(from(finger, middle)) };
    })
    .filter(({ off }) => off <= WIDEST_FLICK);
  return ahead.sort((one, other) => one.cost - other.cost)[0]?.button;
}

/** @param {HTMLElement} place  its parent stays put when it is lifted */
const restingBox = (place) => (place.parentElement ?? place).getBoundingClientRect();
/** @param {PointerEvent} event */
const pointOf = ({ clientX, clientY }) => ({ x: clientX, y: clientY });
/** @param {DOMRect} box */
const centre = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
/** @param {Point} start @param {Point} end */
const from = (start, end) => ({ x: end.x - start.x, y: end.y - start.y });
/** @param {Point} way */
const angle = ({ x, y }) => Math.atan2(y, x);
/** @param {Point} way */
const length = ({ x, y }) => Math.hypot(x, y);
