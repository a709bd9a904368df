// Words for a screen reader, and short notes on screen.

import { one } from "../dom.js";
import { sentence } from "../language/language.js";

/** @import { Message, Speech } from "../protocol.js" */

const announcer = one("[data-announcer]");
// All that is outside an open dialog is inert, and so unheard.
const dialogAnnouncer = one("dialog [aria-live]");
const note = one(".note");

const NOTE_MS = 2500;
const NOTE_MS_PER_LETTER = 45;
const FOLLOW_ON_MS = 400;
// A screen reader misses what is written to a region in the instant that it comes alive.
const WAKING_MS = 100;

let noteTimer = 0;
let saidAt = 0;
/** @type {Speech[] | null} Held back while a region wakes. */
let held = null;

/** @param {Speech} speech */
export function say(speech) {
  if (held) {
    held.push(speech);
    return;
  }
  const words = sentence(speech.words);
  // Some screen readers keep silent when a region's text is what it was.
  const text = announcer.textContent === words ? `${words}\u00a0` : words;
  for (const region of note.closest("dialog") ? [announcer, dialogAnnouncer] : [announcer]) {
    const line = Object.assign(document.createElement("p"), { textContent: text });
    if (speech.followsOn && performance.now() - saidAt < FOLLOW_ON_MS) region.append(" ", line);
    else region.replaceChildren(line);
  }
  saidAt = performance.now();
}

/** @param {Message} [message] None hides the note. */
export function showNote(message) {
  const words = message ? sentence(message) : "";
  clearTimeout(noteTimer);
  note.hidden = !words;
  note.textContent = words;
  if (words) noteTimer = setTimeout(() => showNote(), NOTE_MS + words.length * NOTE_MS_PER_LETTER);
}

/** @param {HTMLElement} container The dialog as it opens, or the stage as the dialog closes. */
export function speakFrom(container) {
  if (note.parentElement === container) return;
  container.append(note);
  // A region that comes back to life with words in it is read out again.
  (container.matches("dialog") ? dialogAnnouncer : announcer).replaceChildren();
  held ??= [];
  setTimeout(() => {
    const speeches = held ?? [];
    held = null;
    speeches.forEach(say);
  }, WAKING_MS);
}
