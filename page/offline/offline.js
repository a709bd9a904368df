// Puts the site's service worker, sw.js, to work.

import { HOME } from "../files.js";
import { keepLanguage } from "./kept-languages.js";

/** Keeps the site in its language for use with no network, and fetches any update for the next visit. Never rejects. */
export async function keepOffline() {
  try {
    await keepLanguage(HOME, document.documentElement.lang);
    const registration = await navigator.serviceWorker.register(`${HOME}sw.js`, { updateViaCache: "none" });
    const returning = Boolean(registration.active);
    (await navigator.serviceWorker.ready).active?.postMessage(import.meta.url);
    if (returning) await registration.update();
  } catch {
    // Plain HTTP, a private window or no network: the game plays on regardless.
  }
}
