// Small helpers for the document.

import { showFace } from "./faces.js";
import { word } from "./language.js";

/** @import { Markup } from "./protocol.js" */

/**
 * An element that the page's own markup is sure to have.
 * @param {string} selector
 */
export function one(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
export function all(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/**
 * @param {EventTarget | null} target
 * @param {string} selector
 */
export function closest(target, selector) {
  return target instanceof Element ? /** @type {HTMLElement | null} */ (target.closest(selector)) : null;
}

/**
 * @param {HTMLElement} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Strings become text nodes, so nothing from a file or a link is ever read as HTML.
 * @param {Markup} markup
 * @returns {HTMLElement}
 */
export function build([name, attributes, ...children]) {
  const [tag, ...classes] = name.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [attribute, value] of Object.entries(attributes)) element.setAttribute(attribute, word(value));
  if (tag === "button") element.setAttribute("type", "button");
  if (element.dataset.face) showFace(element, element.dataset.face);
  for (const child of children) {
    element.append(Array.isArray(child) ? build(/** @type {Markup} */ (child)) : word(child));
  }
  return element;
}

/**
 * Rebuilds a container. If it held the focus, the like button in the new markup takes it.
 * @param {HTMLElement} container
 * @param {Markup[]} markup
 * @returns {boolean} False if the focus was lost.
 */
export function rebuild(container, markup) {
  const focused = container.contains(document.activeElement) ? document.activeElement : null;
  container.replaceChildren(...markup.map(build));
  if (!focused) return true;
  const alike = all("[data-do]", container).filter(
    (button) => button.dataset.do === focused.getAttribute("data-do"),
  );
  const heir = alike.find((button) => button.textContent === focused.textContent) ?? alike[0];
  heir?.focus();
  return heir !== undefined;
}

/** Settles once the page as it now stands is on screen, or at once if it is hidden. */
export function painted() {
  return new Promise((resolve) =>
    document.hidden ? resolve(null) : requestAnimationFrame(() => setTimeout(resolve)),
  );
}
