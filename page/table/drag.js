// Keeps the dragged cards under the pointer. Between its start and its drop, a drag only moves elements.

import { finishAnimations } from "./motion.js";

/** @import { Card, Point } from "./piles.js" */

/** @type {Card[]} */
let cards = [];
/** Where the first card lay when it was lifted. The tray's coming may move its pile meanwhile. */
let origin = { x: 0, y: 0 };
let shift = { x: 0, y: 0 };

/** @param {Point} latest How far the pointer is from where it came down. */
export function dragBy(latest) {
  shift = latest;
  for (const card of cards) {
    const { x, y } = placeOf(card);
    card.element.style.translate = `${x - card.x}px ${y - card.y}px`;
  }
}

/** @param {Card[]} dragged */
export function carry(dragged) {
  if (dragged.length && !cards.length) {
    origin = { x: dragged[0].x, y: dragged[0].y };
    for (const { element } of dragged) finishAnimations(element);
  }
  cards = dragged;
  dragBy(shift);
}

/** @returns {Map<Card, Point>} The cards that were dragged, and where they were let go. */
export function letGo() {
  const places = new Map(cards.map((card) => [card, placeOf(card)]));
  for (const { element } of cards) element.style.translate = "";
  cards = [];
  return places;
}

/** @param {Card} card */
function placeOf({ x, y }) {
  return { x: origin.x + shift.x + x - cards[0].x, y: origin.y + shift.y + y - cards[0].y };
}
