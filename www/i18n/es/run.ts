import type { ScreenStrings } from "../en/screens.ts";
import { counted, formatNumber, plural, pointsShort } from "./numbers.ts";

export const run: ScreenStrings["run"] = {
  shortBy: (level, points) => `A ${counted(points, "punto")} de superar el nivel ${level}`,
  newBest: "¡Nuevo récord!",
  rival: (ahead) =>
    ahead === 0
      ? "¡Empate!"
      : ahead > 0
        ? `¡Ganas por ${formatNumber(ahead)}!`
        : `Pierdes por ${formatNumber(-ahead)}`,
  counted: (score) => `Resultado del día: ${formatNumber(score)}`,
  notCounted: "Un intento con ayuda no cuenta.",
  onlyPracticeLeft: "Repetir este tablero es solo práctica.",
  rivalHadHelp: "Tu rival usó Deshacer, una pista o un reintento.",

  levelsPassed: (count) => plural(count, { one: "Nivel superado", other: "Niveles superados" }),
  bestBoard: "Mejor tablero",
  lastBoard: "Último tablero",
  biggestPop: "Mayor grupo",

  lastChance: "¡Última oportunidad!",
  offerItem: {
    hammer: (points) => `${pointsShort(points)}. ¿Usas el martillo?`,
    brush: (points) => `${pointsShort(points)}. ¿Usas el pincel?`,
    shuffle: (points) => `${pointsShort(points)}. ¿Usas la mezcla?`,
  },
  noThanks: "No, gracias",

  allStars: "¡Las tres estrellas!",
  streak: (days) => plural(days, { one: "Día de racha", other: "Días de racha" }),
  nextBoard: "Para el próximo",
  dailyNumber: (number) => `PopStar Diario #${number}`,
  dailyRules:
    "Termina para ganar una estrella y pasa las dos marcas de la barra para ganar las otras. Cuenta tu primer intento sin ayuda. Un día jugado con retraso no suma a la racha.",
};
