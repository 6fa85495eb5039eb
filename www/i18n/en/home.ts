import { formatNumber } from "./numbers.ts";

export const home = {
  about: {
    journey: "120 levels in twelve constellations",
    classic: "How far can you go?",
    daily: "The same for all",
    puzzle: "Clear every star",
    free: "Your own rules",
  },
  newRun: "New run",
  journeyDone: "Every level passed",
  dailyWaits: "New board",
  grade: (grade: number) => `Grade ${grade}`,
  rating: (rating: number) => `Rating ${formatNumber(rating)}`,
  anySize: "Any size",
  more: "More",

  latestBoards: "Your latest classic boards",
  latestDays: "Your latest daily boards",
  trendSoon: "Play a few more to see your trend.",
  trend: (count: number, now: number, before: number) =>
    `Your last ${count} average ${formatNumber(now)}. The ${count} before averaged ${formatNumber(before)}.`,
};
