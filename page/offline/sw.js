// The service worker. Each version of the site has one cache, which is filled before it is used
// with all that the player's languages need.
// Only a page says which version it runs, and every file's address holds its version. So a new
// worker takes over at once, while a page that is open keeps its own version's files until it closes.

import { isWholePage } from "../fragments.js";
import { keptLanguages } from "./kept-languages.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
const FOLDER = `${HOME}${VERSION}/`;
/** Each file's hash, by its address. */
const HASHES = new Map(
  Object.values(KEPT).flatMap((files) => Object.entries(files).map(([path, hash]) => [HOME + path, hash])),
);
// Caches belong to the whole origin, which may hold other sites, and other copies of this one.
const CACHE_PREFIX = `patience ${HOME} `;
const CACHE = CACHE_PREFIX + VERSION;

worker.addEventListener("install", (event) => event.waitUntil(install()));

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

// The folder may hold other files than the site's, which are left to the browser.
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  if (request.mode === "navigate" && HASHES.has(`${address}/index.html`)) {
    event.respondWith(Response.redirect(`${address}/${new URL(request.url).search}`));
    return;
  }
  const url = address.endsWith("/") ? `${address}index.html` : address;
  const entry = HASHES.has(url) && !url.startsWith(FOLDER);
  if (request.method !== "GET" || !(entry || url.startsWith(`${HOME}v-`))) return;
  const kept = caches.match(url, entry ? { cacheName: CACHE, ignoreVary: true } : { ignoreVary: true });
  const fetched = () =>
    request.mode === "navigate" ? fetch(request).catch(() => inKeptLanguage(url)) : fetch(request);
  event.respondWith(kept.catch(() => undefined).then((response) => response ?? fetched()));
});

// A page sends the address of its script when it has started, changed language or found its data cleared.
worker.addEventListener("message", (event) => {
  const filled = fill().catch(() => {}); // With no network, it is tried again on a later visit.
  event.waitUntil(String(event.data).startsWith(FOLDER) ? filled.then(dropOldVersions) : filled);
});

/** Fails, and is tried again on a later visit, while the host has only a part of this version. */
async function install() {
  await fill();
  await worker.skipWaiting();
}

/** Adds all that the cache lacks, or nothing. */
async function fill() {
  const held = (await caches.has(CACHE)) ? await (await caches.open(CACHE)).keys() : [];
  const addresses = new Set(held.map(({ url }) => url));
  const languages = await keptLanguages(HOME);
  // A page of the first releases does not say which language it is in.
  const parts = languages.length ? ["", ...languages] : Object.keys(KEPT);
  const wanted = new Set(parts.flatMap((part) => Object.keys(KEPT[part] ?? {}).map((path) => HOME + path)));
  const older = await otherVersions();
  const files = await Promise.all(
    [...wanted]
      .filter((url) => !addresses.has(url))
      .map(async (url) => ({ url, response: await obtain(url, older) })),
  );
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ url, response }) => cache.put(url, response)));
}

/**
 * @param {string} url
 * @param {string[]} older The caches of other versions, which may have the same file.
 */
async function obtain(url, older) {
  if (url.endsWith("index.html")) return downloadPage(url);
  if (!url.startsWith(FOLDER)) return download(url, { cache: "reload" });
  for (const cacheName of older) {
    const there = url.replace(FOLDER, `${HOME}${cacheName.slice(CACHE_PREFIX.length)}/`);
    const response = await caches.match(there, { cacheName, ignoreVary: true });
    if (response && (await hashOf(response.clone())) === HASHES.get(url)) return response;
  }
  // Some hosts rewrite HTML as they serve it.
  const integrity = url.endsWith(".html") ? "" : HASHES.get(url);
  // The HTTP cache's copy, which the page has often just loaded, will do unless it is damaged.
  return download(url, { integrity, cache: "force-cache" }).catch(() =>
    download(url, { integrity, cache: "reload" }),
  );
}

/** @param {Response} response */
async function hashOf(response) {
  const digest = await crypto.subtle.digest("SHA-256", await response.arrayBuffer());
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}

/** @param {string} url */
async function downloadPage(url) {
  const page = await download(url, { cache: "reload" });
  if (!(await page.clone().text()).includes(VERSION)) throw new Error(`${url} is of another version`);
  return page;
}

/**
 * With no network, a page that is not kept leads to the same game in a language that is.
 * @param {string} url
 */
async function inKeptLanguage(url) {
  const [language] = await keptLanguages(HOME);
  const game = url
    .slice(HOME.length)
    .split("/")
    .filter((name) => !(name in KEPT))
    .join("/");
  const path = [`${language}/${game}`, game].find((each) => each in (KEPT[language] ?? {}));
  return path && HOME + path !== url
    ? Response.redirect(HOME + path.replace("index.html", ""))
    : Response.error();
}

async function otherVersions() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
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
  return new Response(await received.blob(), { headers: received.headers });
}

/** Waits for a time when the one page that is open runs this version, and no newer one is arriving. */
async function dropOldVersions() {
  const old = await otherVersions();
  const pages = await worker.clients.matchAll();
  const { installing, waiting } = worker.registration;
  if (pages.length > 1 || installing || waiting) return;
  await Promise.all(old.map((name) => caches.delete(name)));
}
