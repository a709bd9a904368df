// Draws an arrow from the cards highlighted as some kind to the pile highlighted as that kind's target.

import { cardSize, piles, table } from "./piles.js";

/** @import { Highlight } from "../protocol.js" */

const SVG = "http://www.w3.org/2000/svg";
// In card widths.
const SHAFT = 0.055;
const HEAD = 0.36;

const arrows = table.appendChild(document.createElementNS(SVG, "svg"));
arrows.classList.add("arrows");
arrows.setAttribute("aria-hidden", "true");

/** @param {Highlight[]} highlights */
export function drawArrows(highlights) {
  arrows.replaceChildren();
  for (const source of highlights) {
    const target = highlights.find(([kind]) => kind === `${source[0]}-target`);
    const [from, to] = [middle(source), target && middle(target)];
    if (from && to) arrows.append(arrow(source[0], from, to));
  }
}

/**
 * Of the first card lit, or of as much of it as shows.
 * @param {Highlight} highlight
 */
function middle([, name, count]) {
  const pile = piles.get(name);
  if (!pile) return undefined;
  const [card = pile, cover] = pile.cards.slice(-count);
  return { x: card.x + cardSize.width / 2, y: cover ? cover.y : card.y + cardSize.height * 0.6 };
}

/**
 * @param {string} kind
 * @param {{ x: number, y: number }} from
 * @param {{ x: number, y: number }} to
 */
function arrow(kind, from, to) {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const [shaft, head] = [SHAFT * cardSize.width, HEAD * cardSize.width];
  const neck = Math.hypot(across, down) - head;
  const path = document.createElementNS(SVG, "path");
  const tip = `V${-head / 2}l${head} ${head / 2}l${-head} ${head / 2}V${shaft}`;
  path.setAttribute("d", `M0 ${shaft}a1 1 0 0 1 0 ${-2 * shaft}H${neck}${tip}z`);
  const degrees = (Math.atan2(down, across) * 180) / Math.PI;
  path.setAttribute("transform", `translate(${from.x} ${from.y}) rotate(${degrees})`);
  path.dataset.arrow = kind;
  return path;
}
