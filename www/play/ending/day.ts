// What an ending shows of a day's board.

import { msToMidnight, today } from "../../util/calendar.ts";
import type { Child } from "../../util/dom.ts";
import { icon } from "../../widgets/icons.ts";
import type { Needs } from "../services.ts";
import { fact, facts } from "./parts.ts";

export const MINUTE_MS = 60_000;
const FLAME =
  "M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-2.5 1-4 2.5-5.5.5 1.5 1 2 2 2.5C9 8 10 4.5 12 2Z";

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
  return facts(streak > 0 && fact(ending.streak(streak), icon(FLAME), number(streak)), wait);
}
