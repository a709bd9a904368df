// Reports clicks, long presses and drags. Between its start and its drop, a drag only moves elements.

import { latest } from "../controls/presses.js";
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
 * @property {number} reach The farthest that it has been from its start.
 * @property {boolean} moved
 * @property {Card[]} dragged
 * @property {number} began
 */

// A press that stays this near its start is a click, however unsteady: so many pixels, or card widths.
const UNSTEADY_PIXELS = 11;
const UNSTEADY_WIDTHS = 0.14;
// A drag as short and as quick as this may be a tap that slipped.
const SLIP_PIXELS = 30;
const SLIP_MS = 250;
const LONG_PRESS_MS = 550;

/** @type {Press | null} */
let press = null;
let pressedLast = false;
let lastWasTouch = false;

export function watchPointer() {
  table.addEventListener("pointerdown", onDown);
  table.addEventListener("mousedown", onMouseDown);
  table.addEventListener("pointermove", onMove);
  table.addEventListener("pointerup", onUp);
  table.addEventListener("pointercancel", onCancel);
  table.addEventListener("lostpointercapture", onCancel);
  table.addEventListener("click", onClick);
  table.addEventListener("contextmenu", onContextMenu);
  watchTurnButton();
}

/** It answers the pointer itself, since Chromium gives no click for a tap that closely follows a quick drag. */
function watchTurnButton() {
  let pressed = false;
  table.addEventListener("pointerdown", (event) => {
    pressed = event.button === 0 && !isFromScreenReader(event) && closest(event.target, ".turn") !== null;
  });
  turnButton.addEventListener("pointerup", () => pressed && !latest.stray && send({ do: "turn" }));
  turnButton.addEventListener("click", (event) => pressed && event.detail > 0 && event.stopPropagation());
}

/** Call before drawing, when the table has ended a drag that the player had not. */
export function abandonDrag() {
  if (press?.dragged.length) for (const [card, from] of release()) slideBack(card, from);
}

/** @param {PointerEvent} event */
function onDown(event) {
  pressedLast = !isFromScreenReader(event);
  lastWasTouch = event.pointerType === "touch";
  if (press || event.button !== 0 || !pressedLast || closest(event.target, "button")) return;
  const { left, top } = table.getBoundingClientRect();
  const hit = pileAt(event.clientX - left, event.clientY - top);
  if (!hit) {
    send({ do: "put-back" });
    return;
  }
  const start = { x: event.clientX, y: event.clientY };
  press = {
    ...hit,
    pointer: event.pointerId,
    start,
    shift: { x: 0, y: 0 },
    reach: 0,
    moved: false,
    dragged: [],
    began: event.timeStamp,
  };
  table.setPointerCapture(event.pointerId);
}

/**
 * In Chromium a screen reader's press begins with a pointer event just like a real mouse's in Safari.
 * Only the mouse event that follows tells them apart, by counting no click.
 * @param {MouseEvent} event
 */
function onMouseDown(event) {
  if (event.detail > 0 || press?.moved) return;
  pressedLast = false;
  release();
}

/** @param {PointerEvent} event */
function onMove(event) {
  if (press?.pointer !== event.pointerId) return;
  const current = press;
  const shift = { x: event.clientX - current.start.x, y: event.clientY - current.start.y };
  current.shift = shift;
  current.reach = Math.max(current.reach, Math.hypot(shift.x, shift.y));
  const unsteadiness = Math.max(UNSTEADY_PIXELS, UNSTEADY_WIDTHS * cardSize.width);
  if (!current.moved && current.reach > unsteadiness) startDrag(current);
  for (const { element } of current.dragged) element.style.translate = `${shift.x}px ${shift.y}px`;
}

/** @param {Press} current */
function startDrag(current) {
  // The stock has nothing to drag, so a swipe off it stays a click.
  if (!showsCard(current.pile)) return;
  current.moved = true;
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
  const { pile, count, reach, moved, dragged, began } = press;
  const brief = reach < SLIP_PIXELS && event.timeStamp - began < SLIP_MS && !latest.stray;
  // Decided only now, since a finger may rest for a while before it drags.
  const held = event.pointerType !== "mouse" && event.timeStamp - began > LONG_PRESS_MS && showsCard(pile);
  const dropped = release();
  const rests = dropped.map(([card]) => ({ x: card.x, y: card.y }));
  for (const [card, place] of dropped) Object.assign(card, place);
  if (dragged.length) send({ do: "drop", ...dropped[0][1], brief, again: latest.again });
  else if (!moved && held) send({ do: "inspect", pile: pile.name });
  else if (!moved && !latest.stray) send({ do: "click", pile: pile.name, count, again: latest.again });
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

/** @param {Pile} pile */
function showsCard(pile) {
  return Boolean(pile.cards.at(-1)?.code);
}

/**
 * A right-click sends cards up. A long press raises this event too, in the midst of its press.
 * @param {MouseEvent} event
 */
function onContextMenu(event) {
  event.preventDefault();
  if (event.button === 2 && !press && !lastWasTouch) send({ do: "send-up" });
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
 * Some screen readers make up pointer events that have no size.
 * @param {PointerEvent} event
 */
function isFromScreenReader({ width, height }) {
  return width === 0 && height === 0;
}

/**
 * Ends the press.
 * @returns {[Card, { x: number, y: number }][]} The dragged cards, and where they were let go.
 */
function release() {
  if (!press) return [];
  const { dragged, shift } = press;
  press = null;
  for (const { element } of dragged) element.style.translate = "";
  return dragged.map((card) => [card, { x: card.x + shift.x, y: card.y + shift.y }]);
}
