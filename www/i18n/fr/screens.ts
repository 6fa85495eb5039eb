import type { ScreenStrings } from "../en/screens.ts";
import { coach } from "./coach.ts";
import { home } from "./home.ts";
import { journey } from "./journey.ts";
import { counted, formatNumber } from "./numbers.ts";
import { phone } from "./phone.ts";
import { run } from "./run.ts";

const screens: ScreenStrings = {
  coach,
  journey,
  home,
  run,
  phone,
  resume: "Reprendre",
  endTitle: "Tu arrêtes ?",
  endWarning: (game) => `Une nouvelle partie mettra fin à celle-ci : ${game}.`,
  keepPlaying: "Continuer",
  endAndStart: "Nouvelle partie",
  points: (points) => counted(points, "point"),
  otherGames: "Autres parties",
  manageGames: "Sauvegardes",
  noOtherGames: "Aucune autre sauvegarde.",
  done: "terminée",
  discard: "Effacer",
  discardAll: "Tout effacer",
  discardOne: (game) => `Cette partie sera effacée pour de bon : ${game}. Tes records restent.`,
  discardEvery: "Toutes ces parties seront effacées pour de bon. Tes records restent.",
  voidTitle: "Cet essai ne compterait pas",
  voidWarning:
    "Si tu annules un coup ou prends un indice, cet essai ne rapporte aucune étoile et n’allonge pas ta série.",
  helpAnyway: { stepBack: "Annuler le coup", askForHint: "Voir l’indice" },
  countingStars: "Calcul de tes étoiles…",
  dareAssisted: (score) =>
    `J’ai fait ${counted(score, "point")} sur cette grille PopStar, avec un peu d’aide. Tu peux faire mieux ?`,
  exportInParts:
    "Tu as trop de parties pour un seul fichier. Enregistre tous les lots, puis importe-les un à un.",
  exportPart: (part, parts) => `Enregistrer le lot ${part}/${parts}`,

  howToPlay: "Comment jouer",
  help: {
    pop: "Touche un groupe d’au moins deux étoiles de même couleur. Touche encore pour l’éclater.",
    size: "Vois grand : 2 étoiles valent 20 points ; 5 étoiles, 125 ; 10 étoiles, 500.",
    bonus:
      "Plus de groupe ? S’il reste moins de dix étoiles, tu as un bonus, jusqu’à 2 000 pour une grille vide.",
    levels:
      "Atteins l’objectif avant la fin de chaque grille pour continuer. Les points se cumulent.",
    hammer: "Retire une étoile. Se gagne avec un groupe de 8 à 13.",
    brush: "Repeint une étoile. Se gagne avec un groupe de 14 ou plus.",
    shuffle: "Mélange les étoiles. Se gagne s’il en reste 5 ou moins.",
    assisted:
      "Annuler, prendre un indice ou réessayer, c’est jouer avec aide. Ces records sont classés à part.",
  },
  keyboard: "Clavier",
  keys: {
    move: "Se déplacer",
    pop: "Choisir, puis éclater",
    jump: "Groupe suivant ou précédent",
    undo: "Annuler ou rétablir",
    items: "Marteau, pinceau, mélange",
    escape: "Lâcher, ou ouvrir le menu",
  },

  settings: "Réglages",
  sound: "Son",
  vibration: "Vibration",
  oneTap: "Éclater d’un toucher",
  reducedMotion: "Moins d’animation",
  language: "Langue",
  automatic: "Automatique",
  theme: "Thème",
  themes: { night: "Nuit", day: "Jour", contrast: "Contraste élevé" },
  exportAll: "Exporter",
  importAll: "Importer",
  imported: "Importé. Aucun record n’a baissé.",

  streak: (days) => `Série : ${counted(days, "jour")}`,
  dailyRules:
    "Termine pour gagner une étoile ; 35 % du score du coach en donnent deux, et 50 % trois. Ton premier essai sans aide compte. Un jour joué en retard n’allonge pas la série.",
  earlierMonth: "Mois précédent",
  laterMonth: "Mois suivant",

  presets: { small: "Petite", classic: "Classique", samegame: "SameGame", large: "Grande" },
  columns: "Colonnes",
  rows: "Lignes",
  colourNumber: "Couleurs",
  scoring: "Points",
  rules: { popstar: "PopStar", samegame: "SameGame" },
  seed: "Graine (facultatif)",
  clearable: "Toujours faisable",
  start: "Lancer",
  carryOn: (game) => `Continuer : ${game}`,
  seedIs: (seed) => `Graine de la partie : ${seed}`,

  paste: "Coller une grille",
  boardText: "Grille en texte, ID Same Game ou lien de défi",
  copyBoard: "Copier la grille",
  play: "Jouer",
  askCoach: "Avis du coach",
  cannotRead: (why) => `Lecture impossible : ${why}.`,
  readAs: (columns, rows, rules) => `${columns} × ${rows}, selon les règles ${rules}`,
  nothingToPop: "Cette grille n’a aucun groupe à éclater.",
  notes: {
    "skipped-text": (text) => `Le texte « ${text} » a été ignoré.`,
    "read-as-empty": (mark) => `« ${mark} » a été lu comme une case vide.`,
    "read-as-colour": (mark) => `« ${mark} » a été lu comme une couleur.`,
    "read-as-stars": (text) =>
      `« ${text} » a été lu comme des étoiles. Si ce sont des numéros ou la taille de la grille, retire-les.`,
    "blank-cells": () => "Les cases sans caractère comptent comme vides.",
    "rows-on-one-line": () => "La ligne unique a été coupée en plusieurs.",
    "columns-closed": () => "Les colonnes vides ont été retirées.",
  },

  share: "Partager",
  copied: "Copié",
  copyByHand: "Sélectionne ce texte et copie-le.",
  dare: (score) =>
    `J’ai fait ${counted(score, "point")} sur cette grille PopStar. Tu peux faire mieux ?`,
  tryIt: "Essaie cette grille PopStar.",
  pasteIt: "Colle ceci dans Jeu libre, Plus, Coller une grille :",

  records: "Records",
  boardsPlayed: "Grilles jouées",
  perfectClears: "Grilles vidées",
  biggestPop: "Plus gros coup",
  noRecords: "Termine une grille pour ton premier record.",
  bestRuns: "Parties classiques",
  bestBoards: "Grilles classiques",
  pasted: "Collées",
  colourCount: (count) => counted(Number(count), "couleur"),
  assisted: "avec aide",
  levelColumn: "Niveau",
  dateColumn: "Date",

  reviewing: "Recherche de meilleurs coups…",
  chart: "Le meilleur score trouvé qui restait possible après chacun de tes coups",
  yourScore: (score, best) => `Toi ${formatNumber(score)} · Coach ${formatNumber(best)}`,
  costliest: "Tes coups les plus coûteux",
  flawless: "Aucun meilleur coup trouvé. Bien joué !",
  moveCost: (move, cost) =>
    cost > 0 ? `Coup ${move} : −${formatNumber(cost)}` : `Coup ${move} : pas trouvé mieux`,
  anyMove: "Autre coup",
  showMove: "Voir",
  legend: "Trait plein : le coach. Pointillés : toi.",
  moveOf: (move, moves) => `Coup ${move} sur ${moves}`,
  replayOver: "Fin des coups",
  nextMove: (star) => `Ensuite : ${star}`,
  yourMove: (star) => `Ton coup : ${star}`,
  lineEnds: (score) => `Finit à ${formatNumber(score)}`,
  stepBack: "Reculer",
  stepOn: "Avancer",
  watch: "Lecture",
  pause: "Pause",
  playFromHere: "S’exercer",
};

export default screens;
