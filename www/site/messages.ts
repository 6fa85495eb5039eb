/** What a page tells the service worker. */
export type PageMessage =
  /** The player accepted the waiting release. */
  | { type: "activate" }
  /** The page is running the release that this script belongs to. */
  | { type: "running"; script: string };
