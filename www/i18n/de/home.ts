import type { ScreenStrings } from "../en/screens.ts";
import { formatNumber } from "./numbers.ts";

export const home: ScreenStrings["home"] = {
  about: {
    journey: "120 Level in zwölf Sternbildern",
    classic: "Wie weit kommst du?",
    daily: "Für alle gleich",
    puzzle: "Räume alles ab",
    free: "Deine Regeln",
  },
  newRun: "Neue Runde",
  journeyDone: "Alle Level geschafft",
  dailyWaits: "Neues Brett",
  grade: (grade) => `Stufe ${grade}`,
  rating: (rating) => `Wertung ${formatNumber(rating)}`,
  anySize: "Jede Größe",
  more: "Mehr",

  latestBoards: "Deine letzten Klassik-Bretter",
  latestDays: "Deine letzten Tagesbretter",
  trendSoon: "Spiel noch ein paar, dann siehst du den Trend.",
  trend: (count, now, before) =>
    `Schnitt der letzten ${count}: ${formatNumber(now)}. Schnitt der ${count} davor: ${formatNumber(before)}.`,
};
