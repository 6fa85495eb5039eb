import type { JourneyStrings } from "../en/journey.ts";
import { counted, formatNumber, plural, theColour } from "./numbers.ts";

const ARTICLES: Record<string, string | undefined> = {
  Gémeaux: "les",
  Vierge: "la",
  Balance: "la",
  Poissons: "les",
};

function theSign(name: string): string {
  return `${ARTICLES[name] ?? "le"} ${name}`;
}

function levels(count: number): string {
  return counted(count, "niveau", "niveaux");
}

export const journey: JourneyStrings = {
  constellations: [
    "Bélier",
    "Taureau",
    "Gémeaux",
    "Cancer",
    "Lion",
    "Vierge",
    "Balance",
    "Scorpion",
    "Sagittaire",
    "Capricorne",
    "Verseau",
    "Poissons",
  ],
  play: (level) => `Jouer : niveau ${level}`,
  locked: "constellation verrouillée",
  complete: "constellation terminée",
  starsOf: (stars, most) => `${counted(stars, "étoile")} sur ${most}`,
  opensAfter: (count, before) => `Réussis encore ${levels(count)} dans ${theSign(before)}.`,
  opensNext: (count, next) => `Encore ${levels(count)} pour ouvrir ${theSign(next)}.`,

  goal: "Objectif",
  goals: {
    clear: "Vide la grille",
    score: (points) => `Marque ${formatNumber(points)}`,
    pop: (stars) => `Groupe de ${stars}`,
    colour: (colour) => `Élimine ${theColour(colour)}`,
    stones: "Casse les pierres",
    comets: "Pose les comètes",
  },
  missing: {
    clear: (count) => `Encore ${counted(count, "case")}`,
    score: (count) => `Encore ${counted(count, "point")}`,
    pop: (count) => `Plus gros coup : ${count}`,
    colour: (count) => `Encore ${counted(count, "étoile")}`,
    stones: (count) => `Encore ${counted(count, "pierre")}`,
    comets: (count) => `Encore ${counted(count, "comète")}`,
  },
  met: "Réussi",
  popsLeft: (count) => plural(count, { one: "coup", other: "coups" }),
  marks: (second, third) =>
    `Une étoile pour l’objectif, deux à ${formatNumber(second)} et trois à ${formatNumber(third)}`,
  playOn: "Réussi ! Continue pour gagner plus d’étoiles.",
  hintLeads: "Ce coup mène à l’objectif.",
  hintFindsNoWay: "Aucune solution trouvée d’ici. Annule un coup.",
  tips: {
    tap: "Touche un groupe d’une couleur, puis encore pour l’éclater.",
    big: "Les gros groupes rapportent bien plus.",
    between: "Éclate ce qui sépare deux groupes pour les réunir.",
    top: "Commence en haut : les groupes du bas restent entiers.",
    save: "Garde une couleur pour la fin : elle se regroupe.",
    column: "Vide une colonne, et ses voisines se rejoignent.",
    alone: "Ne laisse aucune étoile seule : rapproche-la de sa couleur.",
    limit: "Peu de coups : réunis les groupes avant de les éclater.",
    marks: "L’objectif vaut une étoile, un gros score en vaut trois.",
    picture: "Un dessin en étoiles. Éclate-le à ta façon !",
    stone: "Joue à côté d’une pierre pour la casser.",
    rocket: "Joue à côté d’une fusée : elle vide sa ligne.",
    comet: "Joue sous une comète pour la poser tout en bas.",
  },

  shortOfStar: (points) => `Encore ${formatNumber(points)} pour l’étoile suivante`,
  hintCap: "Avec un indice, deux étoiles au plus.",
  hintIsMiss: "Un indice vaut un échec.",
  finished: (name) => `Ton ciel s’illumine avec ${theSign(name)} !`,
  losingMove: "Le coup marqué t’a fait perdre. Tentes-en un autre.",
  lostAt: (move) => `Après le coup ${move}, impossible de vider la grille.`,

  rating: "Cote",
  levelsPassed: "Niveaux",
  starsEarned: "Étoiles",
  constellationsFinished: "Constellations",
  puzzlesTried: "Tentées",
  puzzlesSolved: "Résolues au 1er essai",

  help: "Chaque niveau a un objectif et des étoiles à gagner. Annule et recommence à volonté ; avec un indice, tu gagnes deux étoiles au plus.",
  pieceHelp: {
    stone: "Se casse quand tu éclates un groupe voisin.",
    rocket: "Éclate un groupe voisin : elle vide sa ligne, à 20 points l’étoile.",
    comet: "Disparaît quand elle se pose tout en bas.",
  },
  puzzleHelp:
    "Chaque énigme a une solution. Ton premier essai change ta cote, qui décide du prochain palier.",
};
