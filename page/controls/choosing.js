// What the choice of game and the rules' editor need of the page: typing and menus. It is fetched late.

/** @import { Intent } from "../protocol.js" */

const body = /** @type {HTMLElement} */ (document.querySelector("dialog .body"));

/** @param {(intent: Intent) => unknown} send */
export function start(send) {
  const search = () => {
    const field = /** @type {HTMLInputElement | null} */ (body.querySelector(".search [type=search]"));
    if (field) send({ do: "search-games", value: field.value, found: gamesCalled(field.value) });
  };
  if (body.querySelector(".search [type=search]:not(:placeholder-shown)")) search();
  body.addEventListener("input", ({ target }) => {
    const { dataset, name, value } = /** @type {HTMLInputElement} */ (target);
    if (dataset.sends) send({ do: dataset.sends, name, value });
    else search();
  });
  new MutationObserver(showValues).observe(body, {
    subtree: true,
    childList: true,
    attributeFilter: ["data-value"],
  });
  showValues();
}

/** A field that has been used no longer follows its markup. */
function showValues() {
  for (const field of /** @type {NodeListOf<HTMLInputElement>} */ (body.querySelectorAll("[data-value]")))
    if (field.value !== field.dataset.value) field.value = field.dataset.value ?? "";
}

/**
 * Those with a name that holds every word typed.
 * @param {string} typed
 */
function gamesCalled(typed) {
  const words = typed.split(/\s+/).map(bare);
  const holdsAll = (/** @type {Element} */ name) =>
    words.every((word) => bare(name.textContent ?? "").includes(word));
  return [...body.querySelectorAll("data")]
    .filter((game) => [...game.children].some(holdsAll))
    .map((game) => game.value);
}

/**
 * Without case, accents, spaces or punctuation, and with hiragana as katakana.
 * @param {string} text
 */
function bare(text) {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "")
    .replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + 0x60));
}
