// Marks the cards that are held, advised or under the cursor, and the piles that would take them.

import { drawArrows } from "./arrows.js";
import { focusPile, piles } from "./piles.js";

/** @import { Highlight } from "../protocol.js" */

/** @type {Highlight[]} */
let highlights = [];
/** @type {[HTMLElement, string][]} */
let marked = [];

/** @param {Highlight[]} latest */
export function drawHighlights(latest = highlights) {
  highlights = latest;
  for (const [element, kind] of marked) element.classList.remove(kind);
  marked = highlights.flatMap(([kind, name, count]) => {
    const pile = piles.get(name);
    if (!pile) return [];
    const elements = pile.cards.length ? pile.cards.slice(-count).map((card) => card.element) : [pile.slot];
    return elements.map((element) => /** @type {[HTMLElement, string]} */ ([element, kind]));
  });
  for (const [element, kind] of marked) element.classList.add(kind);
  drawArrows(highlights);
}

export function draggedCards() {
  const [, name = "", count = 0] = highlights.find(([kind]) => kind === "dragged") ?? [];
  return piles.get(name)?.cards.slice(-count) ?? [];
}

export function focusCursor() {
  focusPile(highlights.find(([kind]) => kind === "cursor")?.[1] ?? "");
}
