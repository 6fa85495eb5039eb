import { today } from "../../util/calendar.ts";
import { h } from "../../util/dom.ts";
import { field } from "../fields.ts";
import type { Needs } from "../services.ts";
import { pageUrl, type ShareNeeds, share } from "../share.ts";
import { dayStrip } from "./daily-strip.ts";

/** The score and the stars, and nothing about the board. It waits for the stars if need be. */
export function shareDay(needs: ShareNeeds & Needs<"send">, date: string | undefined): void {
  const { words, archive, dialog } = needs;
  if (!date || !archive.starsOn(date)) return;
  needs.send({ type: "countStars" });
  // Without the coach, the message has the one star that is certain.
  if (!archive.isCountingStars(date)) {
    send(needs, date);
    return;
  }
  dialog.push({
    draw: () => ({ title: words().share, body: [field(words().countingStars, h("progress"))] }),
    update() {
      if (archive.isCountingStars(date)) return;
      dialog.back();
      send(needs, date);
    },
  });
}

function send(needs: ShareNeeds, date: string): void {
  const { archive } = needs;
  const { results, streak } = archive.daily;
  const score = results.find((result) => result.date === date)?.score ?? 0;
  const stars = archive.starsOn(date) ?? 1;
  const isToday = date === today();
  const page = pageUrl(needs);
  page?.searchParams.set("mode", "daily");
  if (!isToday) page?.searchParams.set("date", date);
  const day = { date, score, stars, marks: archive.marksOn(date), streak: isToday ? streak : 0 };
  share(needs, dayStrip(day, needs.words()), page?.href);
}
