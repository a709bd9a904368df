// Loads the review's panel when it is first wanted, and hands it each reply in order.

import { build, rebuild } from "../dom.js";
import { loadStyle, siteFile } from "../files.js";
import { word } from "../language/language.js";
import { focusCursor } from "../table/highlights.js";
import { send } from "../workers/engine.js";

/** @import { Effects, View } from "../protocol.js" */
/** @import { Panel } from "../review/panel.js" */

/** The panel is bundled apart, so it is given these rather than importing second copies of them. */
const page = { build, rebuild, send, word, focusCursor };
/** @typedef {typeof page} Page */

/** @type {Promise<Panel | undefined> | undefined} */
let panel;

/**
 * @param {View} view
 * @param {Effects} effects
 * @param {() => void} explainFailure
 */
export function drawReview({ review }, effects, explainFailure) {
  if (effects.reviewBegins) {
    panel ??= load().catch(() => {
      panel = undefined;
      send({ do: "review-close" });
      explainFailure();
      return undefined;
    });
  }
  if (review !== undefined || effects.reviewBegins || effects.reviewRows)
    panel?.then((loaded) => loaded?.draw(review, effects));
}

/** @returns {Promise<Panel>} */
async function load() {
  // A browser remembers a failed import, so each try has an address of its own.
  const script = `${siteFile("review.js")}#${performance.now()}`;
  const [{ Panel }] = await Promise.all([import(script), loadStyle("review.css")]);
  return new Panel(page);
}
