// Files in and out, and the clipboard. ui/files/file_job.py is the other end of a file's job.

import { siteFile } from "../files.js";
import { word } from "../language/language.js";
import { request, send } from "../workers/engine.js";

/** @import { Effects, Message, View } from "../protocol.js" */

// Making a file of thousands of parts in one go would hold the page.
const PARTS_AT_ONCE = 100;

/** @type {Worker | undefined} It holds the file that is being read. */
let reader;
/** @type {(Blob | string)[]} Of the file that is being written. */
let parts = [];
/** @type {number | undefined} The ticket of a job that lasts as long as its question is open. */
let waiting;

/** @param {HTMLInputElement} input */
export async function sendFile(input) {
  const file = input.files?.[0];
  if (!file) return;
  input.value = "";
  const reply = await request({ do: "file-chosen", purpose: input.name, size: file.size });
  if (!reply?.effects.readFile) return;
  reader?.terminate();
  reader = new Worker(siteFile("file-worker.js"));
  reader.onerror = (event) => {
    event.preventDefault();
    send({ do: input.name });
  };
  reader.onmessage = ({ data }) => send({ do: input.name, ...data });
  reader.postMessage({ file, ...reply.effects.readFile });
}

/**
 * @param {View} view
 * @param {Effects} effects
 */
export function carryFiles(view, { download: name, fileJob: job }) {
  if (name) download(name);
  if (job === null) {
    reader?.terminate();
    [reader, parts, waiting] = [undefined, [], undefined];
  } else if (job) {
    waiting = job.waits ? job.ticket : undefined;
    const bar = document.querySelector("dialog progress");
    if (job.progress !== undefined) bar?.setAttribute("value", String(job.progress));
    if (!job.waits) step(job.ticket, job.request);
  } else if (waiting !== undefined && view.dialog !== undefined) step(waiting);
}

/**
 * @param {number} ticket
 * @param {number | string | null} [wanted] The number of a piece to fetch, or a text to write.
 */
function step(ticket, wanted) {
  if (wanted === "") parts = [];
  else if (typeof wanted === "string") parts.push(wanted);
  if (parts.length > PARTS_AT_ONCE) parts = [new Blob(parts)];
  /** @param {MessageEvent} event */
  const onmessage = ({ data }) => send({ do: "file-step", ticket, piece: data });
  if (typeof wanted === "number" && reader) {
    Object.assign(reader, { onmessage }).postMessage(wanted);
  } else {
    // Not a timer, which a browser slows down, and most of all in a hidden tab.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (event) => {
      port1.close();
      onmessage(event);
    };
    port2.postMessage(null);
  }
}

/** @param {string} name */
function download(name) {
  const href = URL.createObjectURL(new Blob(parts, { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string | Message} words */
export async function copy(words) {
  const text = word(words);
  let done = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    done = copyWithoutClipboardApi(text);
  }
  send({ do: "copied", done, text });
}

/**
 * Plain HTTP has only the older way.
 * @param {string} text
 */
function copyWithoutClipboardApi(text) {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), {
    value: text,
    className: "unseen",
    readOnly: true,
  });
  (document.querySelector("dialog[open]") ?? document.body).append(field);
  field.select();
  const done = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return done;
}
