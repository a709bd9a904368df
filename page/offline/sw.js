// The service worker. Each version of the site has one cache, filled whole before it is used.
// Only a page says which version it runs, and every file's address holds its version. So a new
// worker takes over at once, while a page that is open keeps its own version's files until it closes.

import { isWholePage } from "../fragments.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
const PAGE_FILES = PAGES.map((path) => HOME + path);
const MANIFEST_FILES = Object.values(MANIFESTS).map((path) => HOME + path);
const FOLDER = `${HOME}${VERSION}/`;
// Caches belong to the whole origin, which may hold other sites, and other copies of this one.
const CACHE_PREFIX = `patience ${HOME} `;
const CACHE = CACHE_PREFIX + VERSION;

worker.addEventListener("install", (event) => event.waitUntil(install()));

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

// The folder may hold other files than the site's, which are left to the browser.
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  if (request.mode === "navigate" && PAGE_FILES.includes(`${address}/index.html`)) {
    event.respondWith(Response.redirect(`${address}/${new URL(request.url).search}`));
    return;
  }
  const url = address.endsWith("/") ? `${address}index.html` : address;
  const entry = PAGE_FILES.includes(url) || MANIFEST_FILES.includes(url);
  if (request.method !== "GET" || !(entry || url.startsWith(`${HOME}v-`))) return;
  const kept = caches.match(url, entry ? { cacheName: CACHE, ignoreVary: true } : { ignoreVary: true });
  event.respondWith(kept.catch(() => undefined).then((response) => response ?? fetch(request)));
});

// A page that has started sends the address of its script.
worker.addEventListener("message", (event) => {
  if (String(event.data).startsWith(FOLDER)) event.waitUntil(refill().then(dropOldVersions));
});

/** Clearing a site's data can take the cache and leave the worker. */
async function refill() {
  if (!(await caches.has(CACHE))) await install();
}

/** Fails, and is tried again on a later visit, while the host has only a part of this version. */
async function install() {
  const downloads = await Promise.all([
    ...PAGE_FILES.map(downloadPage),
    ...MANIFEST_FILES.map((url) => download(url, { cache: "reload" })),
    ...Object.entries(ASSETS).map(([name, integrity]) => downloadAsset(FOLDER + name, integrity)),
  ]);
  const cache = await caches.open(CACHE);
  await Promise.all(downloads.map(({ url, response }) => cache.put(url, response)));
  await worker.skipWaiting();
}

/** @param {string} url */
async function downloadPage(url) {
  const page = await download(url, { cache: "reload" });
  if (!(await page.response.clone().text()).includes(VERSION))
    throw new Error(`${url} is of another version`);
  return page;
}

/**
 * Takes the HTTP cache's copy, which the page has often just loaded, unless that is damaged.
 * @param {string} url
 * @param {string} integrity
 */
function downloadAsset(url, integrity) {
  const afresh = () => download(url, { integrity, cache: "reload" });
  return download(url, { integrity, cache: "force-cache" }).catch(afresh);
}

/**
 * @param {string} url
 * @param {RequestInit} options
 */
async function download(url, options) {
  const received = await fetch(url, options);
  if (!received.ok) throw new Error(`${url} gave status ${received.status}`);
  if (url.includes("/help/") && isWholePage(await received.clone().text()))
    throw new Error(`${url} is missing`);
  // A copy, since a response that the host redirected may not answer a navigation.
  return { url, response: new Response(await received.blob(), { headers: received.headers }) };
}

/** Waits for a time when the one page that is open runs this version, and no newer one is arriving. */
async function dropOldVersions() {
  const names = await caches.keys();
  const pages = await worker.clients.matchAll();
  const { installing, waiting } = worker.registration;
  if (pages.length > 1 || installing || waiting) return;
  const old = names.filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}
