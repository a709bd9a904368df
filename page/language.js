// The page's language. The build has already worded the page's own markup: see builder/index.py.

import { fetchFile } from "./files.js";
import { Wording } from "./wording.js";

/** @import { Wordable } from "./protocol.js" */

/** The folder of the site that holds its catalogue and its help. */
export const languageFolder = `locales/${document.documentElement.lang}`;

/** @type {Wording} */
let wording;

/** Must settle before anything is worded. */
export async function loadLanguage() {
  const response = await fetchFile(`${languageFolder}/messages.json`);
  wording = new Wording(await response.json(), (error) => reportError(error));
}

/** @param {Wordable} value */
export const word = (value) => wording.word(value);

/**
 * With a capital letter and a full stop.
 * @param {Wordable} value
 */
export const sentence = (value) => wording.sentence(value);
