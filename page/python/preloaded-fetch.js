// The build puts this in the place of `fetch` throughout main.js, since MicroPython's loader takes no options.

/**
 * Asks as a preload without `crossorigin` does. WebKit hands a preload over to no other kind of request.
 * @param {string} url Of the page's own origin.
 * @param {RequestInit} [options]
 */
function fetchAsPreloaded(url, options) {
  return window.fetch(url, { ...options, mode: "no-cors", credentials: "include" });
}

export { fetchAsPreloaded as fetch };
