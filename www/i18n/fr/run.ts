import type { ScreenStrings } from "../en/screens.ts";
import { counted, formatNumber, plural } from "./numbers.ts";

export const run: ScreenStrings["run"] = {
  shortBy: (level, points) => `Niveau ${level} manqué de ${counted(points, "point")}`,
  newBest: "Nouveau record !",
  rival: (ahead) =>
    ahead === 0
      ? "Égalité !"
      : ahead > 0
        ? `Gagné de ${counted(ahead, "point")} !`
        : `${formatNumber(-ahead)} de retard`,
  counted: (score) => `Résultat de ce jour : ${formatNumber(score)}`,
  notCounted: "Un essai avec aide ne compte pas.",
  onlyPracticeLeft: "Si tu rejoues, c’est pour t’entraîner.",
  rivalHadHelp: "Ton adversaire a joué avec de l’aide.",

  levelsPassed: (count) => plural(count, { one: "Niveau réussi", other: "Niveaux réussis" }),
  bestBoard: "Grille record",
  lastBoard: "Grille finale",
  biggestPop: "Plus gros coup",

  lastChance: "Dernière chance !",
  offerItem: {
    hammer: (points) => `Il manque ${formatNumber(points)} points. Utiliser le marteau ?`,
    brush: (points) => `Il manque ${formatNumber(points)} points. Utiliser le pinceau ?`,
    shuffle: (points) => `Il manque ${formatNumber(points)} points. Utiliser le mélange ?`,
  },
  noThanks: "Non merci",

  allStars: "Les trois étoiles !",
  streak: (days) => plural(days, { one: "Jour de suite", other: "Jours de suite" }),
  nextBoard: "Prochaine grille",
  dailyNumber: (number) => `PopStar du jour nº ${number}`,
  dailyRules:
    "Termine pour gagner une étoile, et dépasse les deux repères de la barre pour les autres. Ton premier essai sans aide compte. Un jour joué en retard n’allonge pas la série.",
};
