// Small helpers for the document.

import { siteFile } from "./files.js";
import { word } from "./language/language.js";
import { showFace } from "./table/faces.js";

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
  if (element.textContent === text) return;
  // Replacing the node would have the styles of its neighbours worked out again.
  if (element.childNodes.length === 1 && element.firstChild instanceof Text) element.firstChild.data = text;
  else element.textContent = text;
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
  if (element.dataset.file) element.setAttribute("src", siteFile(element.dataset.file));
  // The Content-Security-Policy allows no style attribute.
  if (element.dataset.share) element.style.setProperty("--share", `${element.dataset.share}%`);
  if (element.dataset.face) showFace(element, element.dataset.face);
  for (const child of children) {
    element.append(Array.isArray(child) ? build(/** @type {Markup} */ (child)) : word(child));
  }
  return element;
}

/**
 * Brings a container up to date. If the focused element has to go, the like button in the new markup takes over.
 * @param {HTMLElement} container
 * @param {Markup[]} markup
 * @returns {boolean} False if the focus was lost.
 */
export function rebuild(container, markup) {
  const focused = container.contains(document.activeElement) ? document.activeElement : null;
  patch(container, markup.map(build));
  if (!focused || focused.isConnected) return true;
  const alike = all("[data-do]", container).filter(
    (button) => button.dataset.do === focused.getAttribute("data-do"),
  );
  const heir = alike.find((button) => button.textContent === focused.textContent) ?? alike[0];
  heir?.focus();
  return heir !== undefined;
}

/**
 * Keeps the elements that keep their purpose, since a button that is replaced in mid-click gets no click.
 * @param {Node} parent
 * @param {Node[]} children
 */
function patch(parent, children) {
  const olds = [...parent.childNodes];
  for (const old of olds.slice(children.length)) old.remove();
  children.forEach((fresh, index) => {
    const old = olds[index];
    if (!old) parent.appendChild(fresh);
    else if (old instanceof Text && fresh instanceof Text) old.data = fresh.data;
    else if (old instanceof HTMLElement && fresh instanceof HTMLElement && purpose(old) === purpose(fresh)) {
      // The player opens and closes a `details`.
      for (const name of old.getAttributeNames())
        if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
      for (const { name, value } of fresh.attributes)
        if (old.getAttribute(name) !== value) old.setAttribute(name, value);
      patch(old, [...fresh.childNodes]);
    } else old.replaceWith(fresh);
  });
}

/** @param {HTMLElement} element */
function purpose({ tagName, className, dataset }) {
  return [tagName, className, dataset.do, dataset.include, dataset.share].join();
}

/** Settles once the page as it now stands is on screen, or at once if it is hidden. */
export function painted() {
  return new Promise((resolve) =>
    document.hidden ? resolve(null) : requestAnimationFrame(() => setTimeout(resolve)),
  );
}
