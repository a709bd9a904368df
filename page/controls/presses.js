// Knows the second half of a double-click, and keeps it from whatever the first half has uncovered.

import { closest, one } from "../dom.js";

// A finger has no setting to follow, so it gets the usual one of Windows and macOS.
const DOUBLE_TAP_MS = 500;
// Buttons lie closer together than cards, and a stray tap on a card is a move.
const DOUBLE_TAP_PIXELS = { button: 16, table: 25 };
const DOUBLE_KEY_MS = 400;

/** The latest press. It is `again` if it repeats the one before, and `stray` if it then hit something else. */
export const latest = { again: false, stray: false };

/** @type {{ control: Element | null, x: number, y: number, at: number } | undefined} */
let lastPress;
/** @type {{ screen: string | undefined, at: number } | undefined} */
let lastKey;

export function watchPresses() {
  let isMouse = true;
  /** @param {PointerEvent} event */
  const onPointerDown = (event) => {
    isMouse = event.pointerType === "mouse";
    if (isMouse) return;
    const { x, y, at } = lastPress ?? { x: 0, y: 0, at: -DOUBLE_TAP_MS };
    const near = DOUBLE_TAP_PIXELS[closest(event.target, ".table") ? "table" : "button"];
    note(event, event.timeStamp - at < DOUBLE_TAP_MS && Math.hypot(event.x - x, event.y - y) < near);
  };
  addEventListener("pointerdown", onPointerDown, true);
  // Only a mouse event carries the platform's own count of clicks.
  document.addEventListener("mousedown", (event) => isMouse && note(event, event.detail > 1), true);
  document.addEventListener("click", (event) => latest.stray && event.detail > 0 && drop(event), true);
  addEventListener("keydown", onKey, true);
}

/**
 * @param {MouseEvent} event
 * @param {boolean} again
 */
function note(event, again) {
  const control = closest(event.target, "button, a, label, .table, .contents");
  // A button may have been built again meanwhile.
  const same = control === lastPress?.control || control?.isEqualNode(lastPress?.control ?? null);
  Object.assign(latest, { again, stray: again && (latest.stray || !same) });
  lastPress = { control, x: event.x, y: event.y, at: event.timeStamp };
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const last = lastKey;
  const screen = one("dialog").dataset.name;
  const presses = event.key === "Enter" || event.key === " ";
  if (
    presses &&
    last &&
    last.screen !== screen &&
    (event.repeat || event.timeStamp - last.at < DOUBLE_KEY_MS)
  )
    drop(event);
  else lastKey = presses ? { screen, at: event.timeStamp } : undefined;
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopPropagation();
}
