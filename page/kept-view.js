// The whole of the view, gathered from the replies. The page keeps it, to draw while Python next starts.

import { siteFile } from "./files.js";
import { readLocal, writeLocal } from "./local.js";

/** @import { View } from "./protocol.js" */

// Writing waits until the move has been drawn.
const WRITING_DELAY_MS = 300;

/** @type {View} */
let whole = {};
let timer = 0;
let unwritten = false;
let saving = true;

/** @type {{ conditions?: string, view?: View }} */
const kept = readLocal("view") ?? {};

/** As far as the page can tell before the storage has opened. */
export const lastPlayed = String(kept.view?.settings?.variant ?? "");

/** All that is on show, with every pile in one frame. */
export const wholeView = () => whole;

/**
 * The view that the page kept, if it shows just what this link will open.
 * @param {string} link
 */
export function keptView(link) {
  const { view } = kept;
  return view?.frames && view.fragment === (link || lastPlayed) && kept.conditions === conditions()
    ? view
    : null;
}

/**
 * @param {View} first
 * @param {View} second Both have every pile in their first frame.
 */
export function sameCards(first, second) {
  /** @param {View} view */
  const cards = ({ layout, frames = [] }) =>
    JSON.stringify(layout?.piles.map(({ name }) => [name, frames[0][name].faceDown, frames[0][name].faceUp]));
  return cards(first) === cards(second);
}

/** @param {View} changes */
export function gather(changes) {
  const piles = Object.assign((!changes.layout && whole.frames?.[0]) || {}, ...(changes.frames ?? []));
  whole = { ...whole, ...changes, frames: [piles] };
  const cardsChanged = Boolean(changes.frames) || "resumes" in changes;
  unwritten ||= cardsChanged || Boolean(changes.figures);
  if (!cardsChanged && !changes.settings) return;
  // At once, or a crash could leave on show a card that an undo has turned face down.
  if (!timer) writeLocal("view", null);
  timer ||= setTimeout(write, WRITING_DELAY_MS);
}

/** @param {boolean} on While saving fails, the next start may open another position than the one on show. */
export function setKeeping(on) {
  saving = on;
  writeLocal("view", null);
}

function write() {
  clearTimeout(timer);
  [timer, unwritten] = [0, false];
  // An extra figure that is not a plain number may need words which come only later.
  const extra = whole.figures?.extra?.filter(([, value]) => typeof value === "number");
  const figures = { ...whole.figures, extra };
  const { game, fragment, available, layout, frames, settings, resumes } = whole;
  const view = resumes ? { game, fragment, figures, available, layout, frames, settings } : { settings };
  if (saving) writeLocal("view", { conditions: conditions(), view });
}

/** A view is in pixels, and in the terms of one version of the site. */
function conditions() {
  return `${innerWidth}x${innerHeight} ${siteFile(".")}`;
}

const writeIfDue = () => (timer || unwritten) && write();
addEventListener("pagehide", writeIfDue);
document.addEventListener("visibilitychange", writeIfDue);
