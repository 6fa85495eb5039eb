import { today } from "../../util/calendar.ts";
import type { Child } from "../../util/dom.ts";
import type { Needs } from "../services.ts";
import { trend } from "../trend.ts";
import type { Standing } from "./home.ts";

const DAYS_SHOWN = 30;

export function dailyStanding({ words, archive }: Needs<"words" | "archive">): Standing {
  const text = words();
  const { streak } = archive.daily;
  const stars = archive.starsOn(today());
  const attempt = archive.playable({ date: today() });
  const waiting = attempt?.isBegun
    ? text.carryOn(text.points(attempt.state.score))
    : text.home.dailyWaits;
  return {
    next: stars ? text.dailyStars(stars) : waiting,
    soFar: streak > 0 ? text.streak(streak) : text.home.about.daily,
  };
}

export function dailyTrend({ words, archive }: Needs<"words" | "archive">): Child[] {
  const days = archive.daily.results.slice(-DAYS_SHOWN);
  const scores = days.map(({ score }) => score);
  return scores.length > 1 ? trend(words(), words().home.latestDays, scores) : [];
}
