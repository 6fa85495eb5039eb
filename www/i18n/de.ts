import { type FormatNumber, pluraliser } from "./format.ts";
import { LATIN_LOGO } from "./logos.ts";
import type { Translation } from "./translation.ts";

const plural = pluraliser("de");

/** "Rot" gives "rote" or "roten". "lila" takes no ending. */
function adjective(colour: string, ending: "e" | "en"): string {
  const word = colour.toLowerCase();
  return word === "lila" ? word : word.replace(/e?$/, ending);
}

function since(missingFile: string | undefined): string {
  return missingFile ? `, weil die Datei ${missingFile} fehlt` : "";
}

export default function german(formatNumber: FormatNumber): Translation {
  /** A count with its noun, such as "1 Stern" or "1.024 Sterne". */
  function counted(count: number, one: string, other = `${one}e`): string {
    return `${formatNumber(count)} ${plural(count, { one, other })}`;
  }

  /** Two or more stars with no article, such as "5 rote Sterne". */
  function coloured(count: number, colour: string): string {
    return `${formatNumber(count)} ${adjective(colour, "e")} Sterne`;
  }

  /** Two or more stars after "die" or "diese", such as "5 roten Sterne". */
  function theseColoured(count: number, colour: string): string {
    return `${formatNumber(count)} ${adjective(colour, "en")} Sterne`;
  }

  function stars(count: number): string {
    return counted(count, "Stern");
  }

  function pops(count: number): string {
    return counted(count, "Zug", "Züge");
  }

  function inPops(count: number): string {
    return `in ${counted(count, "Zug", "Zügen")}`;
  }

  function leaving(stars: number): string {
    return `${stars === 0 ? "nichts" : counted(stars, "Stern")} übrig`;
  }

  return {
    title: "PopStar",
    logo: LATIN_LOGO,
    modes: {
      rise: "Flut",
      classic: "Klassik",
      daily: "Täglich",
      free: "Freies Spiel",
      challenge: "Duell",
      journey: "Reise",
      puzzle: "Rätsel",
      pack: "Pakete",
    },
    practice: "Übung",
    replay: "Replay",
    level: (level) => `Level ${level}`,
    grade: (grade) => `Rätsel · Stufe ${grade}`,
    points: (points) => counted(points, "Punkt"),
    close: "Schließen",
    back: "Zurück",
    cancel: "Abbrechen",
    yes: "Ja",

    // The play screen: the score and the tools
    score: "Punkte",
    best: (score) => `Rekord ${formatNumber(score)}`,
    bestAssisted: (score) => `Rekord mit Hilfe ${formatNumber(score)}`,
    target: (score) => `Ziel ${formatNumber(score)}`,
    toBeat: (score) => `Schlage ${formatNumber(score)}`,
    toBeatAssisted: (score) => `Schlage ${formatNumber(score)} (mit Hilfe)`,
    targetReached: "Ziel erreicht!",
    menu: "Menü",
    mute: "Stumm",
    undo: "Rückgängig",
    redo: "Wiederholen",
    hint: "Tipp",
    zoom: "Zoom",
    restart: "Neu starten",
    finish: "Abschließen",
    giveUp: "Aufgeben",
    items: { hammer: "Hammer", brush: "Pinsel", shuffle: "Mischer" },
    held: (item, count) => `${item}, ${count} im Vorrat`,
    earned: (item) => `${item} erhalten!`,
    itemNotes: {
      sameColour: "Der Stern hat diese Farbe schon",
      first: {
        hammer: "Der Hammer entfernt einen Stern",
        brush: "Der Pinsel färbt einen Stern um",
        shuffle: "Der Mischer mischt die Sterne",
      },
      full: { hammer: "Hammer-Fach voll", brush: "Pinsel-Fach voll", shuffle: "Mischer-Fach voll" },
      empty: {
        hammer: "8 Sterne auf einmal: ein Hammer",
        brush: "14 Sterne auf einmal: ein Pinsel",
        shuffle: "Höchstens 5 Sterne übrig: ein Mischer",
      },
    },
    useItem: { hammer: "Hammer nutzen", brush: "Umfärben", shuffle: "Mischen" },
    pickAnItem: "Letzte Chance: Nutze ein Extra",
    rescueHere: "Versuch es beim markierten Stern",
    pickForHammer: "Welcher Stern soll weg?",
    pickForBrush: "Wähle erst Farbe, dann Stern",

    // The play screen: what is said beside the board
    firstCue: "Zweimal tippen",
    firstCueOneTap: "Tippe drauf",
    offerOneTap: "Nur einmal tippen?",
    preview: (count, points) => `${stars(count)} · ${formatNumber(points)}`,
    novaPop: (count) => `Ein Zug ab ${count} Sternen hinterlässt eine Nova.`,
    groupSize: (count) => stars(count),
    starsLeft: (count) => `Noch ${stars(count)}`,
    bonus: (points) => `Bonus ${formatNumber(points)}`,
    toBonus: (count) => `Noch ${count} bis zum Bonus`,
    chain: (novas) => `${novas}er-Kette!`,
    perfect: "Alles abgeräumt!",
    praise: ["Gut!", "Cool!", "Spitze!", "Fantastisch!"],
    tally: {
      pops: "Züge",
      bonus: (left) => `Bonus, ${counted(left, "Stern")} übrig`,
    },
    lastBoard: (score) => `Letztes Brett ${formatNumber(score)}`,
    review: "Analyse",
    todayWaits: "Dieses Brett ist nicht von heute.",

    // Hints, and See ahead
    thinking: "Moment…",
    ideas: {
      save: (colour, count, joined) =>
        `Spar ${colour} auf: ${stars(count)}, ${joined === count ? "alle" : joined} verbindbar`,
      keep: (colour, count) => `Spar diese ${theseColoured(count, colour)} auf`,
      ready: (colour, count) => `Diese ${theseColoured(count, colour)} können weg`,
      finish: (left, bonus) =>
        `Du kannst ${left === 0 ? "alles abräumen" : `bis auf ${stars(left)} abräumen`}: ${formatNumber(bonus)} Bonus`,
    },
    purposes: {
      pop: (colour) => `Löse hier ${colour} auf`,
      scores: (pop, points) => `${pop}: +${formatNumber(points)}`,
      joins: (pop, colour, from, to) =>
        `${pop}: ${from > 1 ? `Aus ${from} werden ${coloured(to, colour)}` : `${coloured(to, colour)} verbinden sich`}`,
      prepares: (pop, colour, count, pops) =>
        `${pop}. ${pops === 1 ? "Dann" : `Nach ${pops} Zügen`} ${coloured(count, colour)} auf einmal`,
      finishes: (pop, pops, left) =>
        `${pop}. ${pops === 1 ? "Dann" : `Nach ${pops} Zügen`} ${left > 1 ? "bleiben" : "bleibt"} ${left === 0 ? "nichts übrig" : stars(left)}`,
      andSo: (pop, result) => `${pop}. ${result}`,
    },
    results: {
      meets: "Damit ist das Ziel erreicht",
      stones: "Das zerbricht Stein",
      rockets: "Das startet eine Rakete",
      comets: "Das landet einen Kometen",
      novas: "Das zündet eine Nova",
      prisms: "Das Prisma gehört dazu",
      ice: "Das taut Eis auf",
      showers: "Das lässt den Sternregen herein",
      newNova: "Das hinterlässt eine Nova",
      chain: (novas) => `Das zündet ${novas} Novas`,
      later: (colour, count) => `Später bringen dich ${coloured(count, colour)} dem Ziel näher`,
    },
    hintAgain: "Für mehr nochmal drücken",
    voidTitle: "Der Versuch zählt dann nicht",
    voidWarning:
      "Mit Rückgängig oder Tipp bringt dieser Versuch keine Sterne und verlängert deine Serie nicht.",
    helpAnyway: { undo: "Rückgängig", hint: "Tipp trotzdem zeigen" },
    colourCounts: "Sterne pro Farbe",
    willJoin: (colour, stars) => `${coloured(stars, colour)} verbinden sich.`,

    // The board, for a screen reader
    board:
      "Brett. Pfeiltasten bewegen, die Eingabetaste wählt und löst auf, N und P springen zwischen Gruppen.",
    colours: ["Rot", "Grün", "Blau", "Gelb", "Lila", "Orange", "Weiß"],
    place: (column, row) => `Spalte ${column}, Reihe ${row}`,
    groupCell: (colour, size, place) => `${colour}, Gruppe aus ${size}, ${place}`,
    loneCell: (colour, place) => `${colour}, allein, ${place}`,
    emptyCell: (place) => `leer, ${place}`,
    pieces: {
      stone: "Stein",
      rocket: "Rakete",
      comet: "Komet",
      nova: "Nova",
      prism: "Prisma",
      ice: "Eis",
      shower: "Sternregen",
    },
    pieceCell: (piece, place) => `${piece}, ${place}`,
    will: {
      stones: "Steine, die zerbrechen",
      rockets: "Raketen, die starten",
      comets: "Kometen, die landen",
      novas: "Novas, die zünden",
      prisms: "Prismen in der Gruppe",
      ice: "Sterne, die auftauen",
      showers: "Sterne, die nachrücken",
      taken: "Felder in der Explosion",
      newNova: "Neue Novas",
    },
    effects: {
      stones: "Stein zerbrochen.",
      rockets: "Rakete gestartet.",
      comets: "Komet gelandet.",
      novas: "Nova gezündet.",
      prisms: "Prisma benutzt.",
      ice: "Eis getaut.",
      showers: "Sterne nachgerückt.",
      newNova: "Eine Nova bleibt zurück.",
    },
    popped: (count, points) => `${stars(count)} aufgelöst, ${counted(points, "Punkt")}.`,
    used: (item) => `${item} genutzt.`,
    canPress: (label) => `Du kannst „${label}“ drücken.`,
    undone: "Zug rückgängig gemacht.",
    scoreIs: (score) => `Punktestand: ${formatNumber(score)}.`,
    noMoves: (left, bonus) =>
      `Keine Züge mehr. ${stars(left)} übrig, Bonus ${formatNumber(bonus)}.`,
    passed: "Level geschafft.",

    // Endings
    gameOver: "Spielende",
    finished: "Brett beendet",
    levelClear: "Geschafft!",
    solved: "Gelöst!",
    notYet: "Diesmal nicht",
    dailyStars: (count) => `${count} von 3 Sternen`,
    countingStars: "Sterne werden gezählt…",
    newGame: "Neues Spiel",
    playAgain: "Neu spielen",
    choices: {
      today: "Heutiges Brett",
      retry: "Level nochmal",
      undo: "Rückgängig",
      review: "Analyse",
      challenge: "Duell mit Freunden",
      shareResult: "Ergebnis teilen",
      watchRival: "Gegner zusehen",
      leave: "Zurück",
      tryAgain: "Nochmal",
      goBack: "Ab dort weiter",
      nextLevel: "Weiter",
      nextPuzzle: "Neues Rätsel",
      starMap: "Sternkarte",
      beginJourney: "Auf zur Reise",
    },
    ending: {
      shortBy: (level, points) => `Level ${level} um ${counted(points, "Punkt")} verpasst`,
      newBest: "Neuer Rekord!",
      rival: (ahead) =>
        ahead === 0
          ? "Gleichstand!"
          : ahead > 0
            ? `Sieg! ${formatNumber(ahead)} Vorsprung`
            : `${formatNumber(-ahead)} Rückstand`,
      counted: (score) => `Tagesergebnis: ${formatNumber(score)}`,
      notCounted: "Ein Versuch mit Hilfe zählt nicht.",
      onlyPracticeLeft: "Jeder weitere Versuch ist nur Übung.",
      rivalHadHelp: "Dein Gegner hat mit Hilfe gespielt.",
      lostOnGoal: "Du hast das Ziel verfehlt und damit verloren.",
      bothMissedGoal: "Ihr habt beide das Ziel verfehlt, also gewinnt niemand.",
      wonOnGoal: "Du gewinnst, denn nur du hast das Ziel erreicht!",
      outOfPops: "Dir sind die Züge ausgegangen.",
      levelsPassed: () => "Level geschafft",
      bestBoard: "Bestes Brett",
      lastBoard: "Letztes Brett",
      biggestPop: "Größte Gruppe",
      lastChance: "Letzte Chance!",
      offerItem: {
        hammer: (points) => `${formatNumber(points)} zu wenig. Hammer nutzen?`,
        brush: (points) => `${formatNumber(points)} zu wenig. Pinsel nutzen?`,
        shuffle: (points) => `${formatNumber(points)} zu wenig. Mischer nutzen?`,
      },
      seeBoard: "Brett ansehen",
      noThanks: "Nein danke",
      allStars: "Alle drei Sterne!",
      streak: (days) => plural(days, { one: "Tag in Folge", other: "Tage in Folge" }),
      nextBoard: "Bis zum neuen Brett",
    },

    // The menu
    resume: "Fortsetzen",
    rise: {
      paces: { calm: "Ruhig", rush: "Rasant" },
      about: {
        calm: "Alle paar Züge eine Reihe. Ohne Uhr.",
        rush: "Gegen die Uhr. Ein Tipp genügt.",
      },
      endless: "Endlos",
      clockWaits: "Die Uhr läuft ab deinem ersten Zug.",
      rule: "Von unten steigen Reihen auf. Halte die Sterne unter der Linie!",
      wave: (wave) => `Welle ${wave}`,
      rowIn: (count) =>
        plural(count, {
          one: `Nächste Reihe nach ${count} Zug`,
          other: `Nächste Reihe nach ${count} Zügen`,
        }),
      nextRow: (colours) => `Nächste Reihe: ${colours}`,
      rose: "Eine Reihe ist aufgestiegen.",
      room: (count) =>
        plural(count, {
          one: `Noch Platz für ${count} Reihe.`,
          other: `Noch Platz für ${count} Reihen.`,
        }),
      passedTheLine: "Eine Spalte hat die Linie überschritten.",
      reached: (wave, pops) => `Welle ${wave} · Züge: ${formatNumber(pops)}`,
      help: "Fünf oder mehr Sterne hinterlassen eine Nova. Spätere Wellen bringen mehr Farben oder mehr Tempo. Ruhig und Rasant haben eigene Rekorde.",
    },
    home: {
      about: {
        journey: "180 Level am Nachthimmel",
        rise: "Halte die Sterne unten",
        classic: "Wie weit kommst du?",
        daily: "Für alle gleich",
        puzzle: "Räume alles ab",
        free: "Deine Regeln",
      },
      newRun: "Neue Runde",
      journeyDone: "Alle Level geschafft",
      dailyWaits: "Neues Brett",
      grade: (grade) => `Stufe ${grade}`,
      rating: (rating) => `Wertung ${formatNumber(rating)}`,
      anySize: "Jede Größe",
      more: "Mehr",
      latestBoards: "Deine letzten Klassik-Bretter",
      latestDays: "Deine letzten Tagesbretter",
      trendSoon: "Spiel noch ein paar, dann siehst du den Trend.",
      trend: (count, now, before) =>
        `Schnitt der letzten ${count}: ${formatNumber(now)}. Schnitt der ${count} davor: ${formatNumber(before)}.`,
    },
    endTitle: "Spiel beenden?",
    endWarning: (game) => `Ein neues Spiel beendet dieses: ${game}.`,
    keepPlaying: "Fortsetzen",
    endAndStart: "Neu anfangen",
    otherGames: "Andere Spiele",
    noOtherGames: "Kein weiterer Spielstand.",
    done: "beendet",
    discard: "Löschen",
    discardAll: "Alle löschen",
    discardOne: (game) => `Dieses Spiel wird für immer gelöscht: ${game}. Deine Rekorde bleiben.`,
    discardEvery: "Alle diese Spiele werden für immer gelöscht. Deine Rekorde bleiben.",

    // The Journey, puzzles and their goals
    journey: {
      constellations: [
        "Widder",
        "Stier",
        "Zwillinge",
        "Krebs",
        "Löwe",
        "Jungfrau",
        "Waage",
        "Skorpion",
        "Schütze",
        "Steinbock",
        "Wassermann",
        "Fische",
        "Leier",
        "Großer Bär",
        "Kassiopeia",
        "Schwan",
        "Drache",
        "Kleiner Bär",
      ],
      skies: { zodiac: "Tierkreis", north: "Nordhimmel" },
      pictures: [
        "Der Widder",
        "Der Stier",
        "Die Zwillinge",
        "Der Krebs",
        "Der Löwe",
        "Die Blume",
        "Die Waage",
        "Der Skorpion",
        "Der Bogen",
        "Der Steinbock",
        "Der Wasserkrug",
        "Der Fisch",
        "Die Leier",
        "Der Große Bär",
        "Die Krone",
        "Der Schwan",
        "Der Drache",
        "Der Polarstern",
      ],
      play: (level) => `Level ${level} spielen`,
      locked: "gesperrt",
      complete: "geschafft",
      starsOf: (stars, most) => `${stars} von ${most} Sternen`,
      opensAfter: (count, before) => `Schaffe erst noch ${count} Level im Sternbild ${before}.`,
      opensNext: (count, next) => `Noch ${count} Level bis zum Sternbild ${next}.`,
      opensAtStars: (count) => `Gewinne erst noch ${counted(count, "Stern")}.`,
      opened: (name) => `Das Sternbild ${name} ist jetzt offen!`,
      brings: (piece) => `Neu: ${piece}`,
      combines: "Alles zusammen",
      later: "Später",
      goal: "Ziel",
      goals: {
        clear: "Räume alles ab",
        score: (points) => counted(points, "Punkt"),
        pop: (stars) => `${stars} auf einmal`,
        colour: (colour) => `Räume ${colour} ab`,
        stones: "Zerbrich die Steine",
        comets: "Lande die Kometen",
        ice: "Taue das Eis auf",
        showers: "Hol den Sternregen",
        novas: (count) => `Zünde ${counted(count, "Nova", "Novas")}`,
        chain: (count) => `Kette aus ${count} Novas`,
      },
      missing: {
        clear: (count) => `Noch ${counted(count, "Feld", "Felder")}`,
        score: (count) => `Noch ${counted(count, "Punkt")}`,
        pop: (count) => `Größte Gruppe: ${count}`,
        colour: (count) => `Noch ${counted(count, "Stern")}`,
        stones: (count) => `Noch ${counted(count, "Stein")}`,
        comets: (count) => `Noch ${counted(count, "Komet", "Kometen")}`,
        ice: (count) => `Noch ${stars(count)} im Eis`,
        showers: (count) => `Noch ${stars(count)} oben`,
        novas: (count) => `Noch ${counted(count, "Nova", "Novas")}`,
        chain: (count) => `Längste Kette: ${count}`,
      },
      met: "Geschafft",
      popsLeft: (count) => plural(count, { one: "Zug übrig", other: "Züge übrig" }),
      marks: (second, third) =>
        `Ein Stern fürs Ziel, zwei ab ${formatNumber(second)} und drei ab ${formatNumber(third)}`,
      playOn: "Geschafft! Mehr Punkte, mehr Sterne.",
      hintLeads: "Dieser Zug führt zum Ziel.",
      hintFindsNoWay: "Von hier aus wurde kein Weg zum Ziel gefunden.",
      takeBack: (count) => `${count} ${count === 1 ? "Zug" : "Züge"} zurück`,
      tips: {
        tap: "Tippe auf eine Gruppe einer Farbe. Nochmal tippen löst sie auf.",
        big: "Große Gruppen bringen viel mehr als kleine.",
        between: "Löse auf, was zwei Gruppen trennt, und sie verbinden sich.",
        top: "Fang oben an, dann bleiben die Gruppen unten ganz.",
        save: "Spar eine Farbe auf, dann rutscht sie zusammen.",
        column: "Leere eine Spalte, und die Seiten rücken zusammen.",
        alone: "Lass keinen Stern allein: Bring ihn zu seiner Farbe.",
        limit: "Du hast nur wenige Züge. Verbinde die Gruppen erst.",
        marks: "Das Ziel bringt einen Stern, viele Punkte bringen drei.",
        picture: "Ein Bild aus Sternen. Spiel, wie du magst!",
        stone: "Ein Zug neben einem Stein zerbricht ihn.",
        rocket: "Ein Zug neben einer Rakete räumt ihre Reihe ab.",
        comet: "Räume unter dem Kometen ab, bis er unten landet.",
        nova: "Ein Zug neben einer Nova sprengt alles um sie herum.",
        prism: "Ein Prisma hat jede Farbe und verbindet so zwei Gruppen.",
        ice: "Ein Zug neben dem Eis taut den Stern darin auf.",
        shower: "Sterne auf Wolken fallen herein, wenn darunter Platz wird.",
        chain: "Eine Nova zündet die nächste, und die reicht weiter.",
        novapop: "Ein großer Zug hinterlässt eine Nova.",
        both: "Zwei Ziele: Erreiche beide.",
      },
      shortOfStar: (points) => `Noch ${formatNumber(points)} bis zum nächsten Stern`,
      hintCap: "Mit Tipp höchstens zwei Sterne.",
      hintCostsRating: "Mit Tipp zählt das Rätsel für deine Wertung als verfehlt.",
      ratingReasons: {
        hinted: "Ein Tipp zählt als Fehlversuch.",
        missed: "Ein Zug im ersten Versuch war falsch.",
        repeated: "Nur der erste Versuch zählt.",
        unrated: "Ein Rätsel aus einem Link wird nicht gewertet.",
      },
      finished: (name) => `Das Sternbild ${name} leuchtet für dich!`,
      finales: {
        zodiac: {
          title: "Der ganze Tierkreis",
          line: "Alle zwölf Sternbilder leuchten an deinem Himmel!",
        },
        everyStar: { title: "Alle Sterne", line: "Du hast jeden Stern des Tierkreises gewonnen!" },
        wholeSky: {
          title: "Der ganze Himmel",
          line: "Alle achtzehn Sternbilder leuchten an deinem Himmel!",
        },
      },
      onward: "Weiter",
      losingMove: "Am markierten Zug lag es. Probier einen anderen.",
      lostAt: (move) => `Nach Zug ${move} ließ sich das Brett nicht mehr abräumen.`,
      rating: "Wertung",
      levelsPassed: "Level",
      starsEarned: "Sterne",
      constellationsFinished: "Sternbilder",
      puzzlesTried: "Versucht",
      puzzlesSolved: "Auf Anhieb gelöst",
      help: "Jedes Level hat ein Ziel und Sterne zu gewinnen. Rückgängig und Neustart kosten nichts; mit Tipp bekommst du höchstens zwei Sterne.",
      northHelp:
        "Manche Level haben zwei Ziele, und du musst beide erreichen. Deine Sterne öffnen den Nordhimmel, der neue Spielsteine bringt.",
      piecesTitle: "Spielsteine",
      pieceHelp: {
        stone: "Zerbricht, wenn du daneben eine Gruppe auflöst.",
        rocket: "Ein Zug daneben, und sie räumt ihre Reihe ab: 20 Punkte pro Stern.",
        comet: "Verschwindet, wenn er unten landet.",
        nova: "Ein Zug daneben sprengt die Felder ringsum: 30 Punkte pro Stern. Jede weitere Nova einer Kette reicht weiter als die erste und bringt mehr.",
        prism: "Zählt als jede Farbe und geht mit der ersten Nachbargruppe, die du auflöst.",
        ice: "Der Stern darin gehört zu keiner Gruppe, bis ein Zug daneben ihn auftaut.",
        shower: "Seine Sterne warten über einer Spalte und fallen herein, sobald Platz ist.",
      },
      puzzleHelp:
        "Jedes Rätsel ist lösbar. Dein erster Versuch ändert deine Wertung, und sie bestimmt die nächste Stufe.",
    },

    // The daily
    dailyNumber: (number) => `PopStar-Tagesbrett Nr. ${number}`,
    dailyRules:
      "Fürs Beenden bekommst du einen Stern, für die zwei Marken auf dem Balken je einen weiteren. Dein erster Versuch ohne Hilfe zählt. Nachgeholte Tage verlängern die Serie nicht.",
    streak: (days) => `Serie: ${counted(days, "Tag")}`,
    earlierMonth: "Voriger Monat",
    laterMonth: "Nächster Monat",

    // Free play, and pasting a board
    presets: { small: "Klein", classic: "Klassik", samegame: "SameGame", large: "Groß" },
    columns: "Spalten",
    rows: "Reihen",
    colourNumber: "Farben",
    scoring: "Zählweise",
    rules: { popstar: "PopStar", samegame: "SameGame" },
    seed: "Seed (optional)",
    clearable: "Immer lösbar",
    start: "Start",
    carryOn: (game) => `Weiter: ${game}`,
    seedIs: (seed) => `Seed dieses Spiels: ${seed}`,
    paste: "Brett einfügen",
    boardText: "Brett als Text, Same-Game-ID oder Duell-Link",
    copyBoard: "Brett kopieren",
    play: "Spielen",
    askCoach: "Coach fragen",
    cause: (why) => `${why}.`,
    readAs: (columns, rows, rules) => `${columns} × ${rows}, Punkte nach ${rules}-Regeln`,
    nothingToPop: "Auf diesem Brett gibt es keine Gruppe.",
    notes: {
      "skipped-text": (text) => `Der Text „${text}“ wurde ausgelassen.`,
      "read-as-empty": (mark) => `„${mark}“ gilt als leeres Feld.`,
      "read-as-colour": (mark) => `„${mark}“ gilt als Farbe.`,
      "read-as-stars": (text) =>
        `„${text}“ wurde als Sterne gelesen. Ist es eine Nummerierung oder die Brettgröße, entferne es.`,
      recoloured: (mark) =>
        `„${mark}“ hat eine andere Farbe bekommen, weil seine schon vergeben ist.`,
      "blank-cells": () => "Felder ohne Zeichen gelten als leer.",
      "rows-on-one-line": () => "Die Zeile wurde in mehrere Reihen geteilt.",
      pieces: () => "Zeichen und Buchstaben wurden als Spielsteine gelesen.",
      "columns-closed": () => "Leere Spalten wurden entfernt.",
    },

    // The review: lessons, the chart and replays
    coach: {
      looking: "Deine Züge werden geprüft…",
      goodMove: (move) => `Zug ${move} war gut!`,
      popped: (colour, stars, points) =>
        `Du hast ${coloured(stars, colour)} auf einmal aufgelöst: ${counted(points, "Punkt")}.`,
      joined: (colour, from, to, points) =>
        `${from > 1 ? `Aus ${from} wurden ${coloured(to, colour)}, und du hast` : `Du hast ${coloured(to, colour)} verbunden und`} sie für ${counted(points, "Punkt")} aufgelöst.`,
      lessons: (count) =>
        count === 0
          ? "Diesmal kein Trick für dich."
          : count === 1
            ? "Probier das mal"
            : "Zum Probieren",
      othersFirst: (count) =>
        count === 1 ? "Löse erst eine andere Gruppe auf" : "Löse erst zwei andere Gruppen auf",
      theseFirst: (count) =>
        count === 1
          ? "Löse erst diese Gruppe auf"
          : `Löse erst diese ${count === 2 ? "zwei" : count} Gruppen auf`,
      tooEarly: (colour, count) => `Zu früh für ${colour}! Warte ${pops(count)}`,
      grows: (first, colour, yours, better) =>
        `${first}, dann hast du ${coloured(better.stars, colour)} statt ${yours.stars}: ${counted(better.points, "Punkt")} statt ${formatNumber(yours.points)}.`,
      ending: (count, yours, better) =>
        `Ein besseres Ende braucht ${pops(count)} und lässt ${leaving(better.stars)}: ${formatNumber(better.points)} fürs Brett statt ${formatNumber(yours.points)}.`,
      tryMove: (move) => `Zug ${move} üben`,
      chart: "Kurve und Coach-Bestwert",
      joinTask: (colour, stars, count) =>
        `Verbinde die ${theseColoured(stars, colour)}, die leuchten, ${inPops(count)}.`,
      endingTask: (count, { stars, points }) =>
        `Komm ${inPops(count)} auf ${counted(points, "Punkt")} und lass ${leaving(stars)}.`,
      firstLit: (star) => `Ein leuchtender Stern: ${star}`,
      progress: {
        trying: "Jetzt du",
        astray: "Es geht auch kürzer",
        joined: "Verbunden. Löse sie auf!",
        missed: "Nicht ganz. Nochmal!",
      },
      solved: (points) => `Geschafft! ${counted(points, "Punkt")}`,
      showMe: "Zeig mal",
      done: "Fertig",
      popOf: (pop, count) => `Zug ${pop} von ${count}`,
      gained: (points) => `${counted(points, "Punkt")} mehr!`,
      noOwnLoss: "Keiner deiner eigenen Züge hat Punkte gekostet.",
      hintsFellShort: (points) =>
        `Mit mehr Zeit fand der Coach ${formatNumber(points)} mehr, als seine Tipps dir brachten.`,
      hintedMove: (move) => `Zug ${move}: Tipp vom Coach`,
      usesItems: (items) => `Nutzt: ${items.join(", ")}`,
    },
    reviewing: "Suche nach besseren Zügen…",
    chart: "Die beste gefundene Punktzahl, die nach jedem deiner Züge noch möglich war",
    yourScore: (score, best) => `Du ${formatNumber(score)} · Coach ${formatNumber(best)}`,
    costliest: "Deine teuersten Züge",
    flawless: "Kein besserer Zug gefunden. Gut gespielt!",
    moveCost: (move, cost) =>
      cost > 0 ? `Zug ${move}: −${formatNumber(cost)}` : `Zug ${move}: kein besserer gefunden`,
    anyMove: "Zug wählen",
    showMove: "Zeigen",
    legend: "Linie: der Coach. Gepunktet: du.",
    moveOf: (move, moves) => `Zug ${move} von ${moves}`,
    replayOver: "Keine Züge mehr",
    nextMove: (star) => `Nächster Zug: ${star}`,
    yourMove: (star) => `Dein Zug: ${star}`,
    lineEnds: (score) => `Endet mit ${formatNumber(score)}`,
    stepBack: "Voriger Zug",
    stepOn: "Nächster Zug",
    watch: "Ansehen",
    pause: "Pause",
    playFromHere: "Üben",

    // Sharing
    share: "Teilen",
    copy: "Kopieren",
    copied: "Kopiert",
    copyByHand: "Markiere diesen Text und kopiere ihn.",
    dare: (score) =>
      `Ich habe auf diesem PopStar-Brett ${counted(score, "Punkt")} geholt. Schaffst du mehr?`,
    dareAssisted: (score) =>
      `Ich habe auf diesem PopStar-Brett mit etwas Hilfe ${counted(score, "Punkt")} geholt. Schaffst du mehr?`,
    tryIt: "Probier mal dieses PopStar-Brett.",
    pasteIt: "Füge das unter „Freies Spiel“, „Mehr“, „Brett einfügen“ ein:",

    maker: {
      title: "Levelbau",
      board:
        "Brett. Pfeiltasten bewegen, die Eingabetaste malt, Umschalt mit Pfeil zeichnet, 1 bis 7 malen eine Farbe, Entf radiert.",
      paintWith: "Malen mit",
      eraser: "Radierer",
      gapsClose: "Leere Spalten schließen sich beim Spielstart.",
      undo: "Rückgängig",
      redo: "Wieder",
      random: "Zufall",
      size: "Größe",
      name: "Name",
      new: "Neu",
      tryIt: "Testen",
      save: "Speichern",
      less: (what) => `${what}: weniger`,
      more: (what) => `${what}: mehr`,
      pictureSize: "Bildgröße",
      standings: {
        blank: "Mal ein paar Sterne",
        flawed: "Noch nicht fertig",
        won: "Lösbar!",
        lost: "Nicht lösbar",
        open: "Noch offen",
      },
      howToPaint: "Wähle eine Farbe und mal aufs Brett.",
      fillAtRandom: "Zufällig füllen",
      nothingToDo: (goal) => `Mal noch etwas für das Ziel „${goal}“.`,
      notDecided: "Der Coach fand keinen Weg. Vielleicht gibt es einen.",
      noCoach: "Der Coach ließ sich nicht laden.",
      difficulty: { easy: "Leicht", medium: "Mittel", hard: "Schwer", expert: "Sehr schwer" },
      winsInTen: (wins) => `Wer locker spielt, gewinnt etwa ${wins} von 10 Mal.`,
      mostlyWins: "Wer locker spielt, gewinnt fast immer.",
      hardlyWins: "Wer locker spielt, gewinnt fast nie.",
      obstacles: {
        noMove: "Es gibt keine Gruppe.",
        loneStar: (colour) => `Der einzige Stern in ${colour} bleibt immer übrig.`,
        tooFewStars: "Keine Farbe hat genug Sterne dafür.",
        tooFewPops: "Es sind zu wenige Züge.",
        tooFewPoints: "So viele Punkte gibt das Brett nicht her.",
        tooFewNovas: "Es gibt nie genug Novas.",
        everyLine: "Der Coach hat jeden Weg probiert.",
      },
      wishes: { winnable: "Lösbar machen", harder: "Schwerer", easier: "Leichter" },
      watch: "Ansehen",
      searching: "Suche eine kleine Änderung…",
      missed: {
        winnable: "Keine kleine Änderung gefunden, die es lösbar macht.",
        harder: "Keine kleine Änderung gefunden, die es schwerer macht.",
        easier: "Keine kleine Änderung gefunden, die es leichter macht.",
      },
      tryAnotherGoal: "Probier ein anderes Ziel.",
      tryMoreStars: "Probier mehr Sterne oder Farben.",
      cellsChanged: (count) => `${count} ${count === 1 ? "Feld" : "Felder"} geändert.`,
      noLimit: "ohne Limit",
      limit: (pops) => `${pops} ${pops === 1 ? "Zug" : "Züge"}`,
      limitChanged: (before, after) => `Jetzt ${after} (vorher ${before}).`,
      secondGoal: "Zweites Ziel",
      noSecondGoal: "Keines",
      figures: { points: "Punkte", stars: "Sterne auf einmal", colour: "Farbe", novas: "Novas" },
      rules: "Regeln",
      pops: "Züge",
      anyPops: "Beliebig viele Züge",
      limitPops: "Züge begrenzen",
      noNovas: "Keine neuen Novas",
      leaveNovas: "Eine große Gruppe hinterlässt eine Nova",
      levelTitle: "Titel",
      tip: "Ein Tipp zum Spielen",
      coachSetsMarks: "Der Coach wählt die Punkte für Sterne",
      marks: { second: "Punkte für zwei Sterne", third: "Punkte für drei Sterne" },
      aboutMarks: "Das Ziel bringt einen Stern. Änderst du das Level, wählt der Coach neu.",
      startFrom: "Beginnen mit",
      sources: {
        blank: "Leeres Brett",
        random: "Zufallsbrett",
        picture: "Ein Bild",
        open: "Das offene Spiel",
      },
      aboutSources: "Rückgängig holt dein Level wieder. Ein Bild bleibt auf diesem Gerät.",
      notAPicture: "Dieser Browser kann die Datei nicht als Bild lesen.",
      edit: "Bearbeiten",
      openPack: "Paket öffnen",
    },

    packs: {
      about: "Eigene Level und die von Freunden",
      invitation:
        "Male ein Brett, lass den Coach prüfen, ob es zu schaffen ist, und schick es an Freunde.",
      make: "Level bauen",
      open: "Paket öffnen",
      drafts: "Noch nicht fertig",
      goOn: "Level weiterbauen",
      toPlay: "Pakete zum Spielen",
      own: "Deine Pakete",
      openGame: "Das offene Spiel",
      copyToMaker: "Daraus ein Level bauen",
      untitled: "Neue Level",
      untitledLevel: "Level ohne Titel",
      levels: (count) => counted(count, "Level", "Level"),
      by: (author) => `von ${author}`,
      yours: "Dein Paket",
      contents: "Alle Level",
      finished: "Alle Level geschafft!",
      gone: "Dieses Paket wurde gelöscht.",
      whichPack: "Welches Paket?",
      newPack: "Ein neues Paket",
      title: "Titel",
      author: "Von",
      add: "Level hinzufügen",
      up: "Nach oben",
      down: "Nach unten",
      moved: (level) => `Es ist jetzt Level ${level}.`,
      editCopy: "Kopie bearbeiten",
      delete: "Löschen",
      deletePack: "Paket löschen",
      deleteWarning: (name) => `„${name}“ wird für immer gelöscht.`,
      send: "An Freunde senden",
      saveFile: "Als Datei speichern",
      notAllWinnable: "Diese Level sind vielleicht nicht zu schaffen:",
      allWinnable: "Alle Level sind zu schaffen.",
      verdicts: {
        checking: "Wird geprüft …",
        won: "Zu schaffen",
        lost: "Nicht zu schaffen",
        unknown: "Noch keine Lösung",
      },
      sendAnyway: "Trotzdem senden",
      longLink:
        "Der Link zu diesem Paket ist lang, und manche Apps kürzen ihn. Eine Datei kommt immer ganz an.",
      sendLink: "Link senden",
      tryPack: (title) => `Schaffst du „${title}“ in PopStar?`,
      tryLevels: "Schaffst du diese PopStar-Level?",
      pasteIt: "Füge das unter „Pakete“, „Paket öffnen“ ein:",
      pasteHere: "Link oder Text eines Pakets einfügen",
      openPasted: "Öffnen",
      chooseFile: "Datei wählen",
      noPack: "Darin ist kein Paket. Der Link eines Pakets enthält „#pack=“.",
      updated: "Paket aktualisiert. Deine Sterne bleiben.",
      replaceTitle: "Eine neue Fassung?",
      replaceWarning: (title) =>
        `Du hast schon „${title}“. Dieses Paket kann es ersetzen. Bei gleichen Leveln bleiben deine Sterne.`,
      keepBoth: "Beide behalten",
      replace: "Ersetzen",
    },

    // Records
    records: "Rekorde",
    boardsPlayed: "Bretter gespielt",
    perfectClears: "Ganz abgeräumt",
    biggestPop: "Größte Gruppe",
    noRecords: "Beende ein Brett für deinen ersten Rekord.",
    bestRuns: "Klassik-Runden",
    bestBoards: "Klassik-Bretter",
    pasted: "Eingefügt",
    colourCount: (count) => counted(Number(count), "Farbe", "Farben"),
    assisted: "mit Hilfe",
    levelColumn: "Level",
    dateColumn: "Datum",

    // How to play
    howToPlay: "So geht’s",
    howToJoin: "Löse auf, was zwei Gruppen trennt, und sie verbinden sich.",
    howToSave: "Spar die häufigste Farbe bis zuletzt auf. Löse die anderen von oben her auf.",
    moreHelp: "Level, Extras und Tasten",
    help: {
      pop: "Tippe auf zwei oder mehr Sterne einer Farbe, die sich berühren. Nochmal tippen löst sie auf.",
      size: "Je größer, desto besser: 2 Sterne bringen 20 Punkte, 5 schon 125 und 10 sogar 500.",
      bonus:
        "Bleiben am Ende weniger als zehn Sterne übrig, gibt es einen Bonus: bis zu 2.000 für ein leeres Brett.",
      levels:
        "Erreiche das Ziel bis zum Ende des Bretts, dann geht es weiter. Deine Punkte nimmst du mit.",
      hammer: "Entfernt einen Stern. Gibt es für 8 bis 13 auf einmal.",
      brush: "Färbt einen Stern um. Gibt es ab 14 auf einmal.",
      shuffle: "Mischt die Sterne. Gibt es, wenn höchstens 5 übrig bleiben.",
      assisted:
        "Rückgängig, Tipp und Neustart gelten als Hilfe. Rekorde mit Hilfe zählen getrennt.",
    },
    keyboard: "Tastatur",
    keys: {
      move: "Bewegen",
      pop: "Wählen, dann auflösen",
      jump: "Nächste oder vorige Gruppe",
      undo: "Rückgängig, wiederholen",
      items: "Hammer, Pinsel, Mischer",
      escape: "Abwählen oder Menü öffnen",
    },

    // Settings
    settings: "Optionen",
    sound: "Ton",
    vibration: "Vibration",
    oneTap: "Nur einmal tippen",
    seeAhead: "Vorschau",
    seeAheadHelp: "Zeigt, wo die Sterne landen, wenn du eine Gruppe wählst.",
    reducedMotion: "Weniger Bewegung",
    language: "Sprache",
    automatic: "Automatisch",
    theme: "Design",
    themes: { night: "Nacht", day: "Tag", contrast: "Hoher Kontrast" },

    // Backup, and installing the game
    exportAll: "Export",
    importAll: "Import",
    imported: "Importiert. Deine Rekorde bleiben.",
    backup: {
      title: "Sicherung",
      about:
        "Deine Spiele und Rekorde liegen in diesem Browser, und er kann sie löschen. Sichere sie oder nimm sie in einen anderen Browser mit: als Datei oder per Kopieren und Einfügen.",
      copyData: "Daten kopieren",
      pasteData: "Daten einfügen",
      bringTitle: "Hol deine Spiele",
      howToBring: (settings, copyData) =>
        `Öffne „${settings}“ dort, wo du bisher gespielt hast, und tippe auf „${copyData}“. Komm dann hierher zurück.`,
      paste: "Einfügen",
      pasteHere: "Oder hier einfügen",
      pasteByHand: "Dieser Browser sperrt die Zwischenablage. Füge den Text selbst ein.",
      aboutHosted:
        "Diese Website speichert deine Spiele und Rekorde für dich. Du kannst sie auch selbst sichern: als Datei oder per Kopieren und Einfügen.",
      aboutUnkept:
        "Hier wird nichts gespeichert. Exportiere deine Spiele und Rekorde, bevor du gehst.",
      clearedSoon:
        "Dieser Browser löscht die Daten einer Website nach sieben Tagen ohne Besuch. Installiere das Spiel oder mach eine Sicherung.",
      erase: "Meine Daten löschen",
      eraseHostedWarning:
        "Das löscht deine Spiele, Sterne, Rekorde und Einstellungen auf dieser Website für immer.",
      eraseWarning:
        "Das löscht deine Spiele, Sterne, Rekorde und Einstellungen in diesem Browser endgültig.",
      eraseAll: "Alles löschen",
      erased: "Deine Daten wurden gelöscht.",
    },
    install: {
      offer: "PopStar als App behalten? Geht auch offline.",
      install: "Installieren",
      showHow: "Zeig mal",
      homeScreenTitle: "Zum Home-Bildschirm",
      steps: {
        copy: "Deine Spiele und Rekorde kommen nicht von selbst mit. Kopiere sie zuerst.",
        add: "Öffne im Browser das Menü „Teilen“ und wähle „Zum Home-Bildschirm“.",
        bring: (bring) => `Öffne PopStar von dort und tippe auf „${bring}“.`,
      },
      leftInBrowser: "Schon gespielt? Deine Spiele sind noch im Browser.",
      bring: "Spiele holen",
    },

    // Notices and failures
    retry: "Nochmal",
    update: "Update",
    reload: "Neu laden",
    tryReload: "Versuch es nochmal oder lade die Seite neu.",
    newerData:
      "Manche Daten stammen aus einer neueren Version. Mach erst das Update, sonst werden Ergebnisse vielleicht nicht gespeichert.",
    updateReady: "Eine neue Version ist da.",
    gameIsKept: "Dein Spiel bleibt erhalten.",
    cannotLoad: "Das Spiel lädt nicht. Prüfe deine Verbindung.",
    missingFile: (file) => `Das Spiel lädt nicht: Die Datei ${file} fehlt.`,
    tooOld: "Dieser Browser ist zu alt. Aktualisiere ihn oder nimm einen anderen.",
    noWasm:
      "Das Spiel braucht WebAssembly. Das ist hier aus, vielleicht wegen des Blockierungsmodus.",
    wasmBlocked:
      "Diese Seite blockiert WebAssembly. Ihre Sicherheitsrichtlinie braucht 'wasm-unsafe-eval'.",
    crashed: "Das Spiel ist zweimal abgestürzt. Dein letzter Zug bleibt erhalten.",
    cannotSave: "Dieser Browser speichert dein Spiel nicht. Du kannst weiterspielen.",
    noSound: "Der Ton ließ sich nicht starten.",
    damagedData: "Manche Daten waren beschädigt. Alles Lesbare ist erhalten.",
    badLink: (why) => `Der Link lässt sich nicht öffnen: ${why}.`,
    badAttribute: (why) => `Dieses Spiel lässt sich nicht starten: ${why}.`,
    failed: (why) => `Das hat nicht geklappt: ${why}.`,
    // Each is a whole sentence after a colon, so it takes a capital.
    problems: {
      damaged: () => "Der Inhalt ist beschädigt oder unvollständig",
      newer: () => "Der Inhalt stammt aus einer neueren Version von PopStar",
      foreign: () => "Der Inhalt stammt nicht von PopStar",
      "too-long": () => "Der Inhalt ist größer als das Limit von 1 MiB",
      "text-too-long": () => "Der Text ist größer als das Limit von 1 MiB",
      "bad-pack": ([fault, level, field, a, b, c]) => {
        const faults: Record<string, string> = {
          "not-json": `kein gültiges JSON (Zeile ${a}, Spalte ${b})`,
          missing: "fehlt",
          unknown: "unbekannt",
          "wrong-type": `falscher Typ (nötig: ${a})`,
          "not-one-of": `erlaubt sind ${a}`,
          "out-of-range": `nötig ist eine ganze Zahl von ${a} bis ${b}`,
          "too-long": `erlaubt sind ${a} Zeichen`,
          "too-many": `erlaubt sind ${a} Einträge`,
          empty: "leer",
          "no-star": "kein einziger Stern",
          repeated: "kommt doppelt vor",
          "out-of-order": "nötig sind zwei Punktzahlen, die kleinere zuerst",
          "too-large": `erlaubt sind ${a} × ${a} Felder`,
          "ragged-row": `Reihe ${a} hat die Länge ${b} statt ${c}`,
          "bad-cell": `„${c}“ in Reihe ${a}, Spalte ${b} ist unbekannt`,
          floating: `unter Reihe ${a}, Spalte ${b} ist nichts`,
        };
        const place = (level ? `In Level ${level}` : "Im Paket") + (field && `, Feld „${field}“`);
        return `${place}: ${faults[fault] ?? faults.unknown}`;
      },
      "no-room": () => "Der Browser hat nicht genug Speicherplatz",
      "no-coach": ([file]) => `Der Coach ließ sich nicht laden${since(file)}`,
      load: ([file]) => `Ein Teil des Spiels ließ sich nicht laden${since(file)}`,
      "not-allowed": () => "Das geht gerade nicht",
      "bad-argument": ([name, given]) => `Der Wert „${given}“ passt nicht für ${name}`,
      "no-stars": () => "Im Text sind keine Sterne",
      "bad-cell": ([row, column, text]) =>
        `In Reihe ${row}, Spalte ${column} ist „${text}“ nicht lesbar. Schreib ein Zeichen pro Stern und „.“ für ein leeres Feld`,
      "ragged-row": ([row, found, expected]) =>
        `Reihe ${row} hat ${counted(Number(found), "Feld", "Felder")}, die anderen haben ${expected}`,
      "floating-star": ([row, column]) =>
        `Unter dem Stern in Reihe ${row}, Spalte ${column} ist nichts`,
      "too-many-colours": ([found, limit]) =>
        `Das Brett hat ${found} Farben, erlaubt sind ${limit}`,
      "too-large": ([limit]) =>
        `Der Text ist zu lang für ein Brett, erlaubt sind ${limit} × ${limit} Felder`,
      "too-wide": ([found, limit]) => `Das Brett hat ${found} Spalten, erlaubt sind ${limit}`,
      "too-tall": ([found, limit]) => `Das Brett hat ${found} Reihen, erlaubt sind ${limit}`,
      "several-boards": ([count]) =>
        `Das sind ${count} Bretter. Füge nur eines ein, ohne Leerzeilen`,
      "numbered-board": () =>
        "Die Reihen oder Spalten sind nummeriert. Entferne die Zahlen am Rand",
      "json-object": () => "Das ist ein JSON-Objekt. Füge nur das Brett ein",
      "no-random": () => "Hier gibt es keine Zufallszahlen. Gib einen Seed an",
      "unclosed-bracket": () => "Eine Klammer bleibt offen. Vielleicht ist der Text unvollständig",
      "tatham-seed": () =>
        "Ein Seed aus Same Game ist nicht lesbar. Kopiere stattdessen die Spiel-ID",
      "tatham-cell-count": ([expected, found]) =>
        `Die Spiel-ID hat ${counted(Number(found), "Feld", "Felder")} statt ${expected}`,
    },

    // The build writes these into the site's page and its manifest
    page: {
      needsScript: "PopStar braucht JavaScript.",
      cannotLoad: "Das Spiel lädt nicht.",
      retry: "Nochmal",
      description:
        "Löse Sterngruppen auf und räume den Himmel ab. Kostenlos, ohne Werbung und Konto, auch offline.",
      dailyShortcut: "Heutiges Brett",
    },
  };
}
