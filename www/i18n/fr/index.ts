// In this folder, the space before ! ? : ; % and inside « » is a no-break space (U+00A0).
import type { Pack, Strings } from "../en/index.ts";
import { LATIN_LOGO } from "../logos.ts";
import { coloured, counted, formatNumber, theColour } from "./numbers.ts";
import { obstacles } from "./page.ts";
import screens from "./screens.ts";
import { show } from "./show.ts";

function stars(count: number): string {
  return counted(count, "étoile");
}

function since(missingFile: string | undefined): string {
  return missingFile ? `, car il manque le fichier ${missingFile}` : "";
}

const strings: Strings = {
  number: formatNumber,
  show,
  logo: LATIN_LOGO,
  title: "PopStar",
  modes: {
    classic: "Classique",
    daily: "Du jour",
    free: "Jeu libre",
    challenge: "Défi",
    journey: "Voyage",
    puzzle: "Énigmes",
  },
  practice: "Exercice",
  replay: "Replay",
  level: (level) => `Niveau ${level}`,
  grade: (grade) => `Énigme · Palier ${grade}`,
  score: "Score",
  best: (score) => `Record ${formatNumber(score)}`,
  bestAssisted: (score) => `Record avec aide ${formatNumber(score)}`,
  target: (score) => `Objectif ${formatNumber(score)}`,
  toBeat: (score) => `À battre ${formatNumber(score)}`,
  toBeatAssisted: (score) => `À battre ${formatNumber(score)} (avec aide)`,
  targetReached: "Objectif atteint !",

  menu: "Menu",
  close: "Fermer",
  back: "Retour",
  cancel: "Annuler",
  mute: "Muet",
  undo: "Annuler",
  redo: "Rétablir",
  hint: "Indice",
  zoom: "Zoom",
  items: { hammer: "Marteau", brush: "Pinceau", shuffle: "Mélange" },
  held: (item, count) => `${item}, ${count} en réserve`,
  earned: (item) => `${item} gagné !`,
  itemNotes: {
    first: {
      hammer: "Le marteau retire une étoile",
      brush: "Le pinceau repeint une étoile",
      shuffle: "Le mélange déplace les étoiles",
    },
    full: {
      hammer: "Marteaux au maximum",
      brush: "Pinceaux au maximum",
      shuffle: "Mélanges au maximum",
    },
    empty: {
      hammer: "8 étoiles à la fois : un marteau",
      brush: "14 étoiles à la fois : un pinceau",
      shuffle: "Finis à 5 étoiles ou moins : un mélange",
    },
  },
  useItem: { hammer: "Casser", brush: "Repeindre", shuffle: "Mélanger" },
  pickAnItem: "Dernière chance : prends un outil",
  pickForHammer: "Choisis l’étoile à retirer",
  pickForBrush: "Choisis la couleur, puis l’étoile",

  firstCue: "Touche deux fois",
  firstCueOneTap: "Touche !",
  offerOneTap: "Éclater d’un toucher ?",
  yes: "Oui",
  preview: (count, points) => `${stars(count)} · ${formatNumber(points)}`,
  starsLeft: (count) => `Reste ${stars(count)}`,
  bonus: (points) => `Bonus ${formatNumber(points)}`,
  toBonus: (count) => `Encore ${count} pour un bonus`,
  perfect: "Grille vidée !",
  praise: ["Bien !", "Super !", "Génial !", "Fantastique !"],
  thinking: "Je cherche…",
  ideas: {
    save: (colour, count, joined) =>
      `Garde ${theColour(colour)} : ${stars(count)}, ${joined === count ? "toutes" : `dont ${joined}`} à réunir`,
    keep: (colour, count) => `Garde ces ${coloured(count, colour)} pour après`,
    ready: (colour, count) => `Ces ${coloured(count, colour)} sont prêtes`,
    finish: (left, bonus) =>
      `Tu peux ${left === 0 ? "vider la grille" : `finir à ${stars(left)}`}, pour un bonus de ${formatNumber(bonus)}`,
  },
  purposes: {
    pop: (colour) => `Éclate ce groupe ${colour}`,
    scores: (pop, points) => `${pop} : +${formatNumber(points)}`,
    joins: (pop, colour, from, to) =>
      `${pop} : ${from > 1 ? `tu passes de ${from} à` : "tu réunis"} ${coloured(to, colour)}`,
    prepares: (pop, colour, count, pops) =>
      `${pop}. ${pops === 1 ? "Puis" : `Dans ${pops} coups,`} ${coloured(count, colour)} à la fois`,
    finishes: (pop, pops, left) =>
      `${pop}. ${pops === 1 ? "Il" : `En ${pops} coups, il`} ${left === 0 ? "ne reste rien" : `reste ${stars(left)}`}`,
  },
  hintAgain: "Rappuie pour la suite",
  lastBoard: (score) => `Grille d’avant ${formatNumber(score)}`,
  review: "Analyse",

  gameOver: "Terminé",
  finished: "Grille terminée",
  levelClear: "Niveau réussi !",
  solved: "Résolu !",
  notYet: "Pas cette fois",
  dailyStars: (count) => `${stars(count)} sur 3`,
  todayWaits: "C’est la grille d’un autre jour.",
  tips: { helpCost: "Avec aide, les records sont à part" },
  newGame: "Autre partie",
  playAgain: "Rejouer",
  choices: {
    today: "Grille du jour",
    retry: "Recommencer",
    undo: "Annuler",
    review: "Analyse",
    challenge: "Défier un ami",
    shareResult: "Partager",
    watchRival: "Voir sa partie",
    leave: "Retour",
    tryAgain: "Réessayer",
    goBack: "Reprendre de là",
    nextLevel: "Suivant",
    nextPuzzle: "Autre énigme",
    starMap: "Carte",
    beginJourney: "Tenter le Voyage",
  },

  board:
    "Grille. Flèches pour se déplacer, Entrée pour choisir puis éclater, N et P pour changer de groupe.",
  colours: ["rouge", "vert", "bleu", "jaune", "violet", "orange", "blanc"],
  place: (column, row) => `colonne ${column}, ligne ${row}`,
  groupCell: (colour, size, place) => `${colour}, groupe de ${size}, ${place}`,
  loneCell: (colour, place) => `${colour}, étoile seule, ${place}`,
  emptyCell: (place) => `vide, ${place}`,
  pieces: { stone: "Pierre", rocket: "Fusée", comet: "Comète" },
  pieceCell: (piece, place) => `${piece}, ${place}`,
  effects: { stones: "Pierre cassée.", rockets: "Fusée lancée.", comets: "Comète posée." },
  popped: (count, points) => `Tu éclates ${stars(count)} pour ${counted(points, "point")}.`,
  used: (item) => `${item} utilisé.`,
  undone: "Coup annulé.",
  scoreIs: (score) => `Score : ${formatNumber(score)}.`,
  noMoves: (left, bonus) =>
    `Aucun coup possible. Il reste ${stars(left)}, bonus de ${formatNumber(bonus)}.`,
  passed: "Niveau réussi.",

  retry: "Réessayer",
  update: "Mettre à jour",
  reload: "Recharger",
  tryReload: "Réessaie, ou recharge la page.",
  newerData:
    "Des sauvegardes viennent d’une version plus récente. Mets le jeu à jour avant de continuer, sinon tes résultats risquent d’être perdus.",
  updateReady: "Une nouvelle version est prête. Ta partie sera gardée.",
  cannotLoad: "Impossible de charger le jeu. Vérifie ta connexion.",
  missingFile: (file) => `Impossible de charger le jeu : il manque le fichier ${file}.`,
  ...obstacles,
  wasmBlocked:
    "Cette page bloque WebAssembly. Sa politique de sécurité doit contenir 'wasm-unsafe-eval'.",
  crashed: "Le jeu s’est arrêté deux fois. Ton dernier coup est gardé.",
  cannotSave: "Ce navigateur ne sauvegarde pas ta partie. Tu peux continuer.",
  noSound: "Impossible de lancer le son.",
  setAside: (why) => `Des sauvegardes ont été mises de côté, telles quelles : ${why}.`,
  badLink: (why) => `Impossible d’ouvrir le lien : ${why}.`,
  badAttribute: (why) => `Impossible de préparer cette partie : ${why}.`,
  failed: (why) => `Ça n’a pas marché : ${why}.`,
  problems: {
    damaged: () => "le contenu est abîmé ou incomplet",
    newer: () => "le contenu vient d’une version plus récente de PopStar",
    foreign: () => "le contenu ne vient pas de PopStar",
    "too-long": () => "le contenu dépasse la limite de 1 Mio",
    "text-too-long": () => "le texte dépasse la limite de 1 Mio",
    "no-room": () => "le navigateur manque de place",
    "no-coach": ([file]) => `le coach n’a pas pu être chargé${since(file)}`,
    load: ([file]) => `un élément du jeu n’a pas pu être chargé${since(file)}`,
    "not-allowed": () => "ce n’est pas possible pour le moment",
    "bad-argument": ([name, given]) => `${name} ne peut pas valoir « ${given} »`,
    "no-stars": () => "le texte ne contient aucune étoile",
    "bad-cell": ([row, column, text]) =>
      `« ${text} » est illisible, ligne ${row}, colonne ${column} ; écris un caractère par étoile, et « . » pour une case vide`,
    "ragged-row": ([row, found, expected]) =>
      `la ligne ${row} a ${counted(Number(found), "case")}, et les autres en ont ${expected}`,
    "floating-star": ([row, column]) =>
      `il n’y a rien sous l’étoile de la ligne ${row}, colonne ${column}`,
    "too-many-colours": ([found, limit]) =>
      `la grille a ${found} couleurs, et la limite est de ${limit}`,
    "too-large": ([limit]) =>
      `le texte est trop long pour une grille, limitée à ${limit} × ${limit}`,
    "too-wide": ([found, limit]) => `la grille a ${found} colonnes, et la limite est de ${limit}`,
    "too-tall": ([found, limit]) => `la grille a ${found} lignes, et la limite est de ${limit}`,
    "several-boards": ([count]) => `il y a ${count} grilles ; colles-en une seule, sans ligne vide`,
    "numbered-board": () => "les lignes ou les colonnes sont numérotées ; retire ces numéros",
    "json-object": () => "c’est un objet JSON ; colle seulement la grille",
    "no-random": () => "le tirage au sort est indisponible ; indique une graine",
    "unclosed-bracket": () => "un crochet n’est pas refermé ; le texte est peut-être incomplet",
    "tatham-seed": () =>
      "une graine Same Game ne peut pas être lue ; copie plutôt l’ID de la partie",
    "tatham-cell-count": ([expected, found]) =>
      `l’ID de la partie a ${counted(Number(found), "case")} au lieu de ${expected}`,
  },
};

const pack: Pack = { strings, loadScreens: async () => ({ default: screens }) };
export default pack;
