// What an ending shows of a day's board.

import { msToMidnight, today } from "../../util/calendar.ts";
import type { Child } from "../../util/dom.ts";
import { ICONS, icon } from "../../widgets/icons.ts";
import type { Needs } from "../services.ts";
import { fact, facts } from "./parts.ts";

export const MINUTE_MS = 60_000;

/** Rounded up, so that it is never 0 before the board is there. */
function minutesToTomorrow(): number {
  return Math.ceil(msToMidnight() / MINUTE_MS);
}

/** The streak and, once today's board has its result, the time to tomorrow's. */
export function dayFacts({ words, archive }: Needs<"words" | "archive">): Child {
  const { ending, number, duration } = words();
  const { results, streak } = archive.daily;
  const isTodayDone = results.some(({ date }) => date === today());
  const wait = isTodayDone && fact(ending.nextBoard, duration(minutesToTomorrow()));
  if (wait) wait.classList.add("wait");
  return facts(streak > 0 && fact(ending.streak(streak), icon(ICONS.flame), number(streak)), wait);
}
