import type { ScreenStrings } from "../en/screens.ts";
import { formatNumber } from "./numbers.ts";

export const home: ScreenStrings["home"] = {
  about: {
    journey: "120 niveaux, douze constellations",
    classic: "Jusqu’où iras-tu ?",
    daily: "Le même pour tous",
    puzzle: "Vide la grille",
    free: "Tes propres règles",
  },
  newRun: "À toi !",
  journeyDone: "Tout est réussi",
  dailyWaits: "À découvrir",
  grade: (grade) => `Palier ${grade}`,
  rating: (rating) => `Cote ${formatNumber(rating)}`,
  anySize: "Sur mesure",
  more: "Plus",

  latestBoards: "Tes dernières grilles classiques",
  latestDays: "Tes dernières grilles du jour",
  trendSoon: "Joue encore un peu pour voir ta tendance.",
  trend: (count, now, before) =>
    `Moyenne des ${count} dernières : ${formatNumber(now)}. Des ${count} d’avant : ${formatNumber(before)}.`,
};
