// Unseen elements that lie over the canvas's buttons and text, for screen readers.

import { post } from "./inbox.js";

/** @type {Map<bigint, HTMLElement>} */
const elements = new Map();
/** @type {HTMLElement[]} */
let listed = [];

/**
 * Lists the next element of this frame.
 * @param {bigint} id
 * @param {string} text
 * @param {string[]} attributes Each name, then its value.
 * @param {Float64Array} box The left, the top, the width and the height.
 */
export function list(id, text, attributes, [left, top, width, height]) {
  const element = elements.get(id) ?? document.createElement("div");
  elements.set(id, element);
  element.onclick = () => post("pressed", id);
  if (element.textContent !== text) element.textContent = text;
  for (let at = 0; at < attributes.length; at += 2) {
    const [name = "", value] = attributes.slice(at);
    if (value) element.setAttribute(name, value);
    else element.removeAttribute(name);
  }
  element.style.cssText = `left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`;
  listed.push(element);
}

/** Shows what has been listed. Elements that stay are not moved, so a reader keeps its place. */
export function show() {
  const mirror = /** @type {HTMLElement} */ (document.getElementById("mirror"));
  const wanted = new Set(listed);
  for (const [id, element] of elements) {
    if (wanted.has(element)) continue;
    element.remove();
    elements.delete(id);
  }
  listed.forEach((element, place) => {
    if (mirror.children[place] !== element) mirror.insertBefore(element, mirror.children[place] ?? null);
  });
  listed = [];
}
