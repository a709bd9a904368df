// A closing page cannot wait for IndexedDB, so it leaves its last writes in localStorage for the next one.

/** @import {Batch} from "./database.js" */

const PREFIX = "patience-unsaved:";

/**
 * Replaces this tab's stash. With no batches, removes it.
 * @param {string} tab
 * @param {Batch[]} batches
 */
export function stash(tab, batches) {
  try {
    if (batches.length) localStorage.setItem(PREFIX + tab, JSON.stringify(batches));
    else localStorage.removeItem(PREFIX + tab);
  } catch {
    // Blocked or full. The write to IndexedDB is under way all the same.
  }
}

/**
 * What other tabs have left. Call `discard` once it has been offered to the database.
 * @param {string} tab
 * @returns {{batches: Batch[], discard: () => void}[]}
 */
export function stashesOfOthers(tab) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX) && key !== PREFIX + tab);
    return keys.map((key) => {
      const text = localStorage.getItem(key);
      const discard = () => {
        if (localStorage.getItem(key) === text) localStorage.removeItem(key);
      };
      return { batches: parse(text), discard };
    });
  } catch {
    return [];
  }
}

/**
 * @param {string | null} text
 * @returns {Batch[]}
 */
function parse(text) {
  try {
    /** @type {Batch[]} */
    const batches = JSON.parse(text ?? "");
    return batches.every(isWhole) ? batches : [];
  } catch {
    return [];
  }
}

/** @param {Batch} batch */
function isWhole({ group, revision, changes }) {
  return (
    typeof revision.tab === "string" &&
    Number.isInteger(revision.sequence) &&
    typeof group === "string" &&
    changes.every(([key, text]) => key.startsWith(`${group}/`) && (text === null || typeof text === "string"))
  );
}
