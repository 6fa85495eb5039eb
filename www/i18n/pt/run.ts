import type { ScreenStrings } from "../en/screens.ts";
import { counted, formatNumber, plural, pointsShort } from "./numbers.ts";

export const run: ScreenStrings["run"] = {
  shortBy: (level, points) => `A ${counted(points, "ponto")} de vencer a fase ${level}`,
  newBest: "Novo recorde!",
  rival: (ahead) =>
    ahead === 0
      ? "Empate!"
      : ahead > 0
        ? `Você venceu por ${formatNumber(ahead)}!`
        : `${counted(-ahead, "ponto")} atrás`,
  counted: (score) => `Resultado do dia: ${formatNumber(score)}`,
  notCounted: "Tentativa com ajuda não conta.",
  onlyPracticeLeft: "Repetir este tabuleiro é só treino.",
  rivalHadHelp: "Seu rival desfez, pediu dica ou repetiu a fase.",

  levelsPassed: (count) => plural(count, { one: "Fase vencida", other: "Fases vencidas" }),
  bestBoard: "Melhor tabuleiro",
  lastBoard: "Último tabuleiro",
  biggestPop: "Maior grupo",

  lastChance: "Última chance!",
  offerItem: {
    hammer: (points) => `${pointsShort(points)}. Usar o martelo?`,
    brush: (points) => `${pointsShort(points)}. Usar o pincel?`,
    shuffle: (points) => `${pointsShort(points)}. Usar a mistura?`,
  },
  noThanks: "Não, valeu",

  allStars: "As três estrelas!",
  streak: (days) => plural(days, { one: "Dia seguido", other: "Dias seguidos" }),
  nextBoard: "Até o próximo",
  dailyNumber: (number) => `PopStar Diário #${number}`,
  dailyRules:
    "Termine para ganhar uma estrela e passe das duas marcas da barra para ganhar as outras. Vale a primeira tentativa sem ajuda. Um dia jogado com atraso não conta para a sequência.",
};
