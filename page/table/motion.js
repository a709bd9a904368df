// Animation is only the page catching up: the document already shows where every card is.

import { cardSize, origin, table } from "./piles.js";

/** @import { Change } from "./cards.js" */
/** @import { Card } from "./piles.js" */

const GLIDE_MS = 220;
const FLIP_MS = 200;
const DEAL_MS = 480;
const ROW_STEP_MS = 28;
const FEW_PILES = 3;
const CASCADE_STEP_MS = 32;
const LONGEST_CASCADE_MS = 1900;
const EASE = "cubic-bezier(0.25, 0.8, 0.3, 1)";
const ON_TOP = 2 ** 30;

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {WeakMap<HTMLElement, Animation>} */
const glides = new WeakMap();

export const mayMove = () => !stillness.matches;

/** @param {Change[]} changes */
export function animateMove(changes) {
  if (!mayMove()) return;
  // Cards that are dealt to many piles at once leave one after another.
  const dealt = changes.filter(({ arrived, turned }) => arrived && turned);
  const spreads = new Set(dealt.map(({ card }) => card.element.parentElement)).size > FEW_PILES;
  for (const change of changes) {
    const { card, from, turned, buried } = change;
    if (buried) continue;
    const delay = spreads ? Math.max(dealt.indexOf(change), 0) * ROW_STEP_MS : 0;
    if (delay) card.element.animate({ opacity: [0, 0] }, delay);
    glide(card, from, delay);
    if (turned && !delay) flip(card);
  }
}

/**
 * Sends the cards out from their origin, or else from the table's foot, row by row.
 * @param {Change[]} changes
 */
export function animateDeal(changes) {
  if (!mayMove()) return;
  const from = origin ?? { x: (table.clientWidth - cardSize.width) / 2, y: table.clientHeight };
  const dealt = changes.filter(
    ({ card, buried }) => !buried && card.element.parentElement !== origin?.element,
  );
  dealt.sort((a, b) => a.depth - b.depth);
  dealt.forEach(({ card }, order) => {
    const delay = (order * DEAL_MS) / dealt.length;
    card.element.animate({ opacity: [0, 0] }, delay);
    glide(card, from, delay);
  });
}

/**
 * Sends the cards one after another, each waiting where it lay.
 * @param {Change[]} changes
 * @returns {Promise<unknown>} Settles when the last has landed.
 */
export function animateCascade(changes) {
  if (!mayMove()) return Promise.resolve();
  const flown = changes.filter(({ arrived }) => arrived).sort((a, b) => a.depth - b.depth);
  const step = Math.min(CASCADE_STEP_MS, LONGEST_CASCADE_MS / flown.length);
  for (const { card, from, arrived, turned } of changes) {
    if (!arrived) glide(card, from, GLIDE_MS + flown.length * step);
    if (turned && !arrived) flip(card);
  }
  table.classList.add("cascading");
  const landings = flown.map(({ card, from }, order) => {
    const delay = GLIDE_MS + order * step;
    const z = (/** @type {number} */ value) => ({ zIndex: [value, value] });
    card.element.animate(z(from.z), delay);
    card.element.animate(z(ON_TOP + order), { delay, duration: GLIDE_MS });
    return glide(card, from, delay)?.finished;
  });
  return Promise.allSettled(landings).then(() => table.classList.remove("cascading"));
}

/**
 * Slides a card to its resting place.
 * @param {Card} card
 * @param {{ x: number, y: number }} from
 */
export function glide({ element, x, y }, from, delay = 0) {
  if (!mayMove() || (from.x === x && from.y === y)) return undefined;
  // Added to a glide under way, the new one bends its path instead of jumping.
  const composite = glides.get(element)?.playState === "running" ? "add" : "replace";
  const animation = element.animate(
    { transform: [`translate(${from.x - x}px, ${from.y - y}px)`, "translate(0, 0)"] },
    { duration: GLIDE_MS, delay, easing: EASE, fill: "backwards", composite },
  );
  glides.set(element, animation);
  return animation;
}

/**
 * Slides a card back from a drag, over the others.
 * @param {Card} card
 * @param {{ x: number, y: number }} from
 */
export function slideBack(card, from) {
  if (glide(card, from)) card.element.animate({ zIndex: [ON_TOP + card.z, ON_TOP + card.z] }, GLIDE_MS);
}

/** @param {Card[]} cards */
export function shake(cards) {
  if (!mayMove()) return;
  for (const { element } of cards)
    element.animate({ rotate: ["0deg", "-3deg", "3deg", "-1.5deg", "0deg"] }, 260);
}

/** @param {Element} within */
export function finishAnimations(within = table) {
  for (const animation of within.getAnimations({ subtree: true })) {
    if (!(animation instanceof CSSAnimation)) animation.finish();
  }
}

/** @param {Card} card */
function flip({ element }) {
  element.animate(
    { transform: ["scaleX(0.05)", "scaleX(1)"] },
    { duration: FLIP_MS, easing: "ease-out", composite: "add" },
  );
}
