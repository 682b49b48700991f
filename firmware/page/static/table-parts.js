// The things on a table. Each is built once, and writes to the page only when its value changes.

import { cardBack, cardFace, pileFace } from "./cards.js";
import { html, patch } from "./dom.js";

/** @import { Pile, Player, SidePile, Slot, Table } from "./table-types.js" */

const SLOTS = 5;

/** @param {string} tag @param {string} name Its class, after "table-". @param {Node[]} children */
export function part(tag, name, ...children) {
  return html(`${tag}.table-${name}`, {}, ...children);
}

/**
 * Fills its parent, and what changes inside it lays out nothing else. A browser grants that to no
 * item of a grid or a flex box, so such an item holds one of these.
 * @param {Node[]} children
 */
export const island = (...children) => part("span", "island", ...children);

/** @template T @param {(value: T) => void} draw @returns {(value: T) => void} */
export function onChange(draw) {
  let drawn = "";
  return (value) => {
    const json = JSON.stringify(value);
    if (json !== drawn) draw(value);
    drawn = json;
  };
}

/**
 * Sets each attribute, or removes it for null.
 * @param {Element} element
 * @param {Record<string, unknown>} values
 */
function attributes(element, values) {
  for (const [name, value] of Object.entries(values)) {
    if (value === null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
  }
}

/**
 * Something on a card that most cards lack. It is in the page only while it has a value.
 * @param {HTMLElement} things
 * @param {string} name
 * @param {(element: HTMLElement, value: string | number) => void} draw
 * @returns {(value: string | number) => void}
 */
function extra(things, name, draw) {
  /** @type {HTMLElement | undefined} */
  let element;
  return onChange((value) => {
    element?.remove();
    if (value) draw((element = things.appendChild(part("span", name))), value);
  });
}

/**
 * The style sheet draws it, as it is no part of its button's name.
 * @param {HTMLElement} element
 * @param {string | number} text
 */
function badge(element, text) {
  element.dataset.badge = String(text);
}

/** @param {HTMLElement} element @param {string | number} count */
function marks(element, count) {
  element.append(...Array.from({ length: Number(count) }, () => html("i")));
}

/** Where one card lies: face up, face down or absent. */
function place(face = cardFace) {
  const element = part("span", "place");
  /** @type {(value: Pick<Slot, "card" | "empty">) => void} */
  const show = onChange(({ card, empty }) => {
    element.replaceChildren(...(empty ? [] : [card ? face(card) : cardBack()]));
    element.classList.toggle("is-empty", empty);
  });
  return { element, show };
}

/** @param {boolean} isOwn */
function slot(isOwn) {
  const top = place();
  const things = island(top.element);
  const [under, dots] = ["under", "dots"].map((name) => extra(things, name, marks));
  const [equals, key] = ["equals", "key"].map((name) => extra(things, name, badge));
  const element = part(isOwn ? "button" : "div", "slot", part("span", "stack", things));
  attributes(element, isOwn ? { type: "button" } : { role: "img" });
  /** @type {(value: Slot) => void} */
  const show = onChange((value) => {
    top.show({ card: value.card, empty: value.empty });
    under(value.under);
    dots(value.under);
    equals(value.equals > 1 ? `×${value.equals}` : "");
    attributes(element, {
      "aria-label": value.name,
      "aria-description": value.about || null,
      "aria-disabled": value.button === null || null,
      "data-button": value.button ?? null,
      "data-gap": value.empty || null,
    });
    element.classList.toggle("is-hinted", Boolean(value.hint));
    element.classList.toggle("is-held", Boolean(value.held));
  });
  return { element, place: top.element, key, show };
}

/**
 * Five slots, which never move.
 * @param {boolean} isOwn
 */
export function hand(isOwn) {
  const slots = Array.from({ length: SLOTS }, () => slot(isOwn));
  const element = part("div", isOwn ? "hand" : "theirs", ...slots.map((each) => each.element));
  element.setAttribute("role", "group");
  /** @param {Table["hand"] | Table["theirs"]} value */
  function show(value) {
    attributes(element, { hidden: value ? null : "", "aria-label": value?.name ?? null });
    value?.slots.forEach((each, index) => slots[index].show(each));
  }
  return { element, slots, places: slots.map((each) => each.place), show };
}

export function pile() {
  const top = place(pileFace);
  const heap = part("span", "heap");
  const things = island(heap, top.element);
  const [height, caption, key] = ["height", "caption", "key"].map((n) => extra(things, n, badge));
  const element = part("button", "pile", part("span", "stack", things));
  element.setAttribute("type", "button");
  /** @type {(value: [number, boolean]) => void} */
  const showHeap = onChange(([cards, isEmpty]) => {
    heap.style.setProperty("--cards", String(cards));
    heap.hidden = isEmpty;
  });
  /** @type {(value: Pile) => void} */
  const show = onChange((value) => {
    top.show({ card: value.card, empty: value.empty });
    height(value.height ?? 0);
    showHeap([value.height ?? 0, value.empty]);
    caption(value.caption);
    attributes(element, {
      "aria-label": value.name,
      "aria-description": value.caption || null,
      "aria-disabled": value.button === null || null,
      "data-button": value.button,
      "data-mark": value.mark,
    });
  });
  return { element, place: top.element, key, show };
}

/**
 * Cards that lie face down, spread so that each shows an edge.
 * @param {"stock" | "side"} kind
 */
export function spread(kind) {
  const top = part("span", "top", cardBack());
  const edges = part("span", "edges");
  const element = part("span", kind, island(edges, top));
  element.classList.add("table-spread");
  /** @type {(value: SidePile | null) => void} One with a name shows its size too. */
  const show = onChange((value) => {
    element.hidden = !value;
    if (!value) return;
    edges.style.setProperty("--edges", String(Math.max(0, value.size - 1)));
    element.classList.toggle("is-empty", !value.size);
    attributes(element, { role: value.name ? "img" : null, "aria-label": value.name || null });
    attributes(top, { "data-badge": value.name && value.size ? value.size : null });
  });
  return { element, top, show };
}

/**
 * A name, its hands won, its cards left and its stock.
 * @param {"me" | "them"} whose
 */
export function plate(whose) {
  const [name, wins] = ["name", "wins"].map((n) => part("span", n));
  const digits = island();
  const left = part("span", "left", digits);
  const stock = spread("stock");
  const element = part("div", whose, left, name, wins, stock.element);
  element.classList.add("table-plate");
  for (const figure of [wins, left]) figure.setAttribute("role", "img");
  /** @type {(value: [number, number, string]) => void} */
  const showWins = onChange(([won, firstTo, score]) => {
    const pips = Array.from({ length: firstTo }, (_, n) => part("i", n < won ? "won" : "to-win"));
    wins.replaceChildren(...pips);
    attributes(wins, { hidden: firstTo ? null : "", "aria-label": score });
  });
  /** @type {(value: Player | null) => void} */
  const show = onChange((value) => {
    element.hidden = !value;
    if (!value) return;
    patch(name, [value.name]);
    patch(digits, [String(value.left)]);
    left.setAttribute("aria-label", value.left_name);
    stock.show({ size: value.stock, name: value.stock_name });
    showWins([value.wins, value.first_to, value.score]);
  });
  return { element, stock: stock.top, show };
}

/** Pause, and whatever else the screen offers. The seat hears their taps. */
export function actions() {
  const element = part("div", "actions");
  /** @type {(value: Table["actions"]) => void} */
  const show = onChange((value) => {
    const buttons = value.map(({ name, label }) => {
      const button = part("button", "action", part("span", "label", new Text(label)));
      attributes(button, { type: "button", "data-action": name });
      return button;
    });
    element.replaceChildren(...buttons);
  });
  return { element, show };
}
