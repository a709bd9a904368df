// builder/site.py fills these in as it bundles sw.js and main.js.
declare const VERSION: string;
/** The integrity hash of each file in the version's folder. */
declare const ASSETS: Record<string, string>;
/** Each game's name and its family's, starting with the game of a first visit. */
declare const FAMILIES: [string, string][];
