import type { Strings } from "../i18n/en.ts";
import type { GoalBar, Heading } from "../wasm/index.ts";
import type { Look } from "../widgets/look.ts";

/** The last level of each constellation is a picture, and goes by its name. */
const PICTURE_EVERY = 10;

/** What the game on screen is called. */
export function headingText(heading: Heading, { text }: Look): string {
  switch (heading.kind) {
    case "mode":
      return text.modes[heading.mode];
    case "level":
      return text.level(heading.level);
    case "journey": {
      const { level } = heading;
      const picture =
        level % PICTURE_EVERY === 0 && text.journey.pictures[level / PICTURE_EVERY - 1];
      return `${picture || text.modes.journey} · ${level}`;
    }
    case "pack":
      return heading.title ? `${heading.level} · ${heading.title}` : text.level(heading.level);
    case "rise":
      return `${text.modes.rise} · ${text.rise.paces[heading.pace]}`;
    case "puzzle":
      return text.grade(heading.grade);
    case "day": {
      const day = text.date(heading.date, { month: "short", day: "numeric" });
      return `${heading.practice ? text.practice : text.modes[heading.mode]} · ${day}`;
    }
    case "practice":
    case "replay":
      return text[heading.kind];
  }
}

export function goalText(goal: GoalBar | undefined, text: Strings): string {
  return goal ? text[goal.label](goal.figure) : "";
}
