// Asks the browser never to clear the storage by itself.

// Firefox puts the question to the player. The others decide in silence, and no feature tells them apart.
const PROMPTS = navigator.userAgent.includes("Gecko/");

let askedInSilence = false;

/** For when there is a win to keep, or the player looks at the settings. */
export async function askToPersist() {
  try {
    const granted = (await navigator.storage.persisted()) || (await navigator.storage.persist());
    document.documentElement.classList.toggle("persistent", granted);
  } catch {
    // Plain HTTP cannot ask.
  }
}

/** For when a game is under way. */
export function askToPersistInSilence() {
  if (!PROMPTS && !askedInSilence) askToPersist();
  askedInSilence = true;
}
