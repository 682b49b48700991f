// Moves and scales SVG outlines. A browser keeps a record for every element that has a transform,
// and goes through them all whenever a card changes, so a card's outlines are put in place beforehand.

/**
 * What each number of a command is: across, down, a radius each way, or something to leave alone.
 * @type {Record<string, string>}
 */
const NUMBERS = { h: "x", v: "y", a: "wh---xy" };

/**
 * @param {string} outline  a path's `d`, whose arcs are not turned
 * @param {number} left
 * @param {number} top
 * @param {number} [width]  as a share of what it was
 * @param {number} [height]
 * @returns {string} It can be joined to another.
 */
export function placed(outline, left, top, width = 1, height = width) {
  /** @type {Record<string, number>} */
  const scales = { x: width, y: height, w: width, h: height, "-": 1 };
  // After a move to the origin, an outline that begins with a relative move is in place too.
  return `M0 0${outline}`.replace(/([a-z])([^a-z]*)/gi, (_, command, given) => {
    const kinds = NUMBERS[command.toLowerCase()] ?? "xy";
    /** @type {Record<string, number>} */
    const offsets = command === command.toUpperCase() ? { x: left, y: top } : {};
    const numbers = [...given.matchAll(/-?\d*\.?\d+/g)].map(([number], index) => {
      const kind = kinds[index % kinds.length];
      return Number((number * scales[kind] + (offsets[kind] ?? 0)).toFixed(3));
    });
    return command + numbers.join(" ");
  });
}
