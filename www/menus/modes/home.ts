import type { Strings } from "../../i18n/en.ts";
import type { Child } from "../../util/dom.ts";
import type { Needs, Services } from "../services.ts";

/** All that the screens know of one mode. */
export interface ModeHome {
  /** Its card on the home screen. A mode that is reached only by a link has none. */
  entrance?: Entrance;
  /** For a mode whose ending offers that. */
  shareResult?(services: Services): void;
  /** Its lists of records, in order, by the first part of their names. */
  recordLists: Record<string, RecordList>;
  /** What the records say of it, beside its lists. */
  summary?(needs: Needs<"words" | "archive">): Child[];
}

export interface Entrance {
  /** The colour of its tile, or the code of a piece. */
  colour: number;
  enter(services: Services): void;
  standing(needs: Needs<"words" | "archive">): Standing;
}

/** Where the player stands in a mode. */
export interface Standing {
  /** What waits for the player. */
  next: string;
  /** What has been achieved; for a newcomer, what the mode is. */
  soFar: string;
  /** In place of the tile. */
  picture?: Element;
  /** How much of it is done, from 0 to 1. */
  progress?: number;
}

interface RecordList {
  title(text: Strings): string;
  hasLevels?: boolean;
}
