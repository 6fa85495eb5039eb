import type { ScreenStrings } from "../en/screens.ts";
import { coloured, counted, formatNumber, theColour } from "./numbers.ts";

function pops(count: number): string {
  return counted(count, "coup");
}

function leaving(stars: number): string {
  return stars === 0 ? "vide la grille" : `laisse ${counted(stars, "étoile")}`;
}

export const coach: ScreenStrings["coach"] = {
  looking: "Analyse de tes coups…",
  goodMove: (move) => `Bien joué au coup ${move} !`,
  popped: (colour, stars, points) =>
    `Tu as éclaté ${coloured(stars, colour)} à la fois, pour ${counted(points, "point")}.`,
  joined: (colour, from, to, points) =>
    `${from > 1 ? `Ton groupe est passé de ${from} à` : "Tu as réuni"} ${coloured(to, colour)}, et tu les as éclatées pour ${counted(points, "point")}.`,
  lessons: (count) =>
    count === 0 ? "Pas d’astuce cette fois." : count === 1 ? "Une idée à essayer" : "À essayer",
  othersFirst: (count) =>
    count === 1 ? "Éclate d’abord un autre groupe" : "Éclate d’abord deux autres groupes",
  theseFirst: (count) =>
    count === 1
      ? "Éclate d’abord ce groupe"
      : `Éclate d’abord ces ${count === 2 ? "deux" : count} groupes`,
  tooEarly: (colour, count) => `Trop tôt pour ${theColour(colour)} ! Attends ${pops(count)}`,
  grows: (first, colour, yours, better) =>
    `${first}, et tu passes de ${yours.stars} à ${coloured(better.stars, colour)} : ${counted(better.points, "point")} au lieu de ${formatNumber(yours.points)}.`,
  ending: (count, yours, better) =>
    `Une meilleure fin, en ${pops(count)}, ${leaving(better.stars)} : ${formatNumber(better.points)} en tout, au lieu de ${formatNumber(yours.points)}.`,
  tryMove: (move) => `Tenter le coup ${move}`,
  chart: "Courbe et score du coach",

  joinTask: (colour, stars, count) =>
    `Réunis les ${coloured(stars, colour)} qui brillent, en ${pops(count)}.`,
  endingTask: (count, { stars, points }) =>
    `Finis à ${counted(points, "point")} : ${leaving(stars)} en ${pops(count)}.`,
  firstLit: (star) => `Une étoile qui brille : ${star}`,
  progress: {
    trying: "À toi",
    astray: "Il y a plus court",
    joined: "Les voilà réunies. Éclate-les !",
    missed: "Presque. Réessaie !",
  },
  solved: (points) => `Bravo ! ${counted(points, "point")}`,
  showMe: "Solution",
  done: "Fini",
  popOf: (pop, count) => `Coup ${pop} sur ${count}`,
  gained: (points) => `${counted(points, "point")} de plus !`,

  hintedMove: (move) => `Coup ${move} : l’indice du coach`,
  usesItems: (items) => `Utilise : ${items.join(", ")}`,

  seeAhead: "Aperçu",
  seeAheadHelp: "Montre où les étoiles tomberont quand tu choisis un groupe.",
  colourCounts: "Étoiles par couleur",
  willJoin: (colour, stars) => `${coloured(stars, colour)} vont se réunir.`,

  howToJoin: "Éclate ce qui sépare deux groupes pour les réunir.",
  howToSave: "Garde pour la fin la couleur la plus présente. Éclate les autres par le haut.",
  moreHelp: "Niveaux, outils et touches",
};
