import type { Screen } from "../../ui/dialog.ts";
import { today } from "../../util/calendar.ts";
import { h } from "../../util/dom.ts";
import { field } from "../fields.ts";
import { pageUrl, type ShareNeeds, share } from "../share.ts";

/** The score and the stars, and nothing about the board. It waits for the stars if need be. */
export function shareDay(needs: ShareNeeds, date: string | undefined): void {
  const { words, archive, dialog, guard, watch } = needs;
  const result = archive.daily.results.find((result) => result.date === date);
  if (!result) return;
  if (result.par !== undefined) {
    share(needs, dayMessage(needs, result.date));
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
    share(needs, dayMessage(needs, result.date));
  };
  watch(archive.awardStars({ date }).finally(() => guard(goOn)));
}

function dayMessage(needs: ShareNeeds, date: string): (string | false | undefined)[] {
  const text = needs.words();
  const { results, streak } = needs.archive.daily;
  const { score = 0, par } = results.find((result) => result.date === date) ?? {};
  const [stars = 0] = needs.archive.starsOn([date]);
  const page = pageUrl(needs);
  page?.searchParams.set("mode", "daily");
  if (date !== today()) page?.searchParams.set("date", date);
  const rating = `${"★".repeat(stars).padEnd(3, "☆")} ${text.number(score)}`;
  return [
    `${text.title} · ${text.modes.daily} ${date}`,
    par === undefined ? rating : `${rating} · ${text.par(par)}`,
    streak > 1 && text.streak(streak),
    page?.href,
  ];
}
