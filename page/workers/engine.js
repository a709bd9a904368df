// The line to the Python table. Every input becomes an intent, and every reply is drawn at once.

import { loadBundle } from "../python/runtime.js";

/** @import { Intent, Reply } from "../protocol.js" */

/** @type {(intent: string) => string} */
let handle;
/** @type {(reply: Reply) => Promise<void> | void} */
let draw;
/** @type {() => void} */
let onDropped;
/** @type {{ intent: Intent, settle: (reply?: Reply) => void }[]} */
const waiting = [];
/** Until Python has started, while a reply is being drawn, and while an intent waits for a bundle. */
let busy = true;

/**
 * @param {(intent: string) => string} table
 * @param {typeof draw} drawReply If it gives a promise, input waits for that.
 * @param {() => void} explainDrop Called when an intent is dropped, because its bundle did not load.
 * @param {Intent} first
 * @returns {Promise<Reply | undefined>} As `request` does.
 */
export function connect(table, drawReply, explainDrop, first) {
  [handle, draw, onDropped] = [table, drawReply, explainDrop];
  return new Promise((settle) => void perform(first, settle));
}

/**
 * @param {Intent} intent
 * @param {(reply?: Reply) => void} settle
 * @returns {Reply | undefined} Nothing, if the intent has to wait.
 */
export function send(intent, settle = () => {}) {
  if (!busy) return perform(intent, settle);
  waiting.push({ intent, settle });
  return undefined;
}

/**
 * Sends an intent whose reply matters, even if it has to wait.
 * @param {Intent} intent
 * @returns {Promise<Reply | undefined>} Nothing, if the intent was dropped.
 */
export function request(intent) {
  return new Promise((settle) => void send(intent, settle));
}

/**
 * @param {Intent} intent
 * @param {(reply?: Reply) => void} settle
 */
function perform(intent, settle) {
  busy = true;
  /** @type {Reply | { needs: string } | undefined} */
  let reply;
  let drawing;
  try {
    reply = JSON.parse(handle(JSON.stringify({ ...intent, ...clocks() })));
    if (!reply || "needs" in reply) return undefined;
    drawing = draw(reply);
    return reply;
  } finally {
    if (reply && "needs" in reply) retry(reply.needs, intent, settle);
    else if (drawing) drawing.finally(finish.bind(null, settle, reply));
    else finish(settle, reply);
  }
}

/**
 * @param {string} bundle
 * @param {Intent} intent
 * @param {(reply?: Reply) => void} settle
 */
function retry(bundle, intent, settle) {
  // The player did not ask for this one, and it can come at any time, so it neither holds input up nor complains.
  if (intent.do === "wake") {
    loadBundle(bundle).then(
      () => send(intent),
      () => {},
    );
    finish(settle);
    return;
  }
  loadBundle(bundle).then(
    () => perform(intent, settle),
    () => {
      onDropped();
      finish(settle);
    },
  );
}

/**
 * @param {(reply?: Reply) => void} settle
 * @param {Reply} [reply]
 */
function finish(settle, reply) {
  busy = false;
  settle(reply);
  const next = waiting.shift();
  if (next) perform(next.intent, next.settle);
}

function clocks() {
  const date = new Date();
  const local = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return {
    tick: Math.round(performance.now()),
    now: date.getTime(),
    today: local.toISOString().slice(0, 10),
  };
}
