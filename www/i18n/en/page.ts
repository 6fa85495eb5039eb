/** Why a browser cannot run the game. */
export const obstacles = {
  tooOld: "This browser is too old for the game. Update it, or use another.",
  noWasm: "The game needs WebAssembly, which is turned off here, perhaps by Lockdown Mode.",
};

/** The build writes these into the site's page and its manifest. The game never loads them. */
export const page = {
  // Every player is sent these three in every language, so keep them short.
  needsScript: "PopStar needs JavaScript.",
  cannotLoad: "The game could not load.",
  retry: "Retry",

  description:
    "Pop groups of stars and clear the sky. Free, with no ads or account, and it works offline.",
  dailyShortcut: "Today's board",
};

export type Obstacles = typeof obstacles;
export type PageStrings = typeof page;
