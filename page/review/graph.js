// The graph of the chance of winning, which is also the slider that moves through the game.

/** @import { ReviewRow } from "../protocol.js" */

const DRAWING = `<svg aria-hidden="true" preserveAspectRatio="none">
  <path class="area"/><path class="even"/><path class="line"/><g></g></svg><i class="needle"></i>`;

export class Graph {
  #length = 1;
  #points = "";

  /**
   * @param {HTMLElement} element
   * @param {(cursor: number) => void} onChoose
   */
  constructor(element, onChoose) {
    this.element = element;
    const choose = (/** @type {PointerEvent} */ event) => {
      const { left, width } = element.getBoundingClientRect();
      const cursor = Math.round(((event.clientX - left) / width) * this.#length);
      // A finger cannot pick one move in two hundred, so a press on a dot goes to the dot's own.
      const dot = event.type === "pointerdown" && /** @type {HTMLElement} */ (event.target).dataset.index;
      onChoose(dot ? Number(dot) : cursor);
    };
    element.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      element.setPointerCapture(event.pointerId);
      choose(event);
    });
    element.addEventListener("pointermove", (event) => {
      if (element.hasPointerCapture(event.pointerId)) choose(event);
    });
  }

  /** @param {number} length How many moves the game has. */
  begin(length) {
    this.#length = Math.max(length, 1);
    this.#points = "";
    this.element.innerHTML = DRAWING;
    this.element.setAttribute("aria-valuemax", String(length));
    this.#part("svg").setAttribute("viewBox", `0 0 ${this.#length} 1`);
    this.#part(".even").setAttribute("d", `M0 .5H${this.#length}`);
  }

  /**
   * @param {number} index
   * @param {ReviewRow} row
   */
  add(index, { chances: [before, after], kind }) {
    if (before === undefined || after === undefined) return;
    const stretch = `${index} ${1 - before} ${index + 1} ${1 - after} `;
    // The label keeps to the corner that the first of the line is far from.
    if (index <= this.#length / 5) this.element.classList.toggle("low", before < 0.5);
    this.#points += stretch;
    this.#part(".line").setAttribute("d", `M${this.#points}`);
    this.#part(".area").setAttribute("d", `M0 1 ${this.#points}V1z`);
    if (!kind) return;
    const swing = /** @type {SVGElement} */ (this.#part(".even").cloneNode());
    swing.setAttribute("class", "swing");
    swing.setAttribute("d", `M${stretch}`);
    swing.dataset.kind = kind;
    this.#part("g").append(swing);
    const dot = this.element.appendChild(document.createElement("b"));
    Object.assign(dot.dataset, { kind, index });
    Object.assign(dot.style, { left: this.#across(index), bottom: `${before * 100}%` });
  }

  /**
   * @param {number} cursor
   * @param {string} words
   */
  pointAt(cursor, words) {
    this.element.setAttribute("aria-valuenow", String(cursor));
    this.element.setAttribute("aria-valuetext", words);
    this.#part(".needle").style.left = this.#across(cursor);
  }

  /** @param {number} cursor */
  #across(cursor) {
    return `${(cursor / this.#length) * 100}%`;
  }

  /** @param {string} selector */
  #part(selector) {
    return /** @type {SVGElement | HTMLElement} */ (this.element.querySelector(selector));
  }
}
