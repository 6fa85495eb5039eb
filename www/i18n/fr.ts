import { capitalised, type FormatNumber, pluraliser } from "./format.ts";
import { LATIN_LOGO } from "./logos.ts";
import type { Translation } from "./translation.ts";

const plural = pluraliser("fr");

const FEMININE: Record<string, string | undefined> = {
  vert: "verte",
  bleu: "bleue",
  violet: "violette",
  orange: "orangée",
  blanc: "blanche",
};

/** "le vert", but "l’orange". */
function theColour(colour: string): string {
  return colour === "orange" ? `l’${colour}` : `le ${colour}`;
}

// In this folder, the space before ! ? : ; % and inside « » is a no-break space (U+00A0).

function since(missingFile: string | undefined): string {
  return missingFile ? `, car il manque le fichier ${missingFile}` : "";
}

const ARTICLES: Record<string, string | undefined> = {
  Gémeaux: "les",
  Vierge: "la",
  Balance: "la",
  Poissons: "les",
  Lyre: "la",
  "Grande Ourse": "la",
  Cassiopée: "",
  "Petite Ourse": "la",
};

function theSign(name: string): string {
  return `${ARTICLES[name] ?? "le"} ${name}`.trim();
}

export default function french(formatNumber: FormatNumber): Translation {
  /** A count with its noun, such as "0 étoile" or "2 étoiles". */
  function counted(count: number, one: string, other = `${one}s`): string {
    return `${formatNumber(count)} ${plural(count, { one, other })}`;
  }

  /** Stars of a colour, such as "5 vertes": it agrees with "étoiles". */
  function coloured(count: number, colour: string): string {
    return counted(count, FEMININE[colour] ?? colour);
  }

  function stars(count: number): string {
    return counted(count, "étoile");
  }

  function pops(count: number): string {
    return counted(count, "coup");
  }

  function leaving(stars: number): string {
    return stars === 0 ? "vide la grille" : `laisse ${counted(stars, "étoile")}`;
  }

  function levels(count: number): string {
    return counted(count, "niveau", "niveaux");
  }

  return {
    title: "PopStar",
    logo: LATIN_LOGO,
    modes: {
      rise: "Marée",
      classic: "Classique",
      daily: "Du jour",
      free: "Jeu libre",
      challenge: "Défi",
      journey: "Voyage",
      puzzle: "Énigmes",
      pack: "Packs",
    },
    practice: "Exercice",
    replay: "Replay",
    level: (level) => `Niveau ${level}`,
    grade: (grade) => `Énigme · Palier ${grade}`,
    points: (points) => counted(points, "point"),
    close: "Fermer",
    back: "Retour",
    cancel: "Annuler",
    yes: "Oui",

    // The play screen: the score and the tools
    score: "Score",
    best: (score) => `Record ${formatNumber(score)}`,
    bestAssisted: (score) => `Record avec aide ${formatNumber(score)}`,
    target: (score) => `Objectif ${formatNumber(score)}`,
    toBeat: (score) => `À battre ${formatNumber(score)}`,
    toBeatAssisted: (score) => `À battre ${formatNumber(score)} (avec aide)`,
    targetReached: "Objectif atteint !",
    menu: "Menu",
    mute: "Muet",
    undo: "Annuler",
    redo: "Rétablir",
    hint: "Indice",
    zoom: "Zoom",
    restart: "Recommencer",
    finish: "Terminer",
    giveUp: "Abandonner",
    items: { hammer: "Marteau", brush: "Pinceau", shuffle: "Mélange" },
    held: (item, count) => `${item}, ${count} en réserve`,
    earned: (item) => `${item} gagné !`,
    itemNotes: {
      sameColour: "Cette étoile a déjà cette couleur",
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
    rescueHere: "Essaie sur l’étoile marquée",
    pickForHammer: "Choisis l’étoile à retirer",
    pickForBrush: "Choisis la couleur, puis l’étoile",

    // The play screen: what is said beside the board
    firstCue: "Touche deux fois",
    firstCueOneTap: "Touche !",
    offerOneTap: "Éclater d’un toucher ?",
    preview: (count, points) => `${stars(count)} · ${formatNumber(points)}`,
    novaPop: (count) => `Un groupe de ${count} ou plus laisse une nova.`,
    groupSize: (count) => stars(count),
    starsLeft: (count) => `Reste ${stars(count)}`,
    bonus: (points) => `Bonus ${formatNumber(points)}`,
    toBonus: (count) => `Encore ${count} pour un bonus`,
    chain: (novas) => `Chaîne de ${novas} !`,
    perfect: "Grille vidée !",
    praise: ["Bien !", "Super !", "Génial !", "Fantastique !"],
    tally: {
      pops: "Coups",
      bonus: (left) => `Bonus, reste ${counted(left, "étoile")}`,
    },
    lastBoard: (score) => `Grille d’avant ${formatNumber(score)}`,
    review: "Analyse",
    todayWaits: "C’est la grille d’un autre jour.",

    // Hints, and See ahead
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
      andSo: (pop, result) => `${pop}. ${result}`,
    },
    results: {
      meets: "L’objectif sera atteint",
      stones: "Ça casse de la pierre",
      rockets: "Ça lance une fusée",
      comets: "Ça pose une comète",
      novas: "Ça fait exploser une nova",
      prisms: "Le prisme s’y joint",
      ice: "Ça fait fondre de la glace",
      showers: "Ça fait tomber la pluie",
      newNova: "Ça laisse une nova",
      chain: (novas) => `Ça fait exploser ${novas} novas`,
      later: (colour, count) => `Plus tard, ${coloured(count, colour)} te rapprochent du but`,
    },
    hintAgain: "Rappuie pour la suite",
    voidTitle: "Cet essai ne compterait pas",
    voidWarning:
      "Si tu annules un coup ou prends un indice, cet essai ne rapporte aucune étoile et n’allonge pas ta série.",
    helpAnyway: { undo: "Annuler le coup", hint: "Voir l’indice" },
    colourCounts: "Étoiles par couleur",
    willJoin: (colour, stars) => `${coloured(stars, colour)} vont se réunir.`,

    // The board, for a screen reader
    board:
      "Grille. Flèches pour se déplacer, Entrée pour choisir puis éclater, N et P pour changer de groupe.",
    colours: ["rouge", "vert", "bleu", "jaune", "violet", "orange", "blanc"],
    place: (column, row) => `colonne ${column}, ligne ${row}`,
    groupCell: (colour, size, place) => `${colour}, groupe de ${size}, ${place}`,
    loneCell: (colour, place) => `${colour}, étoile seule, ${place}`,
    emptyCell: (place) => `vide, ${place}`,
    pieces: {
      stone: "Pierre",
      rocket: "Fusée",
      comet: "Comète",
      nova: "Nova",
      prism: "Prisme",
      ice: "Glace",
      shower: "Pluie",
    },
    pieceCell: (piece, place) => `${piece}, ${place}`,
    will: {
      stones: "Pierres à casser",
      rockets: "Fusées à lancer",
      comets: "Comètes à poser",
      novas: "Novas à exploser",
      prisms: "Prismes dans le groupe",
      ice: "Étoiles à dégeler",
      showers: "Étoiles qui vont tomber",
      taken: "Tuiles soufflées",
      newNova: "Novas à naître",
    },
    effects: {
      stones: "Pierre cassée.",
      rockets: "Fusée lancée.",
      comets: "Comète posée.",
      novas: "Nova explosée.",
      prisms: "Prisme utilisé.",
      ice: "Glace fondue.",
      showers: "Des étoiles sont tombées.",
      newNova: "Une nova est née.",
    },
    popped: (count, points) => `Tu éclates ${stars(count)} pour ${counted(points, "point")}.`,
    used: (item) => `${item} utilisé.`,
    canPress: (label) => `Tu peux appuyer sur « ${label} ».`,
    undone: "Coup annulé.",
    scoreIs: (score) => `Score : ${formatNumber(score)}.`,
    noMoves: (left, bonus) =>
      `Aucun coup possible. Il reste ${stars(left)}, bonus de ${formatNumber(bonus)}.`,
    passed: "Niveau réussi.",

    // Endings
    gameOver: "Terminé",
    finished: "Grille terminée",
    levelClear: "Niveau réussi !",
    solved: "Résolu !",
    notYet: "Pas cette fois",
    dailyStars: (count) => `${stars(count)} sur 3`,
    countingStars: "Calcul de tes étoiles…",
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
    ending: {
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
      lostOnGoal: "Tu as manqué l’objectif, donc tu perds.",
      bothMissedGoal: "Aucun de vous n’a atteint l’objectif : personne ne gagne.",
      wonOnGoal: "Tu gagnes, car l’autre a manqué l’objectif !",
      outOfPops: "Tu n’as plus de coups.",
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
      seeBoard: "Voir la grille",
      noThanks: "Non merci",
      allStars: "Les trois étoiles !",
      streak: (days) => plural(days, { one: "Jour de suite", other: "Jours de suite" }),
      nextBoard: "Prochaine grille",
    },

    // The menu
    resume: "Reprendre",
    rise: {
      paces: { calm: "Calme", rush: "Rapide" },
      about: {
        calm: "Une rangée tous les quelques coups. Sans chrono.",
        rush: "Contre la montre. Un seul appui suffit.",
      },
      endless: "Sans fin",
      clockWaits: "Le chrono démarre à ton premier coup.",
      rule: "Des rangées montent d’en bas. Garde les étoiles sous la ligne\u202f!",
      wave: (wave) => `Vague ${wave}`,
      rowIn: (count) =>
        plural(count, {
          one: `Prochaine rangée dans ${count} coup`,
          other: `Prochaine rangée dans ${count} coups`,
        }),
      nextRow: (colours) => `Prochaine rangée\u00a0: ${colours}`,
      rose: "Une rangée est montée.",
      room: (count) =>
        plural(count, {
          one: `Il reste de la place pour ${count} rangée.`,
          other: `Il reste de la place pour ${count} rangées.`,
        }),
      passedTheLine: "Une colonne a dépassé la ligne.",
      reached: (wave, pops) => `Vague ${wave} · coups\u00a0: ${formatNumber(pops)}`,
      help: "Cinq étoiles ou plus laissent une nova. Les vagues suivantes apportent plus de couleurs ou de vitesse. Calme et Rapide ont chacun leurs records.",
    },
    home: {
      about: {
        journey: "180 niveaux dans le ciel étoilé",
        rise: "Garde les étoiles en bas",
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
    },
    endTitle: "Tu arrêtes ?",
    endWarning: (game) => `Une nouvelle partie mettra fin à celle-ci : ${game}.`,
    keepPlaying: "Continuer",
    endAndStart: "Nouvelle partie",
    otherGames: "Autres parties",
    noOtherGames: "Aucune autre sauvegarde.",
    done: "terminée",
    discard: "Effacer",
    discardAll: "Tout effacer",
    discardOne: (game) => `Cette partie sera effacée pour de bon : ${game}. Tes records restent.`,
    discardEvery: "Toutes ces parties seront effacées pour de bon. Tes records restent.",

    // The Journey, puzzles and their goals
    journey: {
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
        "Lyre",
        "Grande Ourse",
        "Cassiopée",
        "Cygne",
        "Dragon",
        "Petite Ourse",
      ],
      skies: { zodiac: "Zodiaque", north: "Ciel du Nord" },
      pictures: [
        "Le bélier",
        "Le taureau",
        "Les jumeaux",
        "Le crabe",
        "Le lion",
        "La fleur",
        "La balance",
        "Le scorpion",
        "L’arc",
        "La chèvre",
        "La cruche",
        "Le poisson",
        "La lyre",
        "L’ourse",
        "La couronne",
        "Le cygne",
        "Le dragon",
        "L’étoile Polaire",
      ],
      play: (level) => `Jouer : niveau ${level}`,
      locked: "constellation verrouillée",
      complete: "constellation terminée",
      starsOf: (stars, most) => `${counted(stars, "étoile")} sur ${most}`,
      opensAfter: (count, before) => `Réussis encore ${levels(count)} dans ${theSign(before)}.`,
      opensNext: (count, next) => `Encore ${levels(count)} pour ouvrir ${theSign(next)}.`,
      opensAtStars: (count) => `Gagne encore ${counted(count, "étoile")} pour l’ouvrir.`,
      opened: (name) => `Tu as ouvert ${theSign(name)} !`,
      brings: (piece) => `Nouveau : ${piece}`,
      combines: "Les pièces réunies",
      later: "Plus tard",
      goal: "Objectif",
      goals: {
        clear: "Vide la grille",
        score: (points) => `Marque ${formatNumber(points)}`,
        pop: (stars) => `Groupe de ${stars}`,
        colour: (colour) => `Élimine ${theColour(colour)}`,
        stones: "Casse les pierres",
        comets: "Pose les comètes",
        ice: "Fais fondre la glace",
        showers: "Fais tomber la pluie",
        novas: (count) => `Explose ${counted(count, "nova")}`,
        chain: (count) => `Chaîne de ${count} novas`,
      },
      missing: {
        clear: (count) => `Encore ${counted(count, "case")}`,
        score: (count) => `Encore ${counted(count, "point")}`,
        pop: (count) => `Plus gros coup : ${count}`,
        colour: (count) => `Encore ${counted(count, "étoile")}`,
        stones: (count) => `Encore ${counted(count, "pierre")}`,
        comets: (count) => `Encore ${counted(count, "comète")}`,
        ice: (count) => `Encore ${stars(count)} sous la glace`,
        showers: (count) => `Encore ${stars(count)} en attente`,
        novas: (count) => `Encore ${counted(count, "nova")}`,
        chain: (count) => `Plus longue chaîne : ${count}`,
      },
      met: "Réussi",
      popsLeft: (count) => plural(count, { one: "coup", other: "coups" }),
      marks: (second, third) =>
        `Une étoile pour l’objectif, deux à ${formatNumber(second)} et trois à ${formatNumber(third)}`,
      playOn: "Réussi ! Continue pour gagner plus d’étoiles.",
      hintLeads: "Ce coup mène à l’objectif.",
      hintFindsNoWay: "Aucune solution trouvée d’ici.",
      takeBack: (count) => `Annuler ${count} ${count === 1 ? "coup" : "coups"}`,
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
        nova: "Joue à côté d’une nova : elle souffle tout autour.",
        prism: "Un prisme prend toute couleur et relie deux groupes.",
        ice: "Joue à côté de la glace pour libérer son étoile.",
        shower: "Les étoiles des nuages tombent si tu joues dessous.",
        chain: "Une nova allume la suivante, qui porte plus loin.",
        novapop: "Un gros groupe laisse une nova.",
        both: "Deux objectifs : atteins les deux.",
      },
      shortOfStar: (points) => `Encore ${formatNumber(points)} pour l’étoile suivante`,
      hintCap: "Avec un indice, deux étoiles au plus.",
      hintCostsRating: "Avec un indice, l’énigme compte comme un échec pour ta cote.",
      ratingReasons: {
        hinted: "Un indice vaut un échec.",
        missed: "Un coup du premier essai a perdu la grille.",
        repeated: "Seul le premier essai compte.",
        unrated: "Une énigme ouverte par un lien ne change pas ta cote.",
      },
      finished: (name) => `Ton ciel s’illumine avec ${theSign(name)} !`,
      finales: {
        zodiac: {
          title: "Tout le zodiaque",
          line: "Les douze constellations brillent dans ton ciel !",
        },
        everyStar: {
          title: "Toutes les étoiles",
          line: "Tu as gagné toutes les étoiles du zodiaque !",
        },
        wholeSky: {
          title: "Tout le ciel",
          line: "Les dix-huit constellations brillent dans ton ciel !",
        },
      },
      onward: "Continuer",
      losingMove: "Le coup marqué t’a fait perdre. Tentes-en un autre.",
      lostAt: (move) => `Après le coup ${move}, impossible de vider la grille.`,
      rating: "Cote",
      levelsPassed: "Niveaux",
      starsEarned: "Étoiles",
      constellationsFinished: "Constellations",
      puzzlesTried: "Tentées",
      puzzlesSolved: "Résolues au 1er essai",
      help: "Chaque niveau a un objectif et des étoiles à gagner. Annule et recommence à volonté ; avec un indice, tu gagnes deux étoiles au plus.",
      northHelp:
        "Certains niveaux ont deux objectifs, à atteindre tous les deux. Tes étoiles ouvrent le ciel du Nord, qui apporte de nouvelles pièces.",
      piecesTitle: "Pièces",
      pieceHelp: {
        stone: "Se casse quand tu éclates un groupe voisin.",
        rocket: "Éclate un groupe voisin : elle vide sa ligne, à 20 points l’étoile.",
        comet: "Disparaît quand elle se pose tout en bas.",
        nova: "Éclate un groupe voisin : elle souffle les cases autour, à 30 points l’étoile. Dans une chaîne, les suivantes portent plus loin et rapportent plus.",
        prism: "Compte pour toute couleur, et part avec le premier groupe voisin que tu éclates.",
        ice: "Son étoile ne rejoint aucun groupe avant qu’un coup voisin la dégèle.",
        shower:
          "Ses étoiles attendent au-dessus d’une colonne et tombent dès qu’il y a de la place.",
      },
      puzzleHelp:
        "Chaque énigme a une solution. Ton premier essai change ta cote, qui décide du prochain palier.",
    },

    // The daily
    dailyNumber: (number) => `PopStar du jour nº ${number}`,
    dailyRules:
      "Termine pour gagner une étoile, et dépasse les deux repères de la barre pour les autres. Ton premier essai sans aide compte. Un jour joué en retard n’allonge pas la série.",
    streak: (days) => `Série : ${counted(days, "jour")}`,
    earlierMonth: "Mois précédent",
    laterMonth: "Mois suivant",

    // Free play, and pasting a board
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
    cause: (why) => `${capitalised(why)}.`,
    readAs: (columns, rows, rules) => `${columns} × ${rows}, selon les règles ${rules}`,
    nothingToPop: "Cette grille n’a aucun groupe à éclater.",
    notes: {
      "skipped-text": (text) => `Le texte « ${text} » a été ignoré.`,
      "read-as-empty": (mark) => `« ${mark} » a été lu comme une case vide.`,
      "read-as-colour": (mark) => `« ${mark} » a été lu comme une couleur.`,
      "read-as-stars": (text) =>
        `« ${text} » a été lu comme des étoiles. Si ce sont des numéros ou la taille de la grille, retire-les.`,
      recoloured: (mark) => `« ${mark} » a reçu une autre couleur, car la sienne est déjà prise.`,
      "blank-cells": () => "Les cases sans caractère comptent comme vides.",
      "rows-on-one-line": () => "La ligne unique a été coupée en plusieurs.",
      pieces: () => "Les signes et les lettres ont été lus comme des pièces.",
      "columns-closed": () => "Les colonnes vides ont été retirées.",
    },

    // The review: lessons, the chart and replays
    coach: {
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
      noOwnLoss: "Aucun de tes propres coups n’a coûté de points.",
      hintsFellShort: (points) =>
        `Avec plus de temps, le coach a trouvé ${formatNumber(points)} de plus qu’avec ses indices.`,
      hintedMove: (move) => `Coup ${move} : l’indice du coach`,
      usesItems: (items) => `Utilise : ${items.join(", ")}`,
    },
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

    // Sharing
    share: "Partager",
    copy: "Copier",
    copied: "Copié",
    copyByHand: "Sélectionne ce texte et copie-le.",
    dare: (score) =>
      `J’ai fait ${counted(score, "point")} sur cette grille PopStar. Tu peux faire mieux ?`,
    dareAssisted: (score) =>
      `J’ai fait ${counted(score, "point")} sur cette grille PopStar, avec un peu d’aide. Tu peux faire mieux ?`,
    tryIt: "Essaie cette grille PopStar.",
    pasteIt: "Colle ceci dans Jeu libre, Plus, Coller une grille :",

    maker: {
      title: "Créer un niveau",
      board:
        "Grille. Flèches pour se déplacer, Entrée pour peindre, Maj et une flèche pour tracer, 1 à 7 pour une couleur, Suppr pour effacer.",
      paintWith: "Peindre avec",
      eraser: "Gomme",
      gapsClose: "Les colonnes vides se referment au départ.",
      undo: "Annuler",
      redo: "Rétablir",
      random: "Hasard",
      size: "Taille",
      name: "Nom",
      new: "Nouveau",
      tryIt: "Essayer",
      save: "Enregistrer",
      less: (what) => `${what} : moins`,
      more: (what) => `${what} : plus`,
      pictureSize: "Taille de l’image",
      standings: {
        blank: "Peins des étoiles",
        flawed: "Pas encore prêt",
        won: "On peut gagner !",
        lost: "Impossible à gagner",
        open: "On ne sait pas",
      },
      howToPaint: "Choisis une couleur et dessine sur la grille.",
      fillAtRandom: "Remplir au hasard",
      nothingToDo: (goal) => `Peins de quoi faire « ${goal} ».`,
      notDecided: "Le coach n’a pas trouvé, mais c’est peut-être possible.",
      noCoach: "Le coach n’a pas pu être chargé.",
      difficulty: { easy: "Facile", medium: "Moyen", hard: "Difficile", expert: "Très difficile" },
      winsInTen: (wins) => `Sans trop réfléchir, on gagne environ ${wins} fois sur 10.`,
      mostlyWins: "Sans trop réfléchir, on gagne presque toujours.",
      hardlyWins: "Sans trop réfléchir, on ne gagne presque jamais.",
      obstacles: {
        noMove: "Il n’y a aucun groupe à éclater.",
        loneStar: (colour) => `La seule étoile en ${colour} ne partira jamais.`,
        tooFewStars: "Aucune couleur n’a assez d’étoiles.",
        tooFewPops: "Il y a trop peu de coups.",
        tooFewPoints: "La grille ne vaut pas autant de points.",
        tooFewNovas: "Il n’y aura jamais assez de novas.",
        everyLine: "Le coach a tout essayé.",
      },
      wishes: { winnable: "Le rendre gagnable", harder: "Plus dur", easier: "Plus facile" },
      watch: "Voir",
      searching: "Je cherche un petit changement…",
      missed: {
        winnable: "Aucun petit changement trouvé pour gagner.",
        harder: "Aucun petit changement trouvé pour le corser.",
        easier: "Aucun petit changement trouvé pour le faciliter.",
      },
      tryAnotherGoal: "Essaie un autre objectif.",
      tryMoreStars: "Ajoute des étoiles ou des couleurs.",
      cellsChanged: (count) => `${count} ${count === 1 ? "case changée" : "cases changées"}.`,
      noLimit: "sans limite",
      limit: (pops) => `${pops} ${pops === 1 ? "coup" : "coups"}`,
      limitChanged: (before, after) => `Maintenant ${after} (avant : ${before}).`,
      secondGoal: "Second objectif",
      noSecondGoal: "Aucun",
      figures: { points: "Points", stars: "Étoiles d’un coup", colour: "Couleur", novas: "Novas" },
      rules: "Règles",
      pops: "Coups",
      anyPops: "Coups illimités",
      limitPops: "Limiter les coups",
      noNovas: "Pas de nouvelles novas",
      leaveNovas: "Un gros groupe laisse une nova",
      levelTitle: "Titre",
      tip: "Un conseil pour qui jouera",
      coachSetsMarks: "Le coach choisit les scores des étoiles",
      marks: { second: "Score pour deux étoiles", third: "Score pour trois étoiles" },
      aboutMarks:
        "L’objectif vaut une étoile. Si tu changes le niveau, le coach choisit à nouveau.",
      startFrom: "Partir de",
      sources: {
        blank: "Grille vide",
        random: "Grille au hasard",
        picture: "Une image",
        open: "La partie en cours",
      },
      aboutSources: "Annuler te rend ton niveau. L’image reste sur cet appareil.",
      notAPicture: "Ce navigateur ne peut pas lire ce fichier comme une image.",
      edit: "Modifier",
      openPack: "Ouvrir le pack",
    },

    packs: {
      about: "Tes niveaux et ceux de tes amis",
      invitation:
        "Peins une grille, laisse le coach vérifier qu’on peut la gagner et envoie-la à un ami.",
      make: "Créer un niveau",
      open: "Ouvrir un pack",
      drafts: "En cours",
      goOn: "Finir ton niveau",
      toPlay: "Packs à jouer",
      own: "Tes packs",
      openGame: "La partie en cours",
      copyToMaker: "En faire un niveau",
      untitled: "Niveaux inédits",
      untitledLevel: "Niveau sans titre",
      levels: (count) => counted(count, "niveau", "niveaux"),
      by: (author) => `par ${author}`,
      yours: "Ton pack",
      contents: "Les niveaux",
      finished: "Tous les niveaux sont réussis !",
      gone: "Ce pack a été supprimé.",
      whichPack: "Quel pack ?",
      newPack: "Un nouveau pack",
      title: "Titre",
      author: "Auteur",
      add: "Ajouter un niveau",
      up: "Monter",
      down: "Descendre",
      moved: (level) => `C’est maintenant le niveau ${level}.`,
      editCopy: "Modifier une copie",
      delete: "Supprimer",
      deletePack: "Supprimer ce pack",
      deleteWarning: (name) => `« ${name} » sera supprimé pour de bon.`,
      send: "Envoyer à un ami",
      saveFile: "Enregistrer un fichier",
      notAllWinnable: "Ton ami ne pourra peut-être pas gagner ceux-ci :",
      allWinnable: "Tous les niveaux peuvent être gagnés.",
      verdicts: {
        checking: "Vérification…",
        won: "Gagnable",
        lost: "Impossible à gagner",
        unknown: "Pas encore de solution",
      },
      sendAnyway: "Envoyer quand même",
      longLink:
        "Le lien de ce pack est long, et certaines applis le coupent. Un fichier arrive toujours entier.",
      sendLink: "Envoyer le lien",
      tryPack: (title) => `Sauras-tu gagner « ${title} » dans PopStar ?`,
      tryLevels: "Sauras-tu gagner ces niveaux de PopStar ?",
      pasteIt: "Colle ceci dans Packs, Ouvrir un pack :",
      pasteHere: "Colle le lien ou le texte d’un pack",
      openPasted: "Ouvrir",
      chooseFile: "Choisir un fichier",
      noPack: "Il n’y a pas de pack ici. Le lien d’un pack contient « #pack= ».",
      updated: "Pack mis à jour. Tes étoiles restent.",
      replaceTitle: "Une nouvelle version ?",
      replaceWarning: (title) =>
        `Tu as déjà « ${title} ». Ce pack peut le remplacer. Tu gardes tes étoiles sur les niveaux inchangés.`,
      keepBoth: "Garder les deux",
      replace: "Remplacer",
    },

    // Records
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

    // How to play
    howToPlay: "Comment jouer",
    howToJoin: "Éclate ce qui sépare deux groupes pour les réunir.",
    howToSave: "Garde pour la fin la couleur la plus présente. Éclate les autres par le haut.",
    moreHelp: "Niveaux, outils et touches",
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

    // Settings
    settings: "Réglages",
    sound: "Son",
    vibration: "Vibration",
    oneTap: "Éclater d’un toucher",
    seeAhead: "Aperçu",
    seeAheadHelp: "Montre où les étoiles tomberont quand tu choisis un groupe.",
    reducedMotion: "Moins d’animation",
    language: "Langue",
    automatic: "Automatique",
    theme: "Thème",
    themes: { night: "Nuit", day: "Jour", contrast: "Contraste élevé" },

    // Backup, and installing the game
    exportAll: "Exporter",
    importAll: "Importer",
    imported: "Importé. Aucun record n’a baissé.",
    backup: {
      title: "Sauvegarde",
      about:
        "Tes parties et tes records restent dans ce navigateur, qui peut les effacer. Gardes-en une copie ou emporte-les dans un autre navigateur, par fichier ou par copier-coller.",
      copyData: "Tout copier",
      pasteData: "Tout coller",
      bringTitle: "Récupère tes parties",
      howToBring: (settings, copyData) =>
        `Là où tu jouais avant, ouvre « ${settings} » et touche « ${copyData} ». Puis reviens ici.`,
      paste: "Coller",
      pasteHere: "Ou colle dans ce cadre",
      pasteByHand: "Ce navigateur bloque le presse-papiers. Colle toi-même dans le cadre.",
      aboutHosted:
        "Ce site garde tes parties et tes records. Tu peux aussi en faire une copie, par fichier ou par copier-coller.",
      aboutUnkept: "Rien n’est enregistré ici. Exporte tes parties et tes records avant de partir.",
      clearedSoon:
        "Ce navigateur efface les données d’un site après sept jours sans visite. Installe le jeu ou fais une sauvegarde.",
      erase: "Effacer mes données",
      eraseHostedWarning:
        "Tes parties, tes étoiles, tes records et tes réglages sur ce site seront effacés pour de bon.",
      eraseWarning:
        "Cela efface pour de bon tes parties, étoiles, records et réglages dans ce navigateur.",
      eraseAll: "Tout effacer",
      erased: "Tes données ont été effacées.",
    },
    install: {
      offer: "Installer l’appli PopStar ? Elle marche hors ligne.",
      install: "Installer",
      showHow: "Comment ?",
      homeScreenTitle: "Sur l’écran d’accueil",
      steps: {
        copy: "Tes parties et tes records ne suivent pas tout seuls : copie-les d’abord.",
        add: "Ouvre le menu Partager du navigateur et choisis « Sur l’écran d’accueil ».",
        bring: (bring) => `Ouvre PopStar depuis cet écran et touche « ${bring} ».`,
      },
      leftInBrowser: "Déjà joué ? Tes parties sont encore dans le navigateur.",
      bring: "Récupérer",
    },

    // Notices and failures
    retry: "Réessayer",
    update: "Mettre à jour",
    reload: "Recharger",
    tryReload: "Réessaie, ou recharge la page.",
    newerData:
      "Des sauvegardes viennent d’une version plus récente. Mets le jeu à jour avant de continuer, sinon tes résultats risquent d’être perdus.",
    updateReady: "Une nouvelle version est prête.",
    gameIsKept: "Ta partie sera gardée.",
    cannotLoad: "Impossible de charger le jeu. Vérifie ta connexion.",
    missingFile: (file) => `Impossible de charger le jeu : il manque le fichier ${file}.`,
    tooOld: "Ce navigateur est trop ancien. Mets-le à jour ou utilises-en un autre.",
    noWasm: "Le jeu a besoin de WebAssembly, désactivé ici, peut-être par le mode Isolement.",
    wasmBlocked:
      "Cette page bloque WebAssembly. Sa politique de sécurité doit contenir 'wasm-unsafe-eval'.",
    crashed: "Le jeu s’est arrêté deux fois. Ton dernier coup est gardé.",
    cannotSave: "Ce navigateur ne sauvegarde pas ta partie. Tu peux continuer.",
    noSound: "Impossible de lancer le son.",
    damagedData: "Des données étaient abîmées. Tout ce qui était lisible a été gardé.",
    badLink: (why) => `Impossible d’ouvrir le lien : ${why}.`,
    badAttribute: (why) => `Impossible de préparer cette partie : ${why}.`,
    failed: (why) => `Ça n’a pas marché : ${why}.`,
    problems: {
      damaged: () => "le contenu est abîmé ou incomplet",
      newer: () => "le contenu vient d’une version plus récente de PopStar",
      foreign: () => "le contenu ne vient pas de PopStar",
      "too-long": () => "le contenu dépasse la limite de 1 Mio",
      "text-too-long": () => "le texte dépasse la limite de 1 Mio",
      "bad-pack": ([fault, level, field, a, b, c]) => {
        const faults: Record<string, string> = {
          "not-json": `JSON non valide (ligne ${a}, colonne ${b})`,
          missing: "manquant",
          unknown: "inconnu",
          "wrong-type": `mauvais type (attendu : ${a})`,
          "not-one-of": `valeurs permises : ${a}`,
          "out-of-range": `il faut un entier de ${a} à ${b}`,
          "too-long": `la limite est de ${a} caractères`,
          "too-many": `la limite est de ${a} éléments`,
          empty: "vide",
          "no-star": "aucune étoile",
          repeated: "en double",
          "out-of-order": "il faut deux scores, le plus bas d’abord",
          "too-large": `la limite est de ${a} × ${a}`,
          "ragged-row": `la ligne ${a} mesure ${b} au lieu de ${c}`,
          "bad-cell": `« ${c} » est inconnu, ligne ${a}, colonne ${b}`,
          floating: `il n’y a rien sous la ligne ${a}, colonne ${b}`,
        };
        const place =
          (level ? `au niveau ${level}` : "dans le pack") + (field && `, champ « ${field} »`);
        return `${place} : ${faults[fault] ?? faults.unknown}`;
      },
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
      "several-boards": ([count]) =>
        `il y a ${count} grilles ; colles-en une seule, sans ligne vide`,
      "numbered-board": () => "les lignes ou les colonnes sont numérotées ; retire ces numéros",
      "json-object": () => "c’est un objet JSON ; colle seulement la grille",
      "no-random": () => "le tirage au sort est indisponible ; indique une graine",
      "unclosed-bracket": () => "un crochet n’est pas refermé ; le texte est peut-être incomplet",
      "tatham-seed": () =>
        "une graine Same Game ne peut pas être lue ; copie plutôt l’ID de la partie",
      "tatham-cell-count": ([expected, found]) =>
        `l’ID de la partie a ${counted(Number(found), "case")} au lieu de ${expected}`,
    },

    // The build writes these into the site's page and its manifest
    page: {
      needsScript: "PopStar a besoin de JavaScript.",
      cannotLoad: "Impossible de charger le jeu.",
      retry: "Réessayer",
      description:
        "Éclate des groupes d’étoiles et vide le ciel. Gratuit, sans pub ni compte, même hors ligne.",
      dailyShortcut: "Grille du jour",
    },
  };
}
