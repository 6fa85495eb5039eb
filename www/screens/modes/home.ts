import type { AllStrings } from "../../i18n/translator.ts";
import type { Child } from "../../util/dom.ts";
import type { Needs, Services } from "../services.ts";

/** All that the screens know of one mode. */
export interface ModeHome {
  /** Its way in from the menu. A mode that is reached only by a link has none. */
  entrance?: {
    /** The colour of its tile, or the code of a piece. */
    colour: number;
    enter(services: Services): void;
  };
  /** For a mode whose ending offers that. */
  shareResult?(services: Services): void;
  /** Its lists of records, in order, by the first part of their names. */
  recordLists: Record<string, RecordList>;
  /** What the records say of it, if it keeps its results in another form. */
  summary?(needs: Needs<"words" | "archive">): Child[];
}

export interface RecordList {
  title(text: AllStrings): string;
  hasLevels?: boolean;
}
