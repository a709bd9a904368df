// The languages that are kept for offline use. The list is a cache, which both pages and the worker can reach.

/** @param {string} home The site's folder. */
const listOf = (home) => caches.open(`patience-languages ${home}`);

/**
 * @param {string} home
 * @param {string} language
 */
export async function keepLanguage(home, language) {
  await (await listOf(home)).put(home + language, new Response());
}

/**
 * The last used first.
 * @param {string} home
 */
export async function keptLanguages(home) {
  const requests = await (await listOf(home)).keys();
  return requests.map(({ url }) => url.slice(home.length)).reverse();
}
