// The address bar, which names the page of the game on the table. builder/pages.py makes those pages.

import { HOME } from "./files.js";

const root = document.documentElement;
/** The page that was loaded. Its `game` is empty if it is a front page. */
const served = { game: root.dataset.page ?? "", language: root.lang };

// The address is about to leave the folder that these were written for.
for (const link of document.querySelectorAll("a[href], link:is([rel=manifest], [rel*=icon])")) {
  const { href } = /** @type {HTMLAnchorElement} */ (link);
  if (!link.closest(".guide")) link.setAttribute("href", href);
}

/** What the address asks for, written as a link's fragment. Empty means the game last played. */
export const linkOpened = location.hash.slice(1) || served.game;

/** @param {string} game */
export function showAddress(game) {
  const folder = root.lang === LANGUAGES[0] ? game : `${root.lang}/${game}`;
  const address = `${HOME}${folder}/${location.search}`;
  if (address !== location.href) history.replaceState(null, "", address);
  if (root.lang !== served.language || (served.game && game !== served.game))
    for (const stale of document.querySelectorAll(".guide, link[rel=canonical]")) stale.remove();
}

/**
 * Back and Forward between two games' pages change no fragment.
 * @param {(game: string) => void} open
 */
export function watchHistory(open) {
  addEventListener("popstate", () => location.hash || open(location.pathname.split("/").at(-2) ?? ""));
}
