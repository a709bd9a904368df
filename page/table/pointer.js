// Reports clicks, long presses and drags. Between its start and its drop, a drag only moves elements.

import { closest } from "../dom.js";
import { send } from "../engine.js";
import { isHighlighted } from "./highlights.js";
import { finishAnimations, slideBack } from "./motion.js";
import { cardSize, pileAt, table, turnButton } from "./piles.js";

/** @import { Card, Pile } from "./piles.js" */

/**
 * @typedef {object} Press
 * @property {number} pointer
 * @property {Pile} pile
 * @property {number} count
 * @property {{ x: number, y: number }} start
 * @property {{ x: number, y: number }} shift
 * @property {boolean} moved
 * @property {Card[]} dragged
 * @property {number} timer
 */

const DRAG_PIXELS = 6;
// A press that ends this near its start, in card widths, was an unsteady click.
const UNSTEADY = 0.2;
const LONG_PRESS_MS = 550;

/** @type {Press | null} */
let press = null;
let pressedLast = false;

export function watchPointer() {
  table.addEventListener("pointerdown", onDown);
  table.addEventListener("pointermove", onMove);
  table.addEventListener("pointerup", onUp);
  table.addEventListener("pointercancel", onCancel);
  table.addEventListener("lostpointercapture", onCancel);
  table.addEventListener("click", onClick);
  table.addEventListener("contextmenu", (event) => press && event.preventDefault());
  watchTurnButton();
}

/** It answers the pointer itself, since Chromium gives no click for a tap that closely follows a quick drag. */
function watchTurnButton() {
  let pressed = false;
  table.addEventListener("pointerdown", (event) => {
    pressed = event.button === 0 && !isFromScreenReader(event) && closest(event.target, ".turn") !== null;
  });
  turnButton.addEventListener("pointerup", () => pressed && send({ do: "turn" }));
  turnButton.addEventListener("click", (event) => pressed && event.detail > 0 && event.stopPropagation());
}

/** Call before drawing, when the table has ended a drag that the player had not. */
export function abandonDrag() {
  if (press?.dragged.length) for (const [card, from] of release()) slideBack(card, from);
}

/** @param {PointerEvent} event */
function onDown(event) {
  pressedLast = !isFromScreenReader(event);
  if (press || event.button !== 0 || !pressedLast || closest(event.target, "button")) return;
  const { left, top } = table.getBoundingClientRect();
  const hit = pileAt(event.clientX - left, event.clientY - top);
  if (!hit) {
    send({ do: "put-back" });
    return;
  }
  const start = { x: event.clientX, y: event.clientY };
  const timer =
    event.pointerType === "mouse" || !hit.pile.cards.at(-1)?.code ? 0 : setTimeout(onHold, LONG_PRESS_MS);
  press = {
    ...hit,
    pointer: event.pointerId,
    start,
    shift: { x: 0, y: 0 },
    moved: false,
    dragged: [],
    timer,
  };
  table.setPointerCapture(event.pointerId);
}

/** @param {PointerEvent} event */
function onMove(event) {
  if (press?.pointer !== event.pointerId) return;
  const current = press;
  const shift = { x: event.clientX - current.start.x, y: event.clientY - current.start.y };
  current.shift = shift;
  if (!current.moved && Math.hypot(shift.x, shift.y) > DRAG_PIXELS) startDrag(current);
  for (const { element } of current.dragged) element.style.translate = `${shift.x}px ${shift.y}px`;
}

/** @param {Press} current */
function startDrag(current) {
  current.moved = true;
  clearTimeout(current.timer);
  const reply = send({ do: "drag", pile: current.pile.name, count: current.count });
  // A drag that has to wait would begin when the pointer has long since let go.
  if (!reply) send({ do: "put-back" });
  if (!isHighlighted("dragged")) return;
  current.dragged = current.pile.cards.slice(-current.count);
  finishAnimations(current.pile.element);
}

/** @param {PointerEvent} event */
function onUp(event) {
  if (press?.pointer !== event.pointerId) return;
  const { pile, count, shift, dragged } = press;
  const steady = Math.hypot(shift.x, shift.y) <= Math.max(DRAG_PIXELS, UNSTEADY * cardSize.width);
  // A face-down card cannot be dragged, so a swipe off the stock is a turn.
  const isClick = steady || !pile.cards.at(-1)?.code;
  const dropped = release();
  const rests = dropped.map(([card]) => ({ x: card.x, y: card.y }));
  for (const [card, place] of dropped) Object.assign(card, place);
  if (isClick) send({ do: "click", pile: pile.name, count, at: Math.round(event.timeStamp) });
  else if (dragged.length) send({ do: "drop", x: dropped[0][1].x, y: dropped[0][1].y });
  dropped.forEach(([card, place], index) => {
    if (card.x === place.x && card.y === place.y && pile.cards.includes(card)) {
      slideBack(Object.assign(card, rests[index]), place);
    }
  });
}

/** @param {PointerEvent} event */
function onCancel(event) {
  if (press?.pointer !== event.pointerId || event.target !== table) return;
  const dropped = release();
  for (const [card, from] of dropped) slideBack(card, from);
  if (dropped.length) send({ do: "put-back" });
}

function onHold() {
  const name = press?.pile.name;
  release();
  send({ do: "inspect", pile: name });
}

/**
 * A screen reader activates a pile as a whole, as Enter does.
 * @param {MouseEvent} event
 */
function onClick(event) {
  const pile = closest(event.target, "[data-pile]")?.dataset.pile;
  if (pile && (!pressedLast || event.detail === 0)) send({ do: "choose", pile });
  pressedLast = false;
}

/**
 * Screen readers make up pointer events that have no size, or on Android no pressure.
 * @param {PointerEvent} event
 */
function isFromScreenReader({ width, height, pressure, pointerType }) {
  const android = /Android/.test(navigator.userAgent);
  return android ? pointerType === "mouse" && pressure === 0 : width === 0 && height === 0;
}

/**
 * Ends the press.
 * @returns {[Card, { x: number, y: number }][]} The dragged cards, and where they were let go.
 */
function release() {
  if (!press) return [];
  const { dragged, shift, timer } = press;
  clearTimeout(timer);
  press = null;
  for (const { element } of dragged) element.style.translate = "";
  return dragged.map((card) => [card, { x: card.x + shift.x, y: card.y + shift.y }]);
}
