import type { Pack, Strings } from "../en/index.ts";
import { LATIN_LOGO } from "../logos.ts";
import { coloured, counted, formatNumber, theseColoured } from "./numbers.ts";
import { obstacles } from "./page.ts";
import screens from "./screens.ts";
import { show } from "./show.ts";

function stars(count: number): string {
  return counted(count, "Stern");
}

function since(missingFile: string | undefined): string {
  return missingFile ? `, weil die Datei ${missingFile} fehlt` : "";
}

const strings: Strings = {
  number: formatNumber,
  show,
  logo: LATIN_LOGO,
  title: "PopStar",
  modes: {
    classic: "Klassik",
    daily: "Täglich",
    free: "Freies Spiel",
    challenge: "Duell",
    journey: "Reise",
    puzzle: "Rätsel",
  },
  practice: "Übung",
  replay: "Replay",
  level: (level) => `Level ${level}`,
  grade: (grade) => `Rätsel · Stufe ${grade}`,
  score: "Punkte",
  best: (score) => `Rekord ${formatNumber(score)}`,
  bestAssisted: (score) => `Rekord mit Hilfe ${formatNumber(score)}`,
  target: (score) => `Ziel ${formatNumber(score)}`,
  toBeat: (score) => `Schlage ${formatNumber(score)}`,
  toBeatAssisted: (score) => `Schlage ${formatNumber(score)} (mit Hilfe)`,
  targetReached: "Ziel erreicht!",

  menu: "Menü",
  close: "Schließen",
  back: "Zurück",
  cancel: "Abbrechen",
  mute: "Stumm",
  undo: "Rückgängig",
  redo: "Wiederholen",
  hint: "Tipp",
  zoom: "Zoom",
  items: { hammer: "Hammer", brush: "Pinsel", shuffle: "Mischer" },
  held: (item, count) => `${item}, ${count} im Vorrat`,
  earned: (item) => `${item} erhalten!`,
  itemNotes: {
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
  pickForHammer: "Welcher Stern soll weg?",
  pickForBrush: "Wähle erst Farbe, dann Stern",

  firstCue: "Zweimal tippen",
  firstCueOneTap: "Tippe drauf",
  offerOneTap: "Nur einmal tippen?",
  yes: "Ja",
  preview: (count, points) => `${stars(count)} · ${formatNumber(points)}`,
  starsLeft: (count) => `Noch ${stars(count)}`,
  bonus: (points) => `Bonus ${formatNumber(points)}`,
  toBonus: (count) => `Noch ${count} bis zum Bonus`,
  perfect: "Alles abgeräumt!",
  praise: ["Gut!", "Cool!", "Spitze!", "Fantastisch!"],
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
  },
  hintAgain: "Für mehr nochmal drücken",
  lastBoard: (score) => `Letztes Brett ${formatNumber(score)}`,
  review: "Analyse",

  gameOver: "Spielende",
  finished: "Brett beendet",
  levelClear: "Geschafft!",
  solved: "Gelöst!",
  notYet: "Diesmal nicht",
  dailyStars: (count) => `${count} von 3 Sternen`,
  todayWaits: "Dieses Brett ist nicht von heute.",
  tips: { helpCost: "Rekorde mit Hilfe zählen getrennt" },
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

  board:
    "Brett. Pfeiltasten bewegen, die Eingabetaste wählt und löst auf, N und P springen zwischen Gruppen.",
  colours: ["Rot", "Grün", "Blau", "Gelb", "Lila", "Orange", "Weiß"],
  place: (column, row) => `Spalte ${column}, Reihe ${row}`,
  groupCell: (colour, size, place) => `${colour}, Gruppe aus ${size}, ${place}`,
  loneCell: (colour, place) => `${colour}, allein, ${place}`,
  emptyCell: (place) => `leer, ${place}`,
  pieces: { stone: "Stein", rocket: "Rakete", comet: "Komet" },
  pieceCell: (piece, place) => `${piece}, ${place}`,
  effects: { stones: "Stein zerbrochen.", rockets: "Rakete gestartet.", comets: "Komet gelandet." },
  popped: (count, points) => `${stars(count)} aufgelöst, ${counted(points, "Punkt")}.`,
  used: (item) => `${item} genutzt.`,
  undone: "Zug rückgängig gemacht.",
  scoreIs: (score) => `Punktestand: ${formatNumber(score)}.`,
  noMoves: (left, bonus) => `Keine Züge mehr. ${stars(left)} übrig, Bonus ${formatNumber(bonus)}.`,
  passed: "Level geschafft.",

  retry: "Nochmal",
  update: "Update",
  reload: "Neu laden",
  tryReload: "Versuch es nochmal oder lade die Seite neu.",
  newerData:
    "Manche Daten stammen aus einer neueren Version. Mach erst das Update, sonst werden Ergebnisse vielleicht nicht gespeichert.",
  updateReady: "Eine neue Version ist da. Dein Spiel bleibt erhalten.",
  cannotLoad: "Das Spiel lädt nicht. Prüfe deine Verbindung.",
  missingFile: (file) => `Das Spiel lädt nicht: Die Datei ${file} fehlt.`,
  ...obstacles,
  wasmBlocked:
    "Diese Seite blockiert WebAssembly. Ihre Sicherheitsrichtlinie braucht 'wasm-unsafe-eval'.",
  crashed: "Das Spiel ist zweimal abgestürzt. Dein letzter Zug bleibt erhalten.",
  cannotSave: "Dieser Browser speichert dein Spiel nicht. Du kannst weiterspielen.",
  noSound: "Der Ton ließ sich nicht starten.",
  setAside: (why) => `Manche Daten wurden unverändert beiseitegelegt: ${why}.`,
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
    "too-many-colours": ([found, limit]) => `Das Brett hat ${found} Farben, erlaubt sind ${limit}`,
    "too-large": ([limit]) =>
      `Der Text ist zu lang für ein Brett, erlaubt sind ${limit} × ${limit} Felder`,
    "too-wide": ([found, limit]) => `Das Brett hat ${found} Spalten, erlaubt sind ${limit}`,
    "too-tall": ([found, limit]) => `Das Brett hat ${found} Reihen, erlaubt sind ${limit}`,
    "several-boards": ([count]) => `Das sind ${count} Bretter. Füge nur eines ein, ohne Leerzeilen`,
    "numbered-board": () => "Die Reihen oder Spalten sind nummeriert. Entferne die Zahlen am Rand",
    "json-object": () => "Das ist ein JSON-Objekt. Füge nur das Brett ein",
    "no-random": () => "Hier gibt es keine Zufallszahlen. Gib einen Seed an",
    "unclosed-bracket": () => "Eine Klammer bleibt offen. Vielleicht ist der Text unvollständig",
    "tatham-seed": () =>
      "Ein Seed aus Same Game ist nicht lesbar. Kopiere stattdessen die Spiel-ID",
    "tatham-cell-count": ([expected, found]) =>
      `Die Spiel-ID hat ${counted(Number(found), "Feld", "Felder")} statt ${expected}`,
  },
};

const pack: Pack = { strings, loadScreens: async () => ({ default: screens }) };
export default pack;
