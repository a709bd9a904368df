// What the page must know before the storage has opened. None of it matters if it is lost.

const PREFIX = "patience-page:";

/** @typedef {"language" | "view"} Name */

/** @param {Name} name */
export function readLocal(name) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {Name} name
 * @param {unknown} value Null removes it.
 */
export function writeLocal(name, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    // Blocked or full.
  }
}
