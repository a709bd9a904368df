// Draws the table's part of a reply.

import { all } from "../dom.js";
import { loadEffects } from "../files.js";
import { send } from "../workers/engine.js";
import { drawFrame } from "./cards.js";
import { carry, letGo } from "./drag.js";
import { draggedCards, drawHighlights, focusCursor } from "./highlights.js";
import {
  animateCascade,
  animateDeal,
  animateMove,
  finishAnimations,
  mayMove,
  shake,
  slideBack,
} from "./motion.js";
import { focusPile, isGone, layOut, piles, table } from "./piles.js";

/** @import { Effects, View } from "../protocol.js" */

const LAST_GLIDE_MS = 250;
// Even with no animation, so that the win is heard and a stray key does not press a button of the win screen.
const WIN_PAUSE_MS = 600;

let skipCelebration = () => {};

/**
 * @param {View} view
 * @param {Effects} effects
 */
export function drawTable({ layout, frames, highlights }, effects) {
  if (effects.deal || effects.resized) {
    skipCelebration();
    finishAnimations();
  }
  const focused = [...piles.values()].find(({ element }) => element === document.activeElement);
  const dropped = highlights?.every(([kind]) => kind !== "dragged") ? letGo() : new Map();
  const spare = layout ? layOut(layout) : [];
  /** @type {Promise<unknown> | undefined} */
  let cascade;
  frames?.forEach((frame, index) => {
    const changes = drawFrame(frame, index ? [] : spare, Boolean(effects.deal) && !index);
    for (const { card, from } of changes) {
      Object.assign(from, dropped.get(card));
      dropped.delete(card);
    }
    if (index) cascade = animateCascade(changes);
    else if (effects.deal) animateDeal(changes);
    else if (!layout) animateMove(changes);
  });
  if (frames || highlights) drawHighlights(highlights);
  for (const [card, from] of dropped) slideBack(card, from);
  carry(draggedCards());
  if (effects.shake) shake(piles.get(effects.shake.pile)?.cards.slice(-effects.shake.count) ?? []);
  if (effects.focus) focusPile(effects.focus);
  else if (focused && isGone(focused)) focusCursor();
  if (effects.celebrate)
    rejoice(Promise.all([cascade, new Promise((done) => setTimeout(done, WIN_PAUSE_MS))]));
}

/**
 * Any key or press skips to the win screen.
 * @param {Promise<unknown>} landed
 */
async function rejoice(landed) {
  const listening = new AbortController();
  const skipped = new Promise((resolve) => {
    skipCelebration = () => resolve(listening.abort());
  });
  for (const type of ["click", "keyup"]) {
    // Not at once, or the end of the winning gesture would skip it.
    setTimeout(() => addEventListener(type, skipCelebration, { signal: listening.signal }), LAST_GLIDE_MS);
  }
  const effects = await Promise.race([landed.then(loadEffects), skipped.then(() => null)]);
  if (effects && mayMove() && !listening.signal.aborted) {
    table.classList.add("celebrating");
    const show = effects.celebrate(all(".card", table), table);
    await Promise.race([show.finished, skipped]);
    show.skip();
    table.classList.remove("celebrating");
  }
  listening.abort();
  if (table.classList.contains("cascading")) finishAnimations();
  send({ do: "celebrated" });
}
