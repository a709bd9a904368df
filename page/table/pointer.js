// Reports each press of the mouse or a finger. ui/input/pointer.py says what it means.

import { latest } from "../controls/presses.js";
import { closest } from "../dom.js";
import { send } from "../workers/engine.js";
import { dragBy } from "./drag.js";
import { table } from "./piles.js";

/** @import { Point } from "./piles.js" */

/**
 * @typedef {object} Press
 * @property {number} pointer
 * @property {Point} corner The table's, in the window.
 * @property {Point} start
 * @property {number} reach The farthest that it has been from its start.
 * @property {number} liftAt The reach at which the table wants to hear of it.
 * @property {boolean} madeUp Whether it looks like a screen reader's.
 */

/** @type {Press | null} */
let press = null;
/** Whether the table has had the latest press, so that the click which follows it means nothing more. */
let reported = false;
let lastWasTouch = false;

export function watchPointer() {
  addEventListener("pointerdown", onDown);
  table.addEventListener("mousedown", onMouseDown);
  addEventListener("pointermove", onMove);
  addEventListener("pointerup", onEnd);
  addEventListener("pointercancel", onEnd);
  addEventListener("click", onClick, true);
  table.addEventListener("contextmenu", onContextMenu);
}

/** @param {PointerEvent} event */
function onDown(event) {
  lastWasTouch = event.pointerType === "touch";
  if (press && !event.isPrimary) return;
  if (press) end(press, event, true); // Its end never came, as when a menu of the system took it.
  reported = false;
  // The turn button is pressed like a pile, since Chromium gives no click for a tap just after a quick drag.
  if (event.button !== 0 || !closest(event.target, ".table") || closest(event.target, "button.count")) return;
  const corner = table.getBoundingClientRect();
  const start = pointOf(event, corner);
  const begun = {
    pointer: event.pointerId,
    corner,
    start,
    reach: 0,
    liftAt: Infinity,
    madeUp: isMadeUp(event),
  };
  press = begun;
  const kind = { mouse: event.pointerType === "mouse", turnButton: closest(event.target, ".turn") !== null };
  send({ do: "press", ...start, at: event.timeStamp, ...kind }, (reply) => {
    begun.liftAt = reply?.effects.liftAt ?? Infinity;
  });
}

/**
 * A screen reader's pointer has next to no size. Nor has a finger on some Android phones, but it presses.
 * @param {PointerEvent} event
 */
function isMadeUp({ width, height, pressure, pointerType }) {
  return width < 1 && height < 1 && (pressure === 0 || pointerType === "mouse");
}

/**
 * In Chromium a screen reader's press begins with a pointer event just like a real mouse's in Safari.
 * Only the mouse event that follows tells them apart, by counting no click.
 * @param {MouseEvent} event
 */
function onMouseDown(event) {
  if (press && event.detail === 0) press.madeUp = true;
}

/** @param {PointerEvent} event */
function onMove(event) {
  if (press?.pointer !== event.pointerId) return;
  follow(press, event);
  if (press.reach <= press.liftAt) return;
  press.liftAt = Infinity;
  send({ do: "lift" });
}

/** @param {PointerEvent} event */
function onEnd(event) {
  if (press?.pointer !== event.pointerId) return;
  const cancelled = event.type === "pointercancel";
  if (!cancelled) follow(press, event);
  // Whatever it looks like, a pointer that has moved is real. If it has not, its click is yet to come.
  reported = !press.madeUp || press.reach > 0;
  end(press, event, cancelled || !reported);
}

/**
 * @param {Press} current
 * @param {PointerEvent} event
 */
function follow(current, event) {
  const { x, y } = pointOf(event, current.corner);
  const shift = { x: x - current.start.x, y: y - current.start.y };
  current.reach = Math.max(current.reach, Math.hypot(shift.x, shift.y));
  dragBy(shift);
}

/**
 * @param {Press} current
 * @param {PointerEvent} event
 * @param {boolean} cancelled
 */
function end({ corner, reach }, event, cancelled) {
  press = null;
  send({ do: "release", ...pointOf(event, corner), at: event.timeStamp, reach, cancelled, ...latest });
}

/**
 * @param {PointerEvent} event
 * @param {Point} corner
 */
function pointOf({ clientX, clientY }, corner) {
  return { x: clientX - corner.x, y: clientY - corner.y };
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
 * A screen reader activates a pile as a whole, as Enter does. A finger's click lands on whatever its tap has
 * put under it, such as a dialog, and must press nothing there.
 * @param {MouseEvent} event
 */
function onClick(event) {
  const pile = closest(event.target, "[data-pile]")?.dataset.pile;
  if (!reported || event.detail === 0) {
    if (pile) send({ do: "choose", pile });
  } else if (closest(event.target, "button, dialog")) {
    event.preventDefault();
    event.stopPropagation();
  }
  reported = false;
}
