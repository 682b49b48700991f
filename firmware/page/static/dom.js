// Makes elements, and brings those on the page up to date. Words only ever become text nodes.

/** @typedef {Node | string | false | null | undefined} Child  All but a node or words is skipped. */
/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/**
 * @param {string} tag  with any classes, as in "p.note"
 * @param {Attributes} [attributes]  one that begins with "--" is a CSS property
 * @param {...Child} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag.split(".")[0]), tag, attributes, children);
}

/**
 * @param {string} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag.split(".")[0]);
  return fill(element, tag, attributes, children);
}

/**
 * @template {HTMLElement | SVGElement} T
 * @param {T} element
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function fill(element, tag, attributes, children) {
  element.classList.add(...tag.split(".").slice(1));
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === false) continue;
    if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else element.setAttribute(name, String(value));
  }
  element.append(...present(children));
  return element;
}

/** @param {Child[]} children */
const present = (children) => /** @type {(Node | string)[]} */ (children.filter(Boolean));

/**
 * Gives `parent` these children, but keeps the nodes that it has where it can: focus, scrolling,
 * typed text and motion then carry on. Nodes differ if their tags, classes or `data-key` do.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function patch(parent, children) {
  const spare = [...parent.childNodes];
  const nodes = present(children).map((child) => {
    const node = typeof child === "string" ? new Text(child) : child;
    const place = spare.findIndex((old) => identity(old) === identity(node));
    return place < 0 ? node : update(spare.splice(place, 1)[0], node);
  });
  for (const old of spare) old.remove();
  nodes.forEach((node, place) => {
    const there = parent.childNodes[place] ?? null;
    if (there !== node) parent.insertBefore(node, there);
  });
}

/** @param {Node} node */
function identity(node) {
  if (!(node instanceof Element)) return "";
  return `${node.tagName} ${node.classList} ${node.getAttribute("data-key")}`;
}

/**
 * @param {Node} old
 * @param {Node} node
 */
function update(old, node) {
  if (old.isEqualNode(node)) return old;
  if (!(old instanceof Element && node instanceof Element)) {
    old.nodeValue = node.nodeValue;
    return old;
  }
  for (const { name } of [...old.attributes]) {
    if (!node.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of node.attributes) {
    // The content security policy refuses a style attribute, but not the same through the CSSOM.
    if (name === "style") /** @type {HTMLElement} */ (old).style.cssText = value;
    else if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  patch(old, [...node.childNodes]);
  return old;
}

/**
 * Fills the places in one of the page's own sentences.
 * @param {string} sentence
 * @param {Record<string, string | number>} values
 */
export function worded(sentence, values) {
  return sentence.replace(/\{(\w+)\}/g, (place, name) => String(values[name] ?? place));
}
