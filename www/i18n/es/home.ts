import type { ScreenStrings } from "../en/screens.ts";
import { formatNumber } from "./numbers.ts";

export const home: ScreenStrings["home"] = {
  about: {
    journey: "120 niveles en doce constelaciones",
    classic: "¿Hasta dónde llegas?",
    daily: "Igual para todos",
    puzzle: "No dejes ni una",
    free: "Con tus reglas",
  },
  newRun: "Empezar",
  journeyDone: "Viaje completado",
  dailyWaits: "Sin jugar",
  grade: (grade) => `Grado ${grade}`,
  rating: (rating) => `Destreza ${formatNumber(rating)}`,
  anySize: "A medida",
  more: "Más",

  latestBoards: "Tus últimos tableros clásicos",
  latestDays: "Tus últimos tableros diarios",
  trendSoon: "Juega algunos más para ver tu progreso.",
  trend: (count, now, before) =>
    `Promedio de los últimos ${count}: ${formatNumber(now)}. De los ${count} anteriores: ${formatNumber(before)}.`,
};
