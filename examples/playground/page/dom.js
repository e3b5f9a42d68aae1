/**
 * The element that `selector` finds, which must be of this type.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 */
export function find(selector, type) {
  const found = document.querySelector(selector);
  if (found instanceof type) return found;
  throw new TypeError(`${selector} is not an ${type.name}`);
}

export const element = (/** @type {string} */ id) => find(`#${id}`, HTMLElement);
export const input = (/** @type {string} */ id) => find(`#${id}`, HTMLInputElement);
export const select = (/** @type {string} */ id) => find(`#${id}`, HTMLSelectElement);
export const chosen = (/** @type {string} */ group) => find(`[name=${group}]:checked`, HTMLInputElement).value;

/**
 * A new element. Strings among its children stay text.
 * @param {string} tag
 * @param {Partial<HTMLElement>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}
