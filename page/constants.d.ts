// builder/site.py fills these in as it bundles sw.js and main.js.
declare const VERSION: string;
/** The integrity hash of each file in the version's folder. */
declare const ASSETS: Record<string, string>;
/** The path of each page's file. */
declare const PAGES: string[];
/** Each language's folder, starting with the one whose pages lie at the site's top. */
declare const LANGUAGES: string[];
/** Each game's name and the bundle of its code, starting with the game of a first visit. */
declare const GAME_BUNDLES: [string, string][];
/** The installed app's manifest in each language. */
declare const MANIFESTS: Record<string, string>;
