// What choosing cards needs of the page: its styles, and text that is typed or pasted. It is fetched late.

import { siteFile } from "../files.js";

/** @import { Intent } from "../protocol.js" */

// One more than the table takes, so that it can say that a text is too long.
const MOST_LETTERS = 16_001;

/** @param {(intent: Intent) => unknown} send */
export function start(send) {
  document.head.append(
    Object.assign(document.createElement("link"), { rel: "stylesheet", href: siteFile("palette.css") }),
  );
  /** @param {string} whole */
  const sendText = (whole) => {
    const text = whole.slice(0, MOST_LETTERS);
    send({ do: "setup-text", text, value: objectIn(text) });
  };
  /** @param {SubmitEvent} event */
  const onSubmit = (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (!form.matches(".setup-text")) return;
    event.preventDefault();
    event.stopPropagation();
    sendText(String(new FormData(form).get("text")));
  };
  addEventListener("submit", onSubmit, true);
  document.addEventListener("paste", ({ clipboardData }) => {
    const text = clipboardData?.getData("text");
    if (text && !document.querySelector("dialog[open]")) sendText(text);
  });
}

/** @param {string} text */
function objectIn(text) {
  try {
    return text.trim().startsWith("{") ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}
