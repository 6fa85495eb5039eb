import { today } from "../../util/calendar.ts";
import { h } from "../../util/dom.ts";
import type { Screen } from "../../widgets/dialog.ts";
import { field } from "../fields.ts";
import { pageUrl, type ShareNeeds, share } from "../share.ts";
import { dayStrip } from "./daily-strip.ts";

/** The score and the stars, and nothing about the board. It waits for the stars if need be. */
export function shareDay(needs: ShareNeeds, date: string | undefined): void {
  const { words, archive, dialog, guard, watch } = needs;
  const result = archive.daily.results.find((result) => result.date === date);
  if (!result) return;
  if (result.par !== undefined) {
    send(needs, result.date);
    return;
  }
  const waiting: Screen = {
    draw: () => ({ title: words().share, body: [field(words().countingStars, h("progress"))] }),
  };
  dialog.push(waiting);
  // Without the coach, the message has the one star that is certain.
  const goOn = (): void => {
    if (dialog.screen !== waiting) return;
    dialog.back();
    send(needs, result.date);
  };
  watch(archive.awardStars({ date }).finally(() => guard(goOn)));
}

function send(needs: ShareNeeds, date: string): void {
  const { archive } = needs;
  const { results, streak } = archive.daily;
  const score = results.find((result) => result.date === date)?.score ?? 0;
  const [stars = 1] = archive.starsOn([date]);
  const isToday = date === today();
  const page = pageUrl(needs);
  page?.searchParams.set("mode", "daily");
  if (!isToday) page?.searchParams.set("date", date);
  const day = { date, score, stars, marks: archive.marksOn(date), streak: isToday ? streak : 0 };
  share(needs, dayStrip(day, needs.words()), page?.href);
}
