// Puts the site's service worker, sw.js, to work.

import { HOME } from "../files.js";

/** Keeps the site for use with no network, and fetches any update for the next visit. Never rejects. */
export async function keepOffline() {
  try {
    const registration = await navigator.serviceWorker.register(`${HOME}sw.js`, { updateViaCache: "none" });
    if (!registration.active) return;
    registration.active.postMessage(import.meta.url);
    await registration.update();
  } catch {
    // Plain HTTP, a private window or no network: the game plays on regardless.
  }
}
