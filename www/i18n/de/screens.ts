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
  resume: "Fortsetzen",
  endTitle: "Spiel beenden?",
  endWarning: (game) => `Ein neues Spiel beendet dieses: ${game}.`,
  keepPlaying: "Fortsetzen",
  endAndStart: "Neu anfangen",
  points: (points) => counted(points, "Punkt"),
  otherGames: "Andere Spiele",
  manageGames: "Spielstände",
  noOtherGames: "Kein weiterer Spielstand.",
  done: "beendet",
  discard: "Löschen",
  discardAll: "Alle löschen",
  discardOne: (game) => `Dieses Spiel wird für immer gelöscht: ${game}. Deine Rekorde bleiben.`,
  discardEvery: "Alle diese Spiele werden für immer gelöscht. Deine Rekorde bleiben.",
  voidTitle: "Der Versuch zählt dann nicht",
  voidWarning:
    "Mit Rückgängig oder Tipp bringt dieser Versuch keine Sterne und verlängert deine Serie nicht.",
  helpAnyway: { stepBack: "Rückgängig", askForHint: "Tipp trotzdem zeigen" },
  countingStars: "Sterne werden gezählt…",
  dareAssisted: (score) =>
    `Ich habe auf diesem PopStar-Brett mit etwas Hilfe ${counted(score, "Punkt")} geholt. Schaffst du mehr?`,
  exportInParts:
    "Das sind zu viele Spiele für eine Datei. Speichere alle Teile und importiere sie einzeln.",
  exportPart: (part, parts) => `Teil ${part}/${parts} speichern`,

  howToPlay: "So geht’s",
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
    assisted: "Rückgängig, Tipp und Neustart gelten als Hilfe. Rekorde mit Hilfe zählen getrennt.",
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

  settings: "Optionen",
  sound: "Ton",
  vibration: "Vibration",
  oneTap: "Nur einmal tippen",
  reducedMotion: "Weniger Bewegung",
  language: "Sprache",
  automatic: "Automatisch",
  theme: "Design",
  themes: { night: "Nacht", day: "Tag", contrast: "Hoher Kontrast" },
  exportAll: "Export",
  importAll: "Import",
  imported: "Importiert. Deine Rekorde bleiben.",

  streak: (days) => `Serie: ${counted(days, "Tag")}`,
  dailyRules:
    "Fürs Beenden bekommst du einen Stern, für 35 % vom Coach-Bestwert zwei und für 50 % drei. Dein erster Versuch ohne Hilfe zählt. Nachgeholte Tage verlängern die Serie nicht.",
  earlierMonth: "Voriger Monat",
  laterMonth: "Nächster Monat",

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
  cannotRead: (why) => `Das lässt sich nicht lesen: ${why}.`,
  readAs: (columns, rows, rules) => `${columns} × ${rows}, Punkte nach ${rules}-Regeln`,
  nothingToPop: "Auf diesem Brett gibt es keine Gruppe.",
  notes: {
    "skipped-text": (text) => `Der Text „${text}“ wurde ausgelassen.`,
    "read-as-empty": (mark) => `„${mark}“ gilt als leeres Feld.`,
    "read-as-colour": (mark) => `„${mark}“ gilt als Farbe.`,
    "read-as-stars": (text) =>
      `„${text}“ wurde als Sterne gelesen. Ist es eine Nummerierung oder die Brettgröße, entferne es.`,
    "blank-cells": () => "Felder ohne Zeichen gelten als leer.",
    "rows-on-one-line": () => "Die Zeile wurde in mehrere Reihen geteilt.",
    "columns-closed": () => "Leere Spalten wurden entfernt.",
  },

  share: "Teilen",
  copied: "Kopiert",
  copyByHand: "Markiere diesen Text und kopiere ihn.",
  dare: (score) =>
    `Ich habe auf diesem PopStar-Brett ${counted(score, "Punkt")} geholt. Schaffst du mehr?`,
  tryIt: "Probier mal dieses PopStar-Brett.",
  pasteIt: "Füge das unter „Freies Spiel“, „Mehr“, „Brett einfügen“ ein:",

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
};

export default screens;
