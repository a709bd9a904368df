// The one dialog. The table says what is in it, and when it is open.

import { all, one, rebuild, setText } from "../dom.js";
import { fetchFile, HOME, siteFile } from "../files.js";
import { isWholePage } from "../fragments.js";
import { languageFolder, word } from "../language/language.js";
import { capitalised } from "../language/wording.js";
import { focusCursor } from "../table/highlights.js";
import { send } from "../workers/engine.js";
import { showNote, speakFrom } from "./voice.js";

/** @import { DialogView } from "../protocol.js" */

export const dialog = /** @type {HTMLDialogElement} */ (one("dialog"));
const heading = one("dialog h2");
const scroller = one("dialog .contents");
const body = one("dialog .body");
const bar = one(".bar");
const stage = one(".stage");

const REFOCUS_MS = 250;

export function watchDialog() {
  dialog.addEventListener("cancel", (event) => {
    event.preventDefault();
    send({ do: "close" });
  });
  // A browser may close it without leave, as on a second Esc.
  dialog.addEventListener("close", () => !dialog.open && dialog.dataset.name && send({ do: "close" }));
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", (event) => {
    pressedOutside = event.target === dialog;
  });
  dialog.addEventListener("click", (event) => {
    if (pressedOutside && event.target === dialog) send({ do: "close" });
    pressedOutside = false;
  });
}

/** @param {DialogView | null} view */
export function drawDialog(view) {
  const same = dialog.dataset.name === view?.name;
  if (!view) {
    close();
    return;
  }
  showNote();
  dialog.dataset.name = stage.dataset.under = view.name;
  setText(heading, capitalised(word(view.title)));
  for (const pane of all("[data-pane]", dialog))
    pane.hidden = !pane.dataset.pane?.split(" ").includes(view.name);
  if (!same) body.replaceChildren();
  const focusKept = rebuild(body, view.body);
  if (view.name === "question") dialog.setAttribute("aria-describedby", body.id);
  else dialog.removeAttribute("aria-describedby");
  for (const element of all("[data-include]", body)) include(element);
  speakFrom(dialog);
  if (!dialog.open) dialog.showModal();
  bar.inert = stage.inert = true; // Else a checker takes the half-covered buttons for small targets.
  if (!same || !focusKept) (all("[autofocus]", body)[0] ?? heading).focus();
  if (!(same && view.refreshed)) scroller.scrollTop = 0;
}

function close() {
  if (!dialog.dataset.name) return;
  delete dialog.dataset.name;
  delete stage.dataset.under;
  const wasBeingRead = document.activeElement === document.body;
  bar.inert = stage.inert = false;
  speakFrom(stage);
  dialog.close();
  body.replaceChildren();
  // None of these is a place to play on from.
  if (document.activeElement?.matches("body, dialog, dialog *, .count")) focusCursor();
  if (wasBeingRead) focusAgain();
}

/** When the text that it was reading goes, Orca follows the focus in silence, and keeps the keys to itself. */
function focusAgain() {
  const focused = document.activeElement;
  if (!(focused instanceof HTMLElement)) return;
  focused.blur();
  setTimeout(() => document.activeElement === document.body && focused.focus(), REFOCUS_MS);
}

/**
 * Fills an element with one of the site's own help pages.
 * @param {HTMLElement} element
 */
async function include(element) {
  try {
    const response = await fetchFile(`${languageFolder()}/${element.dataset.include}`);
    const text = await response.text();
    if (isWholePage(text)) throw new Error(`${response.url} is missing`);
    element.innerHTML = text
      .replaceAll('href="/', `href="${HOME}`)
      .replaceAll('src="', `src="${siteFile(".")}`);
  } catch {
    element.textContent = word({ id: "page-help-failed" });
  }
}
