// Reports buttons, settings, keys, and what the browser does to the page.

import { closest, one } from "../dom.js";
import { focusCursor } from "../table/highlights.js";
import { send } from "../workers/engine.js";
import { dialog } from "./dialog.js";
import { sendFile } from "./transfer.js";

const stage = one(".stage");
const tray = one(".tray");

let reportedSpace = "";

/** The table's size, and how much of its foot the tray covers. */
export function space() {
  return { width: stage.clientWidth, height: stage.clientHeight, inset: tray.offsetHeight };
}

/** @param {ReturnType<typeof space>} firstSpace What the table was told at its start. */
export function watchInputs(firstSpace) {
  document.addEventListener("click", onClick);
  document.addEventListener("change", onChange);
  document.addEventListener("submit", onSubmit);
  document.addEventListener("keydown", onKey);
  document.addEventListener("focusin", ({ target }) => {
    const pile = closest(target, "[data-pile]")?.dataset.pile;
    if (pile) send({ do: "focus", pile });
  });
  addEventListener("hashchange", (event) => {
    const { newURL } = /** @type {HashChangeEvent} */ (event);
    send({ do: "link", fragment: new URL(newURL).hash.slice(1) });
  });
  const reportVisibility = () => send({ do: "visibility", visible: !document.hidden });
  document.addEventListener("visibilitychange", reportVisibility);
  addEventListener("pageshow", reportVisibility);
  addEventListener("pagehide", () => send({ do: "visibility", visible: false }));
  reportedSpace = JSON.stringify(firstSpace);
  const observer = new ResizeObserver(reportSpace);
  observer.observe(stage);
  observer.observe(tray);
}

/** Call when the tray has changed, too, so that the cards are in their places before the next input. */
export function reportSpace() {
  if (!reportedSpace) return;
  const [before, latest] = [reportedSpace, space()];
  reportedSpace = JSON.stringify(latest);
  stage.style.setProperty("--inset", `${latest.inset}px`);
  if (reportedSpace !== before) send({ do: "resize", ...latest });
}

/** @param {MouseEvent} event */
function onClick(event) {
  const link = closest(event.target, 'a[data-help], a[href^="#"]');
  const button = closest(event.target, '[data-do]:not([aria-disabled="true"])');
  if (link) {
    event.preventDefault();
    const topic = link.dataset.help;
    send(
      topic ? { do: "help", value: topic } : { do: "link", fragment: link.getAttribute("href")?.slice(1) },
    );
  } else if (button instanceof HTMLButtonElement) {
    send({ do: button.dataset.do ?? "", value: button.value, pile: button.dataset.of });
  }
}

/** @param {Event} event */
function onChange({ target }) {
  if (!(target instanceof HTMLInputElement)) return;
  if (target.type === "file") sendFile(target);
  else if ("setting" in target.dataset) {
    send({
      do: "setting",
      name: target.name,
      value: target.type === "checkbox" ? target.checked : target.value,
    });
  }
}

/** @param {SubmitEvent} event */
function onSubmit(event) {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  send({ do: form.dataset.submits ?? "", value: new FormData(form).get("value") });
  if (!dialog.open) form.reset();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  // Alt belongs to the browser, except that some layouts need AltGr to type a character.
  const typed = event.getModifierState("AltGraph");
  if (dialog.open || (event.altKey && !typed)) return;
  // The buttons have no use for the arrows, which lead back to the table.
  if (event.key.startsWith("Arrow") && !closest(event.target, "[data-pile], input, [tabindex]"))
    focusCursor();
  const reply = send({
    do: "key",
    key: event.key,
    command: (event.ctrlKey || event.metaKey) && !typed,
    shift: event.shiftKey,
    repeat: event.repeat,
    pile: closest(event.target, "[data-pile]")?.dataset.pile,
  });
  if (reply?.effects.handled) event.preventDefault();
}
