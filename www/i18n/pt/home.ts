import type { ScreenStrings } from "../en/screens.ts";
import { formatNumber } from "./numbers.ts";

export const home: ScreenStrings["home"] = {
  about: {
    journey: "120 fases em doze constelações",
    classic: "Até onde você vai?",
    daily: "Igual para todos",
    puzzle: "Não deixe nenhuma",
    free: "Com suas regras",
  },
  newRun: "Novo jogo",
  journeyDone: "Jornada completa",
  dailyWaits: "Novo tabuleiro",
  grade: (grade) => `Grau ${grade}`,
  rating: (rating) => `Destreza ${formatNumber(rating)}`,
  anySize: "Sob medida",
  more: "Mais",

  latestBoards: "Últimos tabuleiros clássicos",
  latestDays: "Últimos tabuleiros diários",
  trendSoon: "Jogue mais alguns para ver sua evolução.",
  trend: (count, now, before) =>
    `Média dos últimos ${count}: ${formatNumber(now)}. Dos ${count} anteriores: ${formatNumber(before)}.`,
};
