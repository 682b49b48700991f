// Line drawings on a grid of 24, in the colour of the text beside them.

import { svg } from "./dom.js";

/** @type {Record<string, string>} */
const PATHS = {
  back: "M15 5l-7 7 7 7",
  on: "M9 5l7 7-7 7",
  less: "M5 12h14",
  more: "M5 12h14M12 5v14",
  link: "M10 14a4 4 0 0 0 5.7 0l3.5-3.5a4 4 0 0 0-5.7-5.7L12 6.3M14 10a4 4 0 0 0-5.7 0l-3.5 3.5a4 4 0 0 0 5.7 5.7l1.5-1.5",
  tick: "M5 13l4.5 4.5L19 7",
  down: "M6 9.5l6 6 6-6",
  person: "M8 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M4.5 20.5c0-7.5 15-7.5 15 0",
  pencil: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  cards: "M11 4h8a1.5 1.5 0 0 1 1.5 1.5v12A1.5 1.5 0 0 1 19 19h-8a1.5 1.5 0 0 1-1.5-1.5v-12A1.5 1.5 0 0 1 11 4z"
    + "M6 6.5l-3 1 3.5 13",
  sliders: "M4 8h8m5 0h3M4 16h3m5 0h8M12 8a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0M7 16a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0",
  play: "M7 4.5v15L19.5 12z",
  pause: "M9 5v14M15 5v14",
  menu: "M4 7h16M4 12h16M4 17h16",
  people: "M5.5 8a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M2.5 20c0-7 13-7 13 0"
    + "M16 4.7a3.5 3.5 0 0 1 0 6.6M18 15c2.2.8 3.5 2.5 3.5 5",
  computer: "M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3zM12 8V4h2"
    + "M9 13v2M15 13v2M1.5 13v2M22.5 13v2",
  calendar: "M4 6h16v14H4zM4 10.5h16M8 3.5V7M16 3.5V7",
  book: "M12 7c-2-2-6-2.5-9-2v13c3-.5 7 0 9 2 2-2 6-2.5 9-2V5c-3-.5-7 0-9 2zv13",
  globe: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  star: "M12 3l2.7 5.9 6.3.7-4.7 4.3 1.3 6.3-5.6-3.2-5.6 3.2 1.3-6.3L3 9.6l6.3-.7z",
  bolt: "M13.5 2.5L5 13.5h6l-.5 8L19 10.5h-6z",
  equal: "M6 9h12M6 15h12",
  flag: "M6 21V4c4-2.5 8 2.5 13 0v9c-5 2.5-9-2.5-13 0",
  thumb: "M3.5 11H7v9H3.5zM7 11.5L11 3.5c2.5 0 3 2 2 6h5.5a2 2 0 0 1 2 2.4l-1.3 6.5a2 2 0 0 1-2 1.6H7",
  sound: "M3.5 9.5H7L12 5v14l-5-4.5H3.5zM15.5 9a4.5 4.5 0 0 1 0 6M18.5 6a8.5 8.5 0 0 1 0 12",
  silent: "M3.5 9.5H7L12 5v14l-5-4.5H3.5zM16 9.5l5 5m0-5l-5 5",
  crown: "M5 17L3 7l5 4 4-7 4 7 5-4-2 10zM5 20.5h14",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3.5c0 4 1.5 5.5 4 5.5M17 6h3.5c0 4-1.5 5.5-4 5.5"
    + "M12 15v5M8 20.5h8",
};

/** @param {string} name */
export function icon(name) {
  const attributes = { viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg(`svg.icon.icon-${name}`, attributes, svg("path", { d: PATHS[name] }));
}
