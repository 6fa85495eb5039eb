/** What a page tells the service worker. */
export type PageMessage =
  /** The player accepted the waiting release. */
  | { type: "activate" }
  /** The player reads this language, which must therefore work offline. */
  | { type: "language"; language: string }
  /** The page is running the release that this script belongs to. */
  | { type: "running"; script: string };
