// The page's language. The build has already worded the page's own markup in one: see builder/index.py.

import { fetchFile, inTime } from "./files.js";
import { readLocal, writeLocal } from "./local.js";
import { Wording } from "./wording.js";

/** @import { Wordable } from "./protocol.js" */

const root = document.documentElement;
const choice = /** @type {HTMLSelectElement} */ (document.querySelector('select[name="language"]'));

/** @type {Wording} */
let wording;

/** The folder of the site that holds its catalogue and its help. */
export const languageFolder = (code = root.lang) => `locales/${code}`;

/** Must settle before anything is worded. A page in another language's folder keeps that language. */
export async function loadLanguage() {
  const code = root.lang === LANGUAGES[0] ? playersLanguage() : root.lang;
  use(code, await fetchWording(code));
}

/** The messages that only the `later` bundle's code can ask for. */
export function loadLaterWords() {
  return addLaterWords(root.lang, wording);
}

/**
 * @param {() => void} onChanged All that scripts have worded must then be worded again.
 * @param {() => void} onFailed
 */
export function watchLanguage(onChanged, onFailed) {
  if (LANGUAGES.length === 1) choice.closest("[data-pane]")?.remove();
  choice.addEventListener("change", async () => {
    const code = choice.value;
    const fetched = await fetchWording(code)
      .then((first) => addLaterWords(code, first))
      .catch(() => null);
    if (code !== choice.value) return;
    if (fetched) {
      use(code, fetched);
      writeLocal("language", code);
      onChanged();
    } else {
      choice.value = root.lang;
      onFailed();
    }
  });
}

/** @param {Wordable} value */
export const word = (value) => wording.word(value);

/**
 * With a capital letter and a full stop.
 * @param {Wordable} value
 */
export const sentence = (value) => wording.sentence(value);

/** The one chosen in the settings, or else the first of the browser's that the site has. */
function playersLanguage() {
  const tags = [String(readLocal("language")), ...navigator.languages];
  const matches = tags.flatMap((tag) => [tag, tag.split("-")[0]]).filter((tag) => LANGUAGES.includes(tag));
  return matches[0] ?? LANGUAGES[0];
}

/** @param {string} code */
async function fetchWording(code) {
  const response = await fetchFile(`${languageFolder(code)}/messages.json`);
  return new Wording(await response.json(), (error) => reportError(error));
}

/**
 * @param {string} code
 * @param {Wording} first
 */
async function addLaterWords(code, first) {
  const response = await fetchFile(`${languageFolder(code)}/later.json`, { signal: inTime() });
  first.bundle.addResource(await response.json(), { allowOverrides: true });
  return first;
}

/**
 * @param {string} code
 * @param {Wording} fetched
 */
function use(code, fetched) {
  wording = fetched;
  choice.value = code;
  if (root.lang === code) return;
  root.lang = code;
  for (const element of document.querySelectorAll("*")) {
    for (const { name, value: id } of [...element.attributes]) {
      if (name === "data-text")
        (element instanceof HTMLTemplateElement ? element.content : element).textContent = word({ id });
      else if (name.startsWith("data-text-"))
        element.setAttribute(name.replace("data-text-", ""), word({ id }));
    }
  }
}
