// The whole of the view, gathered from the replies, which hold only what has changed.

/** @import { View } from "../protocol.js" */

/** @type {View} */
let whole = {};

/** All that is on show, with every pile in one frame. */
export const wholeView = () => whole;

/** @param {View} changes */
export function gather(changes) {
  const piles = Object.assign((!changes.layout && whole.frames?.[0]) || {}, ...(changes.frames ?? []));
  whole = { ...whole, ...changes, frames: [piles] };
}
